package kb

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"time"

	"sshgames/internal/text"
)

var (
	// ErrMoved means that the answers no longer lead to the lesson's rival,
	// because somebody changed the tree meanwhile. Call Place again.
	ErrMoved = errors.New("the tree has changed there")
	// ErrAsked means that the question is already on the way to the rival, so
	// both animals have the same answer to it.
	ErrAsked = errors.New("both animals have the same answer to that question")
)

// Place finds where a new animal with these answers belongs. It returns the
// rival at that leaf, or the first question on the way that needs a yes or no.
//
// Pre: none. Post: nothing changes, and nothing is reserved.
func (b *Base) Place(answers []Answer) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	end, _ := b.k.place(answers)
	return end.step()
}

// OnPath reports whether a question lies on the way that Place takes, which
// makes it useless for a lesson there.
//
// Pre: none. Post: nothing changes.
func (b *Base) OnPath(question string, answers []Answer) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	_, path := b.k.place(answers)
	return b.k.onPath(question, path)
}

func (k *knowledge) place(answers []Answer) (*node, []turn) {
	given := k.replies(answers)
	maps.DeleteFunc(given, func(_ int32, r Reply) bool { return r == NotSure })
	return k.walk(given)
}

func (k *knowledge) onPath(question string, path []turn) bool {
	id, ok := k.findQuestion(question)
	return ok && slices.ContainsFunc(path, func(t turn) bool { return t.at.id == id })
}

// Teach learns a lesson, and returns it as it was stored. A new animal gets a
// leaf beside its rival; for a known one the lesson is evidence only.
//
// Pre: for a new animal, Place(answers) gave l.Rival. Post: on success the
// lesson is on disk and every game sees it. On an error, among them [ErrMoved]
// and [ErrAsked], nothing has changed in memory or on disk.
func (b *Base) Teach(l Lesson, answers []Answer) (Lesson, error) {
	var err error
	if l.Animal, err = text.Animal(l.Animal); err != nil {
		return l, err
	}
	if l.Question, err = text.StoredQuestion(l.Question); err != nil {
		return l, err
	}
	l.Teacher = l.Teacher.clean()
	l.At = l.At.UTC().Truncate(time.Second)

	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.RLock()
	s, err := b.k.plan(&l, answers)
	b.mu.RUnlock()
	if err != nil {
		return l, err
	}
	if err := b.store.teach(l, s); err != nil {
		return l, fmt.Errorf("saving the lesson: %w", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if l.NewAnimal {
		b.k.applySplit(s, l)
	}
	b.k.addLesson(l)
	return l, nil
}

// plan checks and completes a lesson. The split is set if its animal is new.
func (k *knowledge) plan(l *Lesson, answers []Answer) (split, error) {
	rival, ok := k.findAnimal(l.Rival)
	if !ok {
		return split{}, ErrMoved
	}
	id, knownAnimal := k.findAnimal(l.Animal)
	_, knownQuestion := k.findQuestion(l.Question)
	l.Rival, l.NewAnimal, l.NewQuestion = k.animals[rival].Name, !knownAnimal, !knownQuestion
	if knownAnimal {
		if id == rival {
			return split{}, ErrMoved
		}
		l.Animal = k.animals[id].Name
		return split{}, nil
	}
	leaf, path := k.place(answers)
	switch {
	case !leaf.isLeaf() || leaf.id != rival:
		return split{}, ErrMoved
	case k.onPath(l.Question, path):
		return split{}, ErrAsked
	}
	return split{path: path, leaf: leaf, animalRow: k.lastRow + 1, leafRow: k.lastRow + 2}, nil
}

func (t Teacher) clean() Teacher { return Teacher{text.Clean(t.ID), text.Clean(t.Name)} }
