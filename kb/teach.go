package kb

import (
	"context"
	"errors"
	"fmt"

	"sshgames/internal/text"
)

var (
	// ErrMoved means that the answers no longer lead to the lesson's rival, or that
	// it is gone, because somebody changed the tree meanwhile. Walk on from there.
	ErrMoved = errors.New("the tree has changed there")
	// ErrAsked means that the question is already on the way to the new leaf, so
	// both animals have the same answer to it.
	ErrAsked = errors.New("both animals have the same answer to that question")
)

// redrawsALesson is how many outdated animals each lesson brings up to date. It is
// enough for the neighbours of both its animals.
const redrawsALesson = 48

// Teach learns a lesson, and returns it as it was stored. For a known animal, under
// any of its names, the lesson is evidence only. A new animal gets a leaf, and no leaf
// comes under an answer that nobody gave for it. Unless l.Anywhere is set, the answers
// must be those of a walk to the rival. The animal becomes a kind of the one that its
// name ends with, if the answers agree.
//
// On success the lesson is on disk and every game sees it. On an error, among them
// [ErrMoved] and [ErrAsked], nothing has changed in memory or on disk.
func (b *Base) Teach(l Lesson, answers []Answer) (Lesson, error) {
	return b.TeachContext(context.Background(), l, answers)
}

// TeachContext is [Base.Teach] with a context for the wait on the disk.
func (b *Base) TeachContext(ctx context.Context, l Lesson, answers []Answer) (Lesson, error) {
	var err error
	if l.Animal, err = text.Animal(l.Animal); err != nil {
		return l, err
	}
	if l.Question, err = text.StoredQuestion(l.Question); err != nil {
		return l, err
	}

	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.RLock()
	p, err := b.k.plan(l, answers)
	b.mu.RUnlock()
	if err != nil {
		return l, err
	}
	if err := b.save(ctx, p.addAllRows); err != nil {
		return l, fmt.Errorf("saving the lesson: %w", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.k.learn(p)
	return p.lesson.value(), nil
}

// A plan is a lesson with all that it will change. Its new animal and question are
// not part of the knowledge until it is learnt.
type plan struct {
	lesson  *lesson
	split   split     // if the animal is new
	parent  *animal   // of a new animal, if any
	naming  *question // a new one that sets the animal aside, if any
	lastRow int64
}

func (p *plan) nextRow() int64 {
	p.lastRow++
	return p.lastRow
}

func (p *plan) addAllRows(r *rows) {
	if q := p.naming; q != nil {
		r.questions.add(questionRow{q.row, q.value()}, false)
	}
	p.addRows(r)
}

func (k *knowledge) plan(l Lesson, answers []Answer) (*plan, error) {
	a, rival, q := k.find(l.Animal), k.exactly(l.Rival), k.question(l.Question)
	if rival == nil || a == rival {
		return nil, ErrMoved
	}
	if isBatch(l.Question) || q != nil && isBatch(q.text) {
		return nil, ErrAsked
	}
	p := &plan{lastRow: k.lastRow}
	l.NewAnimal, l.NewQuestion = a == nil, q == nil
	if l.NewAnimal {
		a = newAnimal(l.Animal, p.nextRow())
	}
	if l.NewQuestion {
		q = newQuestion(l.Question, p.nextRow())
		q.index = -1
	}
	l.Animal, l.Rival, l.Question = a.name, rival.name, q.text
	p.lesson = newLesson(l, a, rival, q, p.nextRow())
	if !l.NewAnimal {
		return p, nil
	}

	var err error
	if l.Anywhere {
		p.split = k.splitAnywhere(p, k.replies(answers))
	} else {
		p.split, err = k.splitBeside(p, answers)
	}
	p.split.animal, p.split.animalRow, p.split.movedRow = a, p.nextRow(), p.nextRow()
	p.parent = k.suggestParent(a.name, k.replies(answers))
	return p, err
}

// suggestParent returns the animal with which a name ends, if the answers fit it.
// They tell a golden eagle, which is an eagle, from a sea lion, which is no lion.
func (k *knowledge) suggestParent(name string, given replies) *animal {
	const leastAnswers, mostLieRatio = 3, 0.1
	parent := k.namesake(name)
	if parent == nil || len(given) < leastAnswers || k.lieRatio(parent, given) > mostLieRatio {
		return nil
	}
	return parent
}

// learn applies a plan that has been saved.
func (k *knowledge) learn(p *plan) {
	l := p.lesson
	k.lastRow = p.lastRow
	if l.newQuestion {
		k.addQuestion(l.question)
	}
	if p.naming != nil {
		k.addQuestion(p.naming)
	}
	if l.newAnimal {
		k.addAnimal(l.animal).setParent(p.parent)
	}
	k.addLesson(l)
	if l.newAnimal {
		k.applySplit(p.split)
	}
	if l.newAnimal && p.naming == nil {
		p.split.at.each(func(n *node) {
			if n.isLeaf() {
				k.outdate(n.animal)
			}
		})
	}
	// The question spreads to the animals that are like either of the two.
	for _, a := range []*animal{l.rival, l.animal} {
		k.update(a)
		for _, n := range a.alike {
			k.outdate(n.animal)
		}
	}
	k.catchUp(redrawsALesson)
	k.memo.noteChange(len(k.animals))
}
