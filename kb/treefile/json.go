package treefile

import (
	"bufio"
	"bytes"
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	jsonFormat  = "sshgames"
	jsonVersion = 3
	// maxNesting is the limit that encoding/json sets on brackets within brackets.
	maxNesting = 10_000
)

var startOfJSON = regexp.MustCompile(`^(\[ ?)*(\{ ?(["}]|$)|\[$)`)

// An exportHead tells an export from other JSON. One that a person wrote need only have the format.
//
// Lists follow it, whose entries have the fields of their types in kb. The tree is a flat
// list in preorder, so that its depth is no burden on any reader.
type exportHead struct {
	Format  string       `json:"format"`
	Version *int         `json:"version"`
	Subject text.Subject `json:"subject,omitzero"`
	Games   *int         `json:"games"`
	Won     *int         `json:"won"`
}

// A recentGame is a [kb.RecentGame] as an export has it, which is without the address.
type recentGame struct {
	At       string       `json:"at"`
	Owner    string       `json:"owner"`
	Guest    bool         `json:"guest"`
	Won      bool         `json:"won"`
	Animal   string       `json:"animal"`
	Confirms bool         `json:"confirms"`
	Answers  []gameAnswer `json:"answers"`
}

type gameAnswer struct {
	Question string `json:"question"`
	Reply    string `json:"reply"`
}

// WriteJSON writes everything but players' addresses. It lays the file out as
// [json.MarshalIndent] would, but an entry at a time, so as to hold no copy of it.
func WriteJSON(w io.Writer, s kb.Snapshot) error {
	out, version := bufio.NewWriter(w), versionFor(s)
	head, err := json.MarshalIndent(exportHead{jsonFormat, &version, s.Subject, &s.Games, &s.Won}, "", " ")
	fmt.Fprintf(out, "%s", bytes.TrimSuffix(head, []byte("\n}")))
	err = cmp.Or(err, writeList(out, "tree", s.Tree), writeList(out, "lessons", s.Lessons),
		writeList(out, "animals", s.Animals), writeList(out, "evidence", s.Evidence))
	if version >= 2 {
		err = cmp.Or(err, writeList(out, "other_names", s.OtherNames), writeList(out, "questions", s.Questions),
			writeList(out, "recent_games", recentGames(s.Recent)))
	}
	if version >= 3 {
		err = cmp.Or(err, writeList(out, "retired", s.Retired))
	}
	fmt.Fprintf(out, "\n}\n")
	return cmp.Or(err, out.Flush())
}

// versionFor returns the oldest version that holds all of s, so that a tree which an
// older release could have kept can still go back to it.
func versionFor(s kb.Snapshot) int {
	ruled := func(e kb.Evidence) bool { return e.Fact.IsRuling() }
	graded := func(e kb.Evidence) bool { return e.Fact != kb.NoFact || e.Probably+e.ProbablyNot > 0 }
	described := func(a kb.Animal) bool { return a.KindOf != "" || a.Popularity+a.Confirmed > 0 }
	switch {
	case s.Subject != (text.Subject{}), len(s.Retired) > 0, slices.ContainsFunc(s.Evidence, ruled):
		return 3
	case len(s.OtherNames)+len(s.Questions)+len(s.Recent) > 0,
		slices.ContainsFunc(s.Animals, described), slices.ContainsFunc(s.Evidence, graded):
		return 2
	}
	return 1
}

func writeList[T any](w io.Writer, name string, entries []T) error {
	fmt.Fprintf(w, ",\n %q: [", name)
	comma, end := "", "]"
	for i := range entries {
		entry, err := json.MarshalIndent(&entries[i], "  ", " ")
		if err != nil {
			return fmt.Errorf("writing %q: %w", name, err)
		}
		fmt.Fprintf(w, "%s\n  %s", comma, entry)
		comma, end = ",", "\n ]"
	}
	_, err := io.WriteString(w, end)
	return err
}

func recentGames(games []kb.RecentGame) (all []recentGame) {
	for _, g := range games {
		answers := make([]gameAnswer, len(g.Answers))
		for i, a := range g.Answers {
			answers[i] = gameAnswer{a.Question, a.Reply.String()}
		}
		at := g.At.Format(time.RFC3339)
		all = append(all, recentGame{at, g.Owner.ID, g.Owner.Guest, g.Won, g.Animal, g.Confirms, answers})
	}
	return all
}

// readJSON reads an export or nested JSON, which begins on the given line.
func (f *reading) readJSON(first int) error {
	data, err := f.whole(maxExport)
	if err != nil {
		return err
	}
	data = bytes.SplitN(data, []byte{'\n'}, first)[first-1]
	data = data[max(bytes.IndexAny(data, "{["), 0):]
	// The start of a Markdown code block passes as a title, and this is its end.
	data = bytes.TrimSuffix(bytes.TrimSpace(data), []byte("```"))

	// Any other error is one of type, in a file that is no export or where readExport meets it again.
	var head exportHead
	if syntax, ok := errors.AsType[*json.SyntaxError](json.Unmarshal(data, &head)); ok {
		return atLine(first+newlines(bytes.TrimSpace(data[:syntax.Offset])), explainSyntax(syntax))
	}
	in := &jsonDecoder{Decoder: json.NewDecoder(bytes.NewReader(data)), data: data, line: first}
	if text.Same(text.Clean(head.Format), jsonFormat) {
		return f.readExport(in, head)
	}
	if err := checkSize(data, maxWhole); err != nil {
		return err
	}
	in.UseNumber()
	return f.readNested(in.value())
}

func explainSyntax(err error) error {
	switch said := err.Error(); {
	case strings.HasPrefix(said, "unexpected end"):
		return errors.New("the file ends in the middle of the JSON")
	case strings.HasSuffix(said, "after top-level value"):
		return errors.New("there is more after the end of the JSON")
	case strings.HasSuffix(said, "exceeded max depth"):
		return fmt.Errorf("brackets are nested deeper than the limit of %d", maxNesting)
	}
	return err
}

// A jsonDecoder knows its line. Its data is valid JSON, so Token cannot fail.
type jsonDecoder struct {
	*json.Decoder
	data   []byte
	offset int64 // up to which line is counted
	line   int
}

// here returns the line that the decoder has reached.
func (d *jsonDecoder) here() int {
	d.line += newlines(d.data[d.offset:d.InputOffset()])
	d.offset = d.InputOffset()
	return d.line
}

func (d *jsonDecoder) token() json.Token {
	token, _ := d.Token()
	return token
}
