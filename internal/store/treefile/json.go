package treefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"io"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	jsonFormat  = "sshgames"
	jsonVersion = 1
)

// document is the JSON format. The tree is a flat list in preorder, so that its
// depth is no burden on any reader.
type document struct {
	Format   string        `json:"format"`
	Version  int           `json:"version"`
	Games    int           `json:"games"`
	Won      int           `json:"won"`
	Tree     []kb.Step     `json:"tree"`
	Lessons  []kb.Lesson   `json:"lessons"`
	Animals  []kb.Animal   `json:"animals"`
	Evidence []kb.Evidence `json:"evidence"`
}

// A jsonReader decodes a document an entry at a time, so that it can stop at a
// limit, and say on which line a mistake is.
type jsonReader struct {
	*json.Decoder
	content      string
	start        int // of the document in content
	line, lineAt int // the line that holds content[lineAt]

	doc      document
	builder  builder
	mentions []mention
	skipped  []string
}

// A mention is an animal that must turn out to be in the tree.
type mention struct {
	name string
	line int
}

func (f *File) readJSON(content string, start int) error {
	r := &jsonReader{Decoder: json.NewDecoder(strings.NewReader(content[start:])), content: content, start: start, line: 1}
	r.DisallowUnknownFields()
	if err := r.document(); err != nil {
		if errors.Is(err, io.EOF) || errors.Is(err, io.ErrUnexpectedEOF) {
			return atLine(1+strings.Count(strings.TrimSpace(content), "\n"), errors.New("the file ends in the middle of the JSON"))
		}
		if wrong := new(json.UnmarshalTypeError); errors.As(err, &wrong) {
			err = fmt.Errorf("found %s, and %s needs a plain %v", wrong.Value, cmp.Or(wrong.Field, "this field"), wrong.Type.Kind())
		}
		return atLine(r.lineOfError(err), err)
	}
	known := map[string]bool{}
	for _, step := range r.doc.Tree {
		known[text.Key(step.Animal)] = true
	}
	for _, m := range r.mentions {
		if !known[text.Key(m.name)] {
			return atLine(m.line, fmt.Errorf("the animal %q is not in the tree", m.name))
		}
	}
	d := r.doc
	f.Format, f.Skipped = "JSON", append(f.Skipped, r.skipped...)
	f.Snapshot = kb.Snapshot{Tree: d.Tree, Lessons: d.Lessons, Animals: d.Animals, Evidence: d.Evidence, Games: d.Games, Won: d.Won}
	return nil
}

// here returns the line that the decoder has reached.
func (r *jsonReader) here() int {
	at := r.start + int(r.InputOffset())
	r.line, r.lineAt = r.line+strings.Count(r.content[r.lineAt:at], "\n"), at
	return r.line
}

// lineOfError finds a syntax error afresh, as a Decoder's offsets are not the file's.
func (r *jsonReader) lineOfError(err error) int {
	var syntax *json.SyntaxError
	if errors.As(err, &syntax) && errors.As(json.Unmarshal([]byte(r.content[r.start:]), new(struct{})), &syntax) {
		return 1 + strings.Count(r.content[:r.start+max(int(syntax.Offset)-1, 0)], "\n")
	}
	return r.here()
}

func (r *jsonReader) document() (err error) {
	if _, err := r.Token(); err != nil {
		return err
	}
	for r.More() {
		key, err := r.Token()
		if err != nil {
			return err
		}
		if err := r.field(strings.ToLower(fmt.Sprint(key))); err != nil {
			return err
		}
	}
	if _, err := r.Token(); err != nil {
		return err
	}
	if _, err := r.Token(); !errors.Is(err, io.EOF) {
		return errors.New("there is more after the end of the JSON")
	}
	if text.Key(text.Clean(r.doc.Format)) != jsonFormat {
		return fmt.Errorf(`this is not an sshgames export: it lacks "format": %q`, jsonFormat)
	}
	r.doc.Tree, err = r.builder.finish()
	return cmp.Or(err, checkCounts(r.doc.Won, r.doc.Games-r.doc.Won))
}

func (r *jsonReader) field(key string) error {
	d := &r.doc
	switch key {
	case "format":
		return r.Decode(&d.Format)
	case "version":
		if err := r.Decode(&d.Version); err != nil || d.Version <= jsonVersion {
			return err
		}
		return fmt.Errorf("the export is of version %d, and this sshgames reads up to %d", d.Version, jsonVersion)
	case "games":
		return r.Decode(&d.Games)
	case "won":
		return r.Decode(&d.Won)
	case "tree":
		return entries(r, r.step)
	case "lessons":
		return entries(r, r.lesson)
	case "animals":
		return entries(r, func(a kb.Animal) error {
			err := cmp.Or(r.animal(&a.Name), checkCounts(a.Guessed, a.Games-a.Guessed))
			d.Animals = append(d.Animals, a)
			return err
		})
	case "evidence":
		return entries(r, func(e kb.Evidence) error {
			err := cmp.Or(r.animal(&e.Animal), tidyQuestion(&e.Question), checkCounts(e.Yes, e.No))
			d.Evidence = append(d.Evidence, e)
			return err
		})
	}
	r.skipped = append(r.skipped, fmt.Sprintf("line %d, the unknown field %.60q", r.here(), key))
	return r.Decode(new(json.RawMessage))
}

func entries[T any](r *jsonReader, take func(T) error) error {
	switch open, err := r.Token(); {
	case err != nil || open == nil:
		return err
	case open != json.Delim('['):
		return errors.New("a list was expected")
	}
	for r.More() {
		var entry T
		if err := r.Decode(&entry); err != nil {
			return err
		}
		if err := take(entry); err != nil {
			return err
		}
	}
	_, err := r.Token()
	return err
}

func (r *jsonReader) step(s kb.Step) (err error) {
	switch {
	case (s.Question == "") == (s.Animal == ""):
		return errors.New(`a node needs either a "question" or an "animal"`)
	case s.Animal != "":
		s.Animal, err = tidyAnimal(s.Animal)
	default:
		err = tidyQuestion(&s.Question)
	}
	if err != nil {
		return err
	}
	return r.builder.add(s, r.here())
}

// timedLesson leaves the time as text, which other tools write in several ways.
type timedLesson struct {
	kb.Lesson
	At string `json:"at"`
}

func (r *jsonReader) lesson(l timedLesson) (err error) {
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		if l.Lesson.At, err = time.Parse(layout, strings.Replace(strings.TrimSpace(l.At), " ", "T", 1)); err == nil {
			break
		}
	}
	if err != nil && l.At != "" {
		return fmt.Errorf("%.40q is not a time with its zone, such as 2026-01-02T15:04:05Z", l.At)
	}
	err = cmp.Or(r.animal(&l.Animal), tidyQuestion(&l.Question))
	r.doc.Lessons = append(r.doc.Lessons, l.Lesson)
	return err
}

func (r *jsonReader) animal(name *string) (err error) {
	*name, err = tidyAnimal(*name)
	r.mentions = append(r.mentions, mention{*name, r.here()})
	return err
}

func tidyQuestion(q *string) (err error) {
	*q, err = text.StoredQuestion(*q)
	return err
}

func checkCounts(a, b int) error {
	if min(a, b) < 0 || max(a, b) > kb.MaxCount {
		return errors.New("a count is negative or too large, or more games were won than played")
	}
	return nil
}
