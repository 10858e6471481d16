package edit

import (
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// MergeAnimals makes two animals one. The duplicate's leaves go, all that was known
// of it passes to the animal to keep, and its name becomes another name for that.
// If both names are one animal's, only its first leaf stays.
func (e Editor) MergeAnimals(duplicate, keep string) error {
	from, err := e.toEdit(duplicate)
	if err != nil {
		return err
	}
	into, err := e.toEdit(keep)
	if err != nil {
		return err
	}
	leaves := slices.Clone(from.Leaves)
	if from == into {
		leaves = knowledge.InPreorder(leaves)[1:]
	}
	e.reversibly(from, into, func(e Editor) {
		e.foldLeaves(leaves, into)
		if from != into {
			e.absorb(from, into)
		}
	})
	e.Model.Reconsider(into)
	return nil
}

// foldLeaves removes leaves, and counts the answers that led to them as evidence on into.
func (e Editor) foldLeaves(leaves []*knowledge.Node, into *knowledge.Animal) {
	for _, leaf := range leaves {
		for fork, yes := range leaf.Asked {
			e.AddCounts(into, fork.Question, knowledge.CountsOf(terms.ReplyOf(yes), 1))
		}
	}
	e.removeLeaves(leaves)
}

// absorb gives all that belongs to an animal without leaves to another, and removes it.
func (e Editor) absorb(from, into *knowledge.Animal) {
	e.moveLessons(from, into)
	for _, t := range from.Tallies {
		e.Amend(into, e.Questions[t.Question], func(kept *knowledge.Tally) {
			kept.Add(t.Counts)
			if kept.Fact == terms.NoFact {
				kept.Fact = t.Fact.Grade() // The ruling was on another animal, which stood elsewhere.
			}
		})
	}
	knowledge.AddGames(&into.Games, &into.Guessed, from.Games, from.Guessed)
	into.Confirmed = knowledge.Plus(into.Confirmed, from.Confirmed)
	into.Popularity = max(into.Popularity, from.Popularity)
	e.Unsaved.Animals.Add(into)
	for _, g := range from.Recent {
		g.Animal, into.Recent = into, append(into.Recent, g)
		e.Unsaved.Games.Add(g)
	}

	if into.IsKindOf(from) {
		e.reparent(from.Parent, into)
	}
	e.reparent(into, from.Kinds...)
	for _, other := range from.OtherNames {
		e.PointOtherName(other, into)
	}
	from.OtherNames = nil
	for digest, s := range e.Retired {
		if s.Animal == from {
			e.Retire(digest, knowledge.Successor{Animal: into})
		}
	}
	e.discard(from)
	if e.Find(from.Name) == nil {
		e.AddOtherName(from.Name, into)
	}
}

// moveLessons drops the lessons that would tell an animal from itself, unless one
// is what brought it.
func (e Editor) moveLessons(from, into *knowledge.Animal) {
	var pointless []*knowledge.Lesson
	for _, l := range e.Lessons {
		if l.Animal != from && l.Rival != from {
			continue
		}
		e.ReviseLesson(l, func() {
			if l.Rival == from {
				l.Rival, l.Spelling.Rival = into, ""
			}
			if l.Animal == from {
				l.Animal, l.Spelling.Animal, l.NewAnimal = into, "", false
			}
		})
		if l.Animal == l.Rival && !l.NewAnimal {
			pointless = append(pointless, l)
		}
	}
	e.unlearn(pointless)
	e.Measure()
}
