package treefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"maps"
	"reflect"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

// An exportReader decodes an export an entry at a time, so that a mistake has a line.
type exportReader struct {
	*reading
	*jsonDecoder
	nameKind   textKind
	unstorable bool              // a question needs a stand-in even to be stored
	inTree     map[string]bool   // by text.Key
	mentions   map[string]line   // what each spelling became, where it first stood
	kindOf     map[string]string // from text.Key to text.Key
	named      map[string]string // the animal of each other name, by text.Squash
}

func (f *reading) readExport(in *jsonDecoder, head exportHead) error {
	if v := head.Version; v != nil && *v > jsonVersion {
		return errorAt(in.line, "the export is of version %d, and this sshgames reads up to %d", *v, jsonVersion)
	}
	r := &exportReader{
		reading: f, jsonDecoder: in, nameKind: f.options.names(),
		inTree: map[string]bool{}, mentions: map[string]line{}, kindOf: map[string]string{}, named: map[string]string{},
	}
	if head.Subject.Proper {
		r.nameKind.asTyped = head.Subject.Name
	}
	rule := textKind.tidy
	if f.exact = head.Version != nil && head.Games != nil && head.Won != nil; f.exact {
		rule = textKind.keep
	}
	f.Format, f.name, f.question = "JSON", f.tidier(r.nameKind, rule), f.tidier(questions, rule)
	if err := r.readFields(); err != nil {
		return atLine(r.here(), err)
	}
	f.exact = f.exact && !r.unstorable

	// The totals add up the games of every animal, so they can pass kb.MaxCount.
	const maxTotal = 1 << 61
	_, err := text.NewSubject(f.Subject.One(), false)
	if err := cmp.Or(checkCounts(maxTotal, f.Won, f.Games-f.Won), err); err != nil {
		return atLine(r.here(), err)
	}
	return cmp.Or(f.checkGrown(r.here()), r.checkMentions())
}

func (r *exportReader) readFields() error {
	fields := map[string]func() error{
		"format":       func() error { return r.Decode(new(string)) },
		"version":      func() error { return r.Decode(new(int)) },
		"subject":      func() error { return r.Decode(&r.Subject) },
		"games":        func() error { return r.Decode(&r.Games) },
		"won":          func() error { return r.Decode(&r.Won) },
		"tree":         entries(r, r.step),
		"lessons":      entries(r, r.lesson),
		"animals":      entries(r, r.animal),
		"evidence":     entries(r, r.evidence),
		"other_names":  entries(r, r.otherName),
		"questions":    entries(r, r.questionNotes),
		"recent_games": entries(r, r.recentGame),
		"retired":      entries(r, r.retired),
	}
	r.DisallowUnknownFields()
	for r.token(); r.More(); {
		name := strings.ToLower(fmt.Sprint(r.token()))
		if read := fields[name]; read == nil {
			r.Skipped = append(r.Skipped, fmt.Sprintf("line %d, the unknown field %.60q", r.here(), name))
			_ = r.Decode(new(json.RawMessage))
		} else if err := read(); err != nil {
			return explainType(err, name)
		}
	}
	return nil
}

// entries returns the reader of a field that is a list or null. It hands each entry to take.
func entries[T any](r *exportReader, take func(T) error) func() error {
	return func() error {
		switch open := r.token(); {
		case open == nil:
			return nil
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
		r.token()
		return nil
	}
}

// explainType words a value of the wrong type, met in a field of the export.
func explainType(err error, field string) error {
	wrong, ok := errors.AsType[*json.UnmarshalTypeError](err)
	if !ok {
		return err
	}
	field = cmp.Or(wrong.Field[strings.LastIndexByte(wrong.Field, '.')+1:], field)
	needed := map[reflect.Kind]string{
		reflect.Int: "a whole number", reflect.Float64: "a number", reflect.Bool: "true or false",
		reflect.Slice: "a list", reflect.Struct: "an object",
	}[wrong.Type.Kind()]
	return fmt.Errorf("found %s, and %q needs %s", wrong.Value, field, cmp.Or(needed, "text in quotes"))
}

func (r *exportReader) wording(question string) string {
	question = r.question(question, r.here())
	r.unstorable = r.unstorable || question == unasked
	return question
}

// mention takes the name of an animal that must turn out to be in the tree. That may
// come later, if a tool has sorted the export's keys.
func (r *exportReader) mention(name string) string {
	m, known := r.mentions[name]
	if !known {
		m = line{r.here(), text.Clean(name)}
		if stored := r.exact && (len(r.Tree) == 0 || r.inTree[text.Key(m.text)]); !stored {
			m.text = r.nameKind.tidy(name).text
		}
		r.mentions[name] = m
	}
	return m.text
}

func (r *exportReader) checkMentions() error {
	maps.DeleteFunc(r.mentions, func(_ string, m line) bool { return r.inTree[text.Key(m.text)] })
	if len(r.mentions) == 0 {
		return nil
	}
	first := slices.MinFunc(slices.Collect(maps.Values(r.mentions)), func(a, b line) int { return a.number - b.number })
	return errorAt(first.number, "the animal %q is not in the tree", first.text)
}

// A flatNode tells an empty text, which gets a stand-in, from a missing one.
type flatNode struct {
	Question *string `json:"question"`
	Animal   *string `json:"animal"`
}

func (r *exportReader) step(n flatNode) error {
	filled := func(s *string) bool { return s != nil && *s != "" }
	switch {
	case n.Question != nil && (n.Animal == nil || filled(n.Question) && !filled(n.Animal)):
		return r.grow(kb.Step{Question: r.wording(*n.Question)}, r.here())
	case n.Animal != nil && (n.Question == nil || filled(n.Animal) && !filled(n.Question)):
		name := *n.Animal
		if cleaned := text.Clean(name); names.storable(cleaned) {
			name = cleaned // kb stores games and evidence only under a clean name.
		}
		name = r.name(name, r.here())
		r.inTree[text.Key(name)] = true
		return r.grow(kb.Step{Animal: name}, r.here())
	}
	return errors.New(`a node needs either a "question" or an "animal"`)
}

// A timedLesson leaves the time as text, which other tools write in several ways.
type timedLesson struct {
	kb.Lesson
	At string `json:"at"`
}

func (r *exportReader) lesson(timed timedLesson) (err error) {
	l := timed.Lesson
	l.Animal, l.Rival, l.Question = r.mention(l.Animal), text.Clean(l.Rival), r.wording(l.Question)
	l.Teacher = kb.Teacher{ID: text.Clean(l.Teacher.ID), Name: text.Clean(l.Teacher.Name)}
	l.At, err = parseTime(timed.At)
	r.Lessons = append(r.Lessons, l)
	return err
}

func (r *exportReader) animal(a kb.Animal) error {
	if a.Name = r.mention(a.Name); a.KindOf != "" {
		a.KindOf = r.mention(a.KindOf)
		kind, general := text.Key(a.Name), text.Key(a.KindOf)
		for above := general; above != ""; above = r.kindOf[above] {
			if above == kind {
				return fmt.Errorf("%q would be a kind of itself", a.Name)
			}
		}
		r.kindOf[kind] = general
	}
	r.Animals = append(r.Animals, a)
	return cmp.Or(checkCounts(kb.MaxCount, a.Guessed, a.Games-a.Guessed),
		checkCount("confirmed", a.Confirmed, kb.MaxCount), checkCount("popularity", a.Popularity, kb.MaxPopularity))
}

func (r *exportReader) evidence(e kb.Evidence) error {
	e.Animal, e.Question = r.mention(e.Animal), r.wording(e.Question)
	r.Evidence = append(r.Evidence, e)
	return cmp.Or(checkCounts(kb.MaxCount, e.Yes, e.No),
		checkCount("probably", e.Probably, e.Yes), checkCount("probably_not", e.ProbablyNot, e.No))
}

func (r *exportReader) otherName(other kb.OtherName) error {
	if text.Clean(other.Name) == "" {
		return errors.New("the name is empty")
	}
	other.Name, other.Animal = r.name(other.Name, r.here()), r.mention(other.Animal)
	squashed := text.Squash(other.Name)
	if earlier, taken := r.named[squashed]; taken && !text.Same(earlier, other.Animal) {
		return fmt.Errorf("%q is already another name for %q", other.Name, earlier)
	}
	r.named[squashed], r.OtherNames = other.Animal, append(r.OtherNames, other)
	return nil
}

func (r *exportReader) questionNotes(q kb.Question) error {
	if min(q.FalseYes, q.FalseNo, q.Doubt) < 0 || max(q.FalseYes, q.FalseNo, q.Doubt) > 1 {
		return errors.New(`"false_yes", "false_no" and "doubt" must be between 0 and 1`)
	}
	q.Text = r.wording(q.Text)
	r.Questions = append(r.Questions, q)
	return checkCount("not_sure", q.NotSure, kb.MaxCount)
}

var replies = []kb.Reply{kb.Yes, kb.No, kb.Probably, kb.ProbablyNot, kb.NotSure}

func (r *exportReader) recentGame(raw recentGame) (err error) {
	g := kb.RecentGame{Owner: kb.Owner{ID: text.Clean(raw.Owner), Guest: raw.Guest}, Won: raw.Won, Confirms: raw.Confirms}
	if raw.Animal != "" {
		g.Animal = r.mention(raw.Animal)
	}
	for _, a := range raw.Answers {
		said := text.Key(text.Clean(a.Reply))
		i := slices.IndexFunc(replies, func(reply kb.Reply) bool { return reply.String() == said })
		if i < 0 {
			return fmt.Errorf("%.40q is not a reply, which is one of %q", a.Reply, replies)
		}
		g.Answers = append(g.Answers, kb.Answer{Question: r.wording(a.Question), Reply: replies[i]})
	}
	g.At, err = parseTime(raw.At)
	r.Recent = append(r.Recent, g)
	return err
}

func (r *exportReader) retired(was kb.Retired) error {
	if was.Animal != "" {
		was.Animal = r.mention(was.Animal)
	}
	if was.Question != "" {
		was.Question = r.wording(was.Question)
	}
	r.Retired = append(r.Retired, was)
	return was.Check()
}

func parseTime(s string) (time.Time, error) {
	const lastYear = 9999 // that an export can write
	for _, layout := range []string{time.RFC3339, "2006-01-02T15:04:05Z0700"} {
		at, err := time.Parse(layout, strings.Replace(strings.TrimSpace(s), " ", "T", 1))
		if year := at.UTC().Year(); s == "" || err == nil && year >= 0 && year <= lastYear {
			return at, nil
		}
	}
	return time.Time{}, fmt.Errorf("%.40q is not a time with its zone, such as 2026-01-02T15:04:05Z", s)
}

func checkCounts(limit int64, a, b int) error {
	if min(a, b) < 0 || int64(max(a, b)) > limit {
		return errors.New("a count is negative or too large, or more games were won than played")
	}
	return nil
}

func checkCount(field string, n, limit int) error {
	if n < 0 || n > limit {
		return fmt.Errorf("%q is %d, and must be between 0 and %d", field, n, limit)
	}
	return nil
}
