package edit

import (
	"errors"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

var errNoneLeft = errors.New("that would leave the tree empty")

// RemoveAnimal removes an animal with its leaves, lessons, evidence and other names.
// A question that its lessons brought goes too, unless the tree or another lesson needs it.
func (e Editor) RemoveAnimal(name string) error {
	a, err := e.toEdit(name)
	if err != nil {
		return err
	}
	r, err := e.planRemoval([]*knowledge.Animal{a}, func(*knowledge.Lesson) bool { return false })
	if err != nil {
		return err
	}
	for _, name := range append(a.SortedOtherNames(), a.Name) {
		e.Retire(terms.NameDigest(name), knowledge.Successor{})
	}
	e.reversibly(a, nil, func(e Editor) { e.remove(r, func(do func()) { do() }) })
	return nil
}

// A removal is what taking out some animals and lessons comes to.
type removal struct {
	animals []*knowledge.Animal
	gone    map[*knowledge.Animal]bool
	lessons []*knowledge.Lesson
	// Of the questions that those lessons brought, some go, and some are still needed.
	questions, needed []*knowledge.Question
}

// planRemoval plans to take out animals with their lessons, and each other lesson for which also is true.
func (e Editor) planRemoval(animals []*knowledge.Animal, also func(*knowledge.Lesson) bool) (*removal, error) {
	if len(animals) == len(e.AnimalByKey) {
		return nil, errNoneLeft
	}
	r := &removal{animals: animals, gone: map[*knowledge.Animal]bool{}}
	for _, a := range animals {
		r.gone[a] = true
	}
	var brought []*knowledge.Question
	uses := map[*knowledge.Question]int{}
	for _, l := range e.Lessons {
		if !r.gone[l.Animal] && !also(l) {
			continue
		}
		r.lessons = append(r.lessons, l)
		if uses[l.Question]++; l.NewQuestion && uses[l.Question] == 1 {
			brought = append(brought, l.Question)
		}
	}
	emptied := r.emptiedNodes()
	stays := func(fork *knowledge.Node) bool { return !emptied[fork.Yes] && !emptied[fork.No] }
	for _, q := range brought {
		if q.Facts > 0 || q.Lessons > uses[q] || slices.ContainsFunc(q.Forks, stays) {
			r.needed = append(r.needed, q)
		} else {
			r.questions = append(r.questions, q)
		}
	}
	return r, nil
}

// emptiedNodes returns the nodes under which no leaf will be left.
func (r *removal) emptiedNodes() map[*knowledge.Node]bool {
	emptied := map[*knowledge.Node]bool{}
	for _, a := range r.animals {
		for _, n := range a.Leaves {
			emptied[n] = true
			for n.Parent != nil && emptied[n.Parent.Yes] && emptied[n.Parent.No] {
				n = n.Parent
				emptied[n] = true
			}
		}
	}
	return emptied
}

func (e Editor) remove(r *removal, step func(func())) {
	step(func() {
		e.unlearn(r.lessons)
		e.mendLessons(r)
		e.Measure()
		for _, a := range r.animals {
			for _, other := range slices.Clone(a.OtherNames) {
				e.RemoveOtherName(other)
			}
		}
	})
	for _, a := range r.animals {
		step(func() {
			e.removeLeaves(a.Leaves)
			e.reparent(a.Parent, a.Kinds...)
			e.discard(a)
		})
	}
	for _, q := range r.questions {
		step(func() { e.discardQuestion(q) })
	}
}

// mendLessons takes the animals that go out of the lessons that stay. The first
// to use a question that is still needed now counts as having brought it.
func (e Editor) mendLessons(r *removal) {
	orphans := map[*knowledge.Question]bool{}
	for _, q := range r.needed {
		orphans[q] = true
	}
	for _, l := range e.Lessons {
		if r.gone[l.Rival] {
			e.ReviseLesson(l, func() { l.Rival, l.Spelling.Rival = nil, "" })
		}
		if len(orphans) > 0 && orphans[l.Question] {
			delete(orphans, l.Question)
			e.ReviseLesson(l, func() { l.NewQuestion = true })
		}
	}
}

// discard removes an animal that has no leaves, lessons, kinds or other names left.
func (e Editor) discard(a *knowledge.Animal) {
	for _, t := range slices.Backward(slices.Clone(a.Tallies)) {
		q := e.Questions[t.Question]
		e.clearTally(a, q)
		e.discardIfUnused(q)
	}
	e.DropAnimal(a)
	e.Model.DropAnimal(a)
}

func (e Editor) removeLeaves(leaves []*knowledge.Node) {
	for _, leaf := range slices.Clone(leaves) {
		q := leaf.Parent.Question
		e.prune(leaf)
		e.discardIfUnused(q)
	}
}

func (e Editor) unlearn(lessons []*knowledge.Lesson) {
	e.RemoveLessons(lessons)
	for _, l := range lessons {
		e.Model.Outdate(l.Animal)
		if l.Rival != nil {
			e.Model.Outdate(l.Rival)
		}
	}
}

func (e Editor) discardIfUnused(q *knowledge.Question) {
	if q.Tallies == 0 && q.Lessons == 0 && len(q.Forks) == 0 {
		e.discardQuestion(q)
	}
}

// discardQuestion removes a question that no fork or lesson uses, with its evidence.
func (e Editor) discardQuestion(q *knowledge.Question) {
	if q.Removed {
		return
	}
	for _, a := range e.Model.DropQuestion(q) {
		if q.Tallies > 0 {
			e.clearTally(a, q)
		}
	}
	e.DropQuestion(q)
}
