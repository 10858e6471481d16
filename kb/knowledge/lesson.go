package knowledge

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// A Lesson is a [terms.Lesson] that points at its animals and question, so that it
// follows them through a change of name.
type Lesson struct {
	Row           int64
	Animal, Rival *Animal // rival is nil if it is not in the tree
	Question      *Question
	Spelling      Spellings
	Teacher       terms.Teacher
	Address       netip.Addr
	At            int64 // Unix seconds

	Yes, NewAnimal, NewQuestion bool
	Removed                     bool
}

// Spellings holds each text that a lesson spells in another way than usual.
type Spellings struct{ Animal, Rival, Question string }

// NewLesson returns a lesson that belongs to no knowledge yet. The rival may be nil.
func NewLesson(l terms.Lesson, a, rival *Animal, q *Question, row int64) *Lesson {
	made := &Lesson{
		Row: row, Animal: a, Rival: rival, Question: q,
		Spelling: Spellings{spelt(l.Animal, a.Name), l.Rival, spelt(l.Question, q.Text)},
		Teacher:  terms.Teacher{ID: text.Clean(l.Teacher.ID), Name: text.Clean(l.Teacher.Name)}, Address: l.Address, At: l.At.Unix(),
		Yes: l.Yes, NewAnimal: l.NewAnimal, NewQuestion: l.NewQuestion,
	}
	if rival != nil {
		made.Spelling.Rival = spelt(l.Rival, rival.Name)
	}
	return made
}

func (l *Lesson) time() time.Time { return time.Unix(l.At, 0).UTC() }

// Value returns a copy that needs no lock.
func (l *Lesson) Value() terms.Lesson {
	value := terms.Lesson{
		Animal: cmp.Or(l.Spelling.Animal, l.Animal.Name), Rival: l.Spelling.Rival, Question: cmp.Or(l.Spelling.Question, l.Question.Text),
		Yes: l.Yes, Teacher: l.Teacher, At: l.time(), NewAnimal: l.NewAnimal, NewQuestion: l.NewQuestion, Address: l.Address,
	}
	if l.Rival != nil {
		value.Rival = cmp.Or(l.Spelling.Rival, l.Rival.Name)
	}
	return value
}

// AddLesson adds a lesson with its evidence and credit, but no leaf.
func (k *Knowledge) AddLesson(l *Lesson) {
	k.Lessons = append(k.Lessons, l)
	k.weighLesson(l, +1)
}

// weighLesson adds a lesson's evidence and credit, or with a sign of -1 takes them back.
func (k *Knowledge) weighLesson(l *Lesson, sign int) {
	l.Question.Lessons += sign
	k.addTaught(l.Animal, l.Question, l.Yes, sign)
	if l.Rival != nil {
		k.addTaught(l.Rival, l.Question, !l.Yes, sign)
	}
	a, id := l.Animal, l.Teacher.ID
	switch {
	case !l.NewAnimal:
		a.Relearnt += sign
	case sign > 0 && a.Origin == nil:
		a.Origin = l
		k.Taught[id] = append(k.Taught[id], a)
		if l.Rival != nil {
			l.Rival.Challenges = append(l.Rival.Challenges, l)
		}
	case sign < 0 && a.Origin == l:
		a.Origin = nil
		if l.Rival != nil {
			l.Rival.Challenges = without(l.Rival.Challenges, l)
		}
		k.Taught[id] = without(k.Taught[id], a)
		if len(k.Taught[id]) == 0 {
			delete(k.Taught, id)
		}
	}
}

func (k *Knowledge) addTaught(a *Animal, q *Question, yes bool, sign int) {
	k.Amend(a, q, func(t *Tally) {
		if yes {
			t.taughtYes += int32(sign)
		} else {
			t.taughtNo += int32(sign)
		}
	})
}

// ReviseLesson changes a lesson, and what is derived from it but for the tree. After a change to
// its animals, or to whether it brought one, the caller must [Knowledge.Measure].
func (k *Knowledge) ReviseLesson(l *Lesson, change func()) {
	k.weighLesson(l, -1)
	change()
	k.weighLesson(l, +1)
	k.Unsaved.Lessons.Add(l)
}

// RemoveLessons takes lessons out, with their evidence and credit. The caller must then [Knowledge.Measure].
func (k *Knowledge) RemoveLessons(lessons []*Lesson) {
	for _, l := range lessons {
		k.weighLesson(l, -1)
		l.Removed = true
		k.Unsaved.Lessons.Add(l)
	}
	k.Lessons = slices.DeleteFunc(k.Lessons, func(l *Lesson) bool { return l.Removed })
}
