package kb

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"sshgames/internal/text"
)

// A lesson is a [Lesson] that points at its animals and question, so that it
// follows them through a change of name.
type lesson struct {
	row           int64
	animal, rival *animal // rival is nil if it is not in the tree
	question      *question
	spelling      spellings
	teacher       Teacher
	address       netip.Addr
	at            int64 // Unix seconds

	yes, newAnimal, newQuestion bool
	removed                     bool
}

// spellings holds each text that a lesson spells in another way than usual.
type spellings struct{ animal, rival, question string }

func newLesson(l Lesson, a, rival *animal, q *question, row int64) *lesson {
	made := &lesson{
		row: row, animal: a, rival: rival, question: q,
		spelling: spellings{spelt(l.Animal, a.name), l.Rival, spelt(l.Question, q.text)},
		teacher:  Teacher{text.Clean(l.Teacher.ID), text.Clean(l.Teacher.Name)}, address: l.Address, at: l.At.Unix(),
		yes: l.Yes, newAnimal: l.NewAnimal, newQuestion: l.NewQuestion,
	}
	if rival != nil {
		made.spelling.rival = spelt(l.Rival, rival.name)
	}
	return made
}

func (l *lesson) time() time.Time { return time.Unix(l.at, 0).UTC() }

func (l *lesson) value() Lesson {
	value := Lesson{
		Animal: cmp.Or(l.spelling.animal, l.animal.name), Rival: l.spelling.rival, Question: cmp.Or(l.spelling.question, l.question.text),
		Yes: l.yes, Teacher: l.teacher, At: l.time(), NewAnimal: l.newAnimal, NewQuestion: l.newQuestion, Address: l.address,
	}
	if l.rival != nil {
		value.Rival = cmp.Or(l.spelling.rival, l.rival.name)
	}
	return value
}

func (k *knowledge) addLesson(l *lesson) {
	k.lessons = append(k.lessons, l)
	k.weighLesson(l, +1)
}

// weighLesson adds a lesson's evidence and credit, or with a sign of -1 takes them back.
func (k *knowledge) weighLesson(l *lesson, sign int) {
	l.question.lessons += sign
	k.addTaught(l.animal, l.question, l.yes, sign)
	if l.rival != nil {
		k.addTaught(l.rival, l.question, !l.yes, sign)
	}
	a, id := l.animal, l.teacher.ID
	switch {
	case !l.newAnimal:
		a.relearnt += sign
	case sign > 0 && a.origin == nil:
		a.origin = l
		k.taught[id] = append(k.taught[id], a)
	case sign < 0 && a.origin == l:
		a.origin = nil
		k.taught[id] = without(k.taught[id], a)
		if len(k.taught[id]) == 0 {
			delete(k.taught, id)
		}
	}
}

func (k *knowledge) addTaught(a *animal, q *question, yes bool, sign int) {
	k.amend(a, q, func(t *tally) {
		if yes {
			t.taughtYes += int32(sign)
		} else {
			t.taughtNo += int32(sign)
		}
	})
}

// reviseLesson changes a lesson, and what is derived from it.
func (k *knowledge) reviseLesson(l *lesson, change func()) {
	k.weighLesson(l, -1)
	change()
	k.weighLesson(l, +1)
	k.unsaved.lessons.add(l)
}

// removeLessons takes lessons out, with their evidence and credit.
func (k *knowledge) removeLessons(lessons []*lesson) {
	for _, l := range lessons {
		k.weighLesson(l, -1)
		l.removed = true
		k.unsaved.lessons.add(l)
		k.outdate(l.animal)
		if l.rival != nil {
			k.outdate(l.rival)
		}
	}
	k.lessons = slices.DeleteFunc(k.lessons, func(l *lesson) bool { return l.removed })
}

// Lessons returns up to limit lessons, the newest first.
func (b *Base) Lessons(limit int) []Lesson {
	b.mu.RLock()
	defer b.mu.RUnlock()
	newest := []Lesson{}
	for _, l := range slices.Backward(b.k.lessons[max(len(b.k.lessons)-limit, 0):]) {
		newest = append(newest, l.value())
	}
	return newest
}

// FindTeacher returns the teacher who gave a lesson under this name.
func (b *Base) FindTeacher(name string) (Teacher, bool) {
	b.mu.RLock()
	teachers := make([]Teacher, len(b.k.lessons))
	for i, l := range b.k.lessons {
		teachers[i] = l.teacher
	}
	b.mu.RUnlock()
	key := text.Key(name)
	if i := slices.IndexFunc(teachers, func(t Teacher) bool { return text.Key(t.Name) == key }); i >= 0 {
		return teachers[i], true
	}
	return Teacher{}, false
}
