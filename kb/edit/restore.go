package edit

import (
	"cmp"
	"fmt"
	"net/netip"
	"slices"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// reversibly removes an animal, or merges it into another, and keeps what [Editor.Restore] needs.
func (e Editor) reversibly(a, into *knowledge.Animal, change func(Editor)) {
	r := &terms.Removal{At: time.Now().UTC().Truncate(time.Second), Animal: notesOf(a), OtherNames: a.SortedOtherNames()}
	for _, kind := range a.Kinds {
		r.Kinds = append(r.Kinds, kind.Name)
	}
	var lessons []*knowledge.Lesson
	if a != into {
		lessons = slices.DeleteFunc(slices.Clone(e.Lessons), func(l *knowledge.Lesson) bool { return l.Animal != a && l.Rival != a })
	}
	for _, l := range lessons {
		kept := terms.RemovedLesson{Lesson: l.Value(), Row: l.Row}
		kept.Address = netip.Addr{}
		r.Lessons = append(r.Lessons, kept)
	}
	var before knowledge.Animal
	if into != nil {
		r.Into, before.Tallies = notesOf(into), slices.Clone(into.Tallies)
	}
	e.record = r
	change(e)
	for i, l := range lessons {
		r.Lessons[i].Gone = l.Removed
	}
	for i := 0; into != nil && i < len(into.Tallies); i++ {
		t := into.Tallies[i]
		was := before.Tally(t.Question)
		gain := knowledge.Tally{Question: t.Question, Counts: t.Counts}
		if gain.Add(negative(was.Counts)); was.Fact == terms.NoFact {
			gain.Fact = t.Fact
		}
		r.Gained = e.withEvidence(r.Gained, into, gain)
	}
	if len(r.Leaves) > 0 {
		e.AddRemoval(e.NextRow(), *r)
	}
}

func notesOf(a *knowledge.Animal) terms.Animal {
	notes := a.Value()
	notes.Teacher = terms.Teacher{}
	return notes
}

func negative(c knowledge.Counts) knowledge.Counts {
	return knowledge.Counts{Yes: -c.Yes, No: -c.No, Probably: -c.Probably, ProbablyNot: -c.ProbablyNot}
}

func countsIn(e terms.Evidence) knowledge.Counts {
	return knowledge.Counts{Yes: int32(e.Yes), No: int32(e.No), Probably: int32(e.Probably), ProbablyNot: int32(e.ProbablyNot)}
}

func (e Editor) withEvidence(list []terms.Evidence, a *knowledge.Animal, t knowledge.Tally) []terms.Evidence {
	if t.Fact == terms.NoFact && t.Counts == (knowledge.Counts{}) {
		return list
	}
	return append(list, terms.Evidence{
		Animal: a.Name, Question: e.Questions[t.Question].Text, Fact: t.Fact,
		Yes: int(t.Yes), No: int(t.No), Probably: int(t.Probably), ProbablyNot: int(t.ProbablyNot),
	})
}

// clearTally is the knowledge's, and notes what goes.
func (e Editor) clearTally(a *knowledge.Animal, q *knowledge.Question) {
	if e.record != nil {
		e.record.Evidence = e.withEvidence(e.record.Evidence, a, a.Tally(q.Index))
	}
	e.ClearTally(a, q)
}

// prune is the knowledge's, and notes where the leaf stood.
func (e Editor) prune(leaf *knowledge.Node) {
	if e.record != nil {
		place := terms.RemovedLeaf{Path: pathOf(leaf)}
		for _, a := range leaf.Parent.Branch(leaf.Parent.No == leaf).Animals() {
			place.Beside = append(place.Beside, a.Name)
		}
		e.record.Leaves = append(e.record.Leaves, place)
	}
	e.Prune(leaf)
}

// once returns the animal that has or had a name, or nil.
func (e Editor) once(name string) *knowledge.Animal {
	renamed, _ := e.RetiredName(name)
	return cmp.Or(e.Exactly(name), renamed, e.Find(name))
}

// removalsOf returns at least one, the oldest first.
func (e Editor) removalsOf(name string) ([]*knowledge.Removal, error) {
	found := slices.DeleteFunc(slices.Clone(e.Removals), func(r *knowledge.Removal) bool { return !text.Same(r.Animal.Name, name) })
	if len(found) == 0 {
		return nil, unknownError{fmt.Errorf("no %q was removed or merged in the last %d days", name, terms.RemovalsKept/(24*time.Hour))}
	}
	return found, nil
}

// Purge makes an animal's removals and merges final.
func (e Editor) Purge(name string) error {
	removals, err := e.removalsOf(name)
	for _, r := range removals {
		e.DropRemoval(r)
	}
	return err
}

// Restore takes back the latest removal or merge of an animal. What was taught since stays.
func (e Editor) Restore(name string) (Filing, error) {
	removals, err := e.removalsOf(name)
	if err != nil {
		return Filing{}, err
	}
	r := removals[len(removals)-1]
	a, into := e.Exactly(name), e.once(r.Into.Name)
	switch {
	case r.Into.Name == r.Animal.Name: // only leaves went
		if a = into; a == nil {
			return Filing{}, fmt.Errorf("%q is not in the tree", name)
		}
	case a != nil:
		return Filing{}, fmt.Errorf("%q has been taught again; rename that one first", a.Name)
	default:
		a = e.revive(r, into)
	}
	e.restoreEvidence(r, into)
	e.restoreLessons(r, a, into)
	for _, place := range slices.Backward(r.Leaves) {
		e.restoreLeaf(a, place)
	}
	e.Model.Reconsider(a)
	e.DropRemoval(r)
	return Filing{Lacks: e.lacks(a)}, nil
}

// revive adds an animal with its names, kinds and games, which it takes from any that it was merged into.
func (e Editor) revive(r *knowledge.Removal, into *knowledge.Animal) *knowledge.Animal {
	was := r.Animal
	if other := e.OtherName(was.Name); other != nil {
		e.RemoveOtherName(other)
	}
	a := e.AddAnimal(knowledge.NewAnimal(was.Name, e.NextRow()))
	a.Games, a.Guessed, a.Confirmed, a.Popularity = was.Games, was.Guessed, was.Confirmed, was.Popularity
	e.Model.Grow()
	for _, name := range r.OtherNames {
		if other := e.OtherName(name); other != nil && other.Animal == into {
			e.RemoveOtherName(other)
		}
		if e.Exactly(name) == nil {
			e.AddOtherName(name, a)
		}
	}
	e.reparent(e.once(was.KindOf), a)
	for _, name := range r.Kinds {
		if kind := e.once(name); kind != nil && (kind.Parent == into || kind.Parent == a.Parent) && !a.IsKindOf(kind) {
			e.reparent(a, kind)
		}
	}
	if _, retired := e.RetiredName(a.Name); retired {
		e.Retire(terms.NameDigest(a.Name), knowledge.Successor{Animal: a})
	}
	if into != nil {
		knowledge.AddGames(&into.Games, &into.Guessed, -was.Games, -was.Guessed)
		into.Confirmed, into.Popularity = knowledge.Plus(into.Confirmed, -was.Confirmed), r.Into.Popularity
		e.Unsaved.Animals.Add(into)
	}
	return a
}

func (e Editor) restoreEvidence(r *knowledge.Removal, into *knowledge.Animal) {
	for _, gain := range r.Gained {
		if q := e.QuestionOnce(gain.Question); q != nil && into != nil {
			e.Amend(into, q, func(t *knowledge.Tally) {
				if t.Add(negative(countsIn(gain))); t.Fact == gain.Fact {
					t.Fact = terms.NoFact
				}
			})
			e.Model.Outdate(into)
		}
	}
	for _, lost := range r.Evidence {
		if a := e.once(lost.Animal); a != nil {
			e.Amend(a, e.intern(lost.Question), func(t *knowledge.Tally) {
				t.Add(countsIn(lost))
				t.Fact = cmp.Or(t.Fact, lost.Fact)
			})
			e.Model.Outdate(a)
		}
	}
}

func (e Editor) restoreLessons(r *knowledge.Removal, a, into *knowledge.Animal) {
	// standIn is what the removal put in a lesson in place of an animal.
	standIn := func(was *knowledge.Animal) *knowledge.Animal {
		if was == a {
			return into
		}
		return was
	}
	for _, was := range r.Lessons {
		animal, rival := e.once(was.Animal), e.once(was.Rival)
		if animal == nil {
			continue
		}
		q := e.QuestionOnce(was.Question)
		i := slices.IndexFunc(e.Lessons, func(l *knowledge.Lesson) bool {
			return l.Question == q && l.At == was.At.Unix() && l.Teacher == was.Teacher && l.Animal == standIn(animal) && l.Rival == standIn(rival)
		})
		switch {
		case was.Gone:
			q = e.intern(was.Question)
			if was.Animal, was.Question, was.Rival = animal.Name, q.Text, ""; rival != nil {
				was.Rival = rival.Name
			}
			l := knowledge.NewLesson(was.Lesson, animal, rival, q, cmp.Or(was.Row, e.NextRow()))
			e.AddLesson(l)
			e.Unsaved.Lessons.Add(l)
		case i >= 0:
			l := e.Lessons[i]
			e.ReviseLesson(l, func() { l.Animal, l.Rival, l.NewAnimal, l.NewQuestion = animal, rival, was.NewAnimal, was.NewQuestion })
		}
		e.Model.Outdate(slices.DeleteFunc([]*knowledge.Animal{animal, rival, into}, func(x *knowledge.Animal) bool { return x == nil })...)
	}
	slices.SortFunc(e.Lessons, func(x, y *knowledge.Lesson) int { return cmp.Compare(x.Row, y.Row) })
	e.Measure()
}

// restoreLeaf puts a leaf's fork back, if it is still true of all that would stand under it.
func (e Editor) restoreLeaf(a *knowledge.Animal, place terms.RemovedLeaf) {
	own := place.Path[0]
	above, yes := map[*knowledge.Question]bool{}, own.Reply == terms.Yes
	for _, step := range place.Path[1:] {
		above[e.QuestionOnce(step.Question)] = step.Reply == terms.Yes
	}
	beside := map[*knowledge.Animal]bool{}
	for _, name := range place.Beside {
		beside[e.once(name)] = true
	}
	n := e.Root
	for !n.IsLeaf() {
		branch, passed := above[n.Question]
		if !passed {
			break
		}
		n = n.Branch(branch)
	}
	q, byName := e.intern(own.Question), yes && (own.Question == knowledge.Naming(a.Name) || own.Question == e.Subject.ThinkingOf(a.Name))
	differs := func(other *knowledge.Animal) bool {
		theirs, known := said(other, q)
		return beside[other] && !other.Tally(q.Index).Fact.IsRuling() || known && theirs != yes
	}
	switch {
	case byName || !n.IsUnder(q) && a.Tally(q.Index).Fact != terms.Ruling(!yes) && every(n, differs):
		e.insert(a, n, q, yes)
	case len(a.Leaves) > 0 || knowledge.IsBatch(q.Text):
		e.discardIfUnused(q)
	default:
		e.keepAnswer(a, q, yes)
	}
	if len(a.Leaves) == 0 {
		e.file(a, n)
	}
}
