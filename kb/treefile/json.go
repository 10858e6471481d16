package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	jsonFormat  = "sshgames"
	jsonVersion = 3
)

// A document is what a JSON file holds.
type document struct {
	format  string
	version int
	kb.Snapshot
}

// fields is the JSON format, in the order in which it is written. An entry of a
// list has the fields of its type in kb. The tree is a flat list in preorder, so
// that its depth is no burden on any reader.
var fields = []field{
	value("format", func(d *document) *string { return &d.format }),
	value("version", func(d *document) *int { return &d.version }),
	value("subject", func(d *document) *text.Subject { return &d.Subject }).since(3),
	value("games", func(d *document) *int { return &d.Games }),
	value("won", func(d *document) *int { return &d.Won }),
	list("tree", func(d *document) *[]kb.Step { return &d.Tree }, (*jsonReader).step),
	list("lessons", func(d *document) *[]kb.Lesson { return &d.Lessons }, (*jsonReader).lesson),
	list("animals", func(d *document) *[]kb.Animal { return &d.Animals }, (*jsonReader).animal),
	list("evidence", func(d *document) *[]kb.Evidence { return &d.Evidence }, (*jsonReader).evidence),
	list("other_names", func(d *document) *[]kb.OtherName { return &d.OtherNames }, (*jsonReader).otherName).since(2),
	list("questions", func(d *document) *[]kb.Question { return &d.Questions }, (*jsonReader).questionNotes).since(2),
	listAs("recent_games", func(d *document) *[]kb.RecentGame { return &d.Recent }, (*jsonReader).recentGame, recentGameOf).since(2),
	list("retired", func(d *document) *[]kb.Retired { return &d.Retired }, (*jsonReader).retired).since(3),
}

// versionFor returns the oldest version that holds all of s, so that a tree which an
// older release could have kept can still go back to it.
func versionFor(s kb.Snapshot) int {
	if s.Subject != (text.Subject{}) || len(s.Retired) > 0 || slices.ContainsFunc(s.Evidence, func(e kb.Evidence) bool { return e.Fact.IsRuling() }) {
		return 3
	}
	if len(s.OtherNames)+len(s.Questions)+len(s.Recent) > 0 ||
		slices.ContainsFunc(s.Animals, func(a kb.Animal) bool { return a.KindOf != "" || a.Popularity+a.Confirmed > 0 }) ||
		slices.ContainsFunc(s.Evidence, func(e kb.Evidence) bool { return e.Fact != kb.NoFact || e.Probably+e.ProbablyNot > 0 }) {
		return 2
	}
	return 1
}

// A field is one of the document's, with the ways to read and write it.
type field struct {
	name  string
	read  func(*jsonReader) error
	write func(io.Writer, *document) error
	// version is the first that has the field, or 0 if all do.
	version int
}

func (f field) since(version int) field {
	f.version = version
	return f
}

// value makes a field that is small enough to be read and written whole.
func value[T any](name string, in func(*document) *T) field {
	return field{
		name:  name,
		read:  func(r *jsonReader) error { return r.Decode(in(&r.doc)) },
		write: func(w io.Writer, d *document) error { return writeValue(w, "", in(d), fieldIndent) },
	}
}

// list makes a field that is read and written an entry at a time. An entry is
// decoded as a Raw, which take checks and turns into the T to keep.
func list[T, Raw any](name string, in func(*document) *[]T, take func(*jsonReader, Raw) (T, error)) field {
	return listAs(name, in, take, func(entry T) T { return entry })
}

// listAs is list for entries that are written as give makes them.
func listAs[T, Raw, Out any](name string, in func(*document) *[]T, take func(*jsonReader, Raw) (T, error), give func(T) Out) field {
	return field{
		name:  name,
		read:  func(r *jsonReader) error { return readList(r, in(&r.doc), take) },
		write: func(w io.Writer, d *document) error { return writeList(w, *in(d), give) },
	}
}

// A flatNode tells an empty text from a missing one.
type flatNode struct {
	Question *string `json:"question"`
	Animal   *string `json:"animal"`
}

func (r *jsonReader) step(n flatNode) (s kb.Step, err error) {
	filled := func(s *string) bool { return s != nil && *s != "" }
	switch {
	case n.Question != nil && (n.Animal == nil || filled(n.Question) && !filled(n.Animal)):
		s.Question = r.question(*n.Question)
	case n.Animal != nil && (n.Question == nil || filled(n.Animal) && !filled(n.Question)):
		s.Animal = r.leaf(*n.Animal)
	default:
		return s, errors.New(`a node needs either a "question" or an "animal"`)
	}
	return s, r.shape.add(s, r.here())
}

func isOurFormat(name string) bool { return text.Key(text.Clean(name)) == jsonFormat }

// timedLesson leaves the time as text, which other tools write in several ways.
type timedLesson struct {
	kb.Lesson
	At string `json:"at"`
}

func (r *jsonReader) lesson(timed timedLesson) (l kb.Lesson, err error) {
	l = timed.Lesson
	if l.At, err = parseTime(timed.At); err != nil {
		return l, err
	}
	r.others.clean(&l.Rival, &l.Teacher.ID, &l.Teacher.Name)
	l.Animal, l.Question = r.mention(l.Animal), r.question(l.Question)
	return l, nil
}

func parseTime(s string) (time.Time, error) {
	const lastYear = 9999 // that an export can write
	if s == "" {
		return time.Time{}, nil
	}
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		at, err := time.Parse(layout, strings.Replace(strings.TrimSpace(s), " ", "T", 1))
		if year := at.UTC().Year(); err == nil && year >= 0 && year <= lastYear {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a time with its zone, such as 2026-01-02T15:04:05Z", s)
}

// check holds what can be judged only when the whole document has been read.
func (r *jsonReader) check() error {
	// The totals add up the games of every animal, so they can pass kb.MaxCount.
	const maxTotal = 1 << 61
	if err := cmp.Or(r.shape.finish(), checkCounts(maxTotal, r.doc.Won, r.doc.Games-r.doc.Won)); err != nil {
		return atLine(r.here(), err)
	}
	if _, err := text.NewSubject(r.doc.Subject.One(), false); err != nil {
		return atLine(r.here(), err)
	}
	return r.checkMentions()
}

func checkCounts(limit int64, a, b int) error {
	if min(a, b) < 0 || int64(max(a, b)) > limit {
		return errors.New("a count is negative or too large, or more games were won than played")
	}
	return nil
}
