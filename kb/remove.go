package kb

import (
	"context"
	"errors"
	"slices"
)

var errNoneLeft = errors.New("that would leave no animal at all")

// RemoveAnimal removes an animal with its leaves, lessons, evidence and other names.
// A question that its lessons brought goes too, unless the tree or another lesson needs it.
func (b *Base) RemoveAnimal(ctx context.Context, name string) error {
	return b.edit(ctx, func(k *knowledge) error {
		a, err := k.toEdit(name)
		if err != nil {
			return err
		}
		r, err := k.planRemoval([]*animal{a}, func(*lesson) bool { return false })
		if err != nil {
			return err
		}
		for _, name := range append(a.sortedOtherNames(), a.name) {
			k.retire(nameDigest(name), successor{})
		}
		r.apply(func(step func(*knowledge)) { step(k) })
		return nil
	})
}

// A removal is what taking out some animals and lessons comes to.
type removal struct {
	animals []*animal
	gone    map[*animal]bool
	lessons []*lesson
	// Of the questions that those lessons brought, some go, and some are still needed.
	questions, needed []*question
}

// planRemoval takes out animals with their lessons, and any other lessons that also picks.
func (k *knowledge) planRemoval(animals []*animal, also func(*lesson) bool) (*removal, error) {
	if len(animals) == len(k.animalByKey) {
		return nil, errNoneLeft
	}
	r := &removal{animals: animals, gone: map[*animal]bool{}}
	for _, a := range animals {
		r.gone[a] = true
	}
	var brought []*question
	uses := map[*question]int{}
	for _, l := range k.lessons {
		if !r.gone[l.animal] && !also(l) {
			continue
		}
		r.lessons = append(r.lessons, l)
		if uses[l.question]++; l.newQuestion && uses[l.question] == 1 {
			brought = append(brought, l.question)
		}
	}
	emptied := r.emptiedNodes()
	stays := func(fork *node) bool { return !emptied[fork.yes] && !emptied[fork.no] }
	for _, q := range brought {
		if q.facts > 0 || q.lessons > uses[q] || slices.ContainsFunc(q.forks, stays) {
			r.needed = append(r.needed, q)
		} else {
			r.questions = append(r.questions, q)
		}
	}
	return r, nil
}

// emptiedNodes returns the nodes under which no leaf will be left.
func (r *removal) emptiedNodes() map[*node]bool {
	emptied := map[*node]bool{}
	for _, a := range r.animals {
		for _, n := range a.leaves {
			emptied[n] = true
			for n.parent != nil && emptied[n.parent.yes] && emptied[n.parent.no] {
				n = n.parent
				emptied[n] = true
			}
		}
	}
	return emptied
}

func (r *removal) apply(step func(func(*knowledge))) {
	step(func(k *knowledge) {
		k.removeLessons(r.lessons)
		r.mendLessons(k)
		for _, a := range r.animals {
			for _, other := range slices.Clone(a.otherNames) {
				k.removeOtherName(other)
			}
		}
	})
	for _, a := range r.animals {
		step(func(k *knowledge) {
			for _, leaf := range slices.Clone(a.leaves) {
				k.prune(leaf)
			}
			k.reparent(a.parent, a.kinds...)
			k.discard(a)
		})
	}
	for _, q := range r.questions {
		step(func(k *knowledge) { k.discardQuestion(q) })
	}
}

// mendLessons cuts the lessons that stay loose from the animals that go. The first
// to use a question that is still needed now counts as having brought it.
func (r *removal) mendLessons(k *knowledge) {
	orphans := map[*question]bool{}
	for _, q := range r.needed {
		orphans[q] = true
	}
	for _, l := range k.lessons {
		if r.gone[l.rival] {
			k.reviseLesson(l, func() { l.rival, l.spelling.rival = nil, "" })
		}
		if len(orphans) > 0 && orphans[l.question] {
			delete(orphans, l.question)
			k.reviseLesson(l, func() { l.newQuestion = true })
		}
	}
}

// discard removes an animal that has no leaves, lessons, kinds or other names left.
func (k *knowledge) discard(a *animal) {
	for _, t := range slices.Backward(slices.Clone(a.tallies)) {
		q := k.questions[t.question]
		k.clearTally(a, q)
		k.discardIfUnused(q)
	}
	a.setParent(nil)
	k.unname(a)
	a.removed = true
	k.unsaved.animals.add(a)
	k.draw(a)
	for _, n := range slices.Concat(a.alike, a.likenedTo) {
		n.searched = basis{} // so that its next update finds another neighbour
		k.outdate(n.animal)
	}
	a.profile, a.doubted = profile{}, nil
}

func (k *knowledge) discardIfUnused(q *question) {
	if q.tallies == 0 && q.lessons == 0 && len(q.forks) == 0 {
		k.discardQuestion(q)
	}
}

// discardQuestion removes a question that no fork or lesson uses, with its evidence.
func (k *knowledge) discardQuestion(q *question) {
	if q.removed {
		return
	}
	for _, e := range q.entries {
		a := k.animals[e.animal]
		if q.tallies > 0 {
			k.clearTally(a, q)
		}
		if s := a.slot(q); s != nil {
			s.chance, s.own = 0, false
		}
	}
	for i := range q.entries {
		q.put(int32(i), 0, len(k.animals))
	}
	q.ownSum, q.ownCount = 0, 0
	k.model.means[q.index] = q.mean()
	k.unword(q)
	q.removed = true
	k.meanings.note(q)
	k.unsaved.questions.add(q)
}
