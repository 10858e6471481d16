package kb

import (
	"context"
	"slices"
)

// MergeAnimals makes two animals one. The duplicate's leaves go, all that was known
// of it passes to the animal to keep, and its name becomes another name for that.
// If both names are one animal's, only its first leaf stays.
func (b *Base) MergeAnimals(ctx context.Context, duplicate, keep string) error {
	return b.edit(ctx, func(k *knowledge) error {
		from, err := k.toEdit(duplicate)
		if err != nil {
			return err
		}
		into, err := k.toEdit(keep)
		if err != nil {
			return err
		}
		leaves := slices.Clone(from.leaves)
		if from == into {
			leaves = inPreorder(leaves)[1:]
		}
		k.foldLeaves(leaves, into)
		if from != into {
			k.absorb(from, into)
		}
		into.searched = basis{}
		k.update(into)
		return nil
	})
}

// foldLeaves removes leaves, and counts the answers that led to them as evidence on into.
func (k *knowledge) foldLeaves(leaves []*node, into *animal) {
	for _, leaf := range leaves {
		for fork, yes := range leaf.above {
			if !fork.isUnasked() {
				k.addCounts(into, fork.question, countsOf(ReplyOf(yes), 1))
			}
		}
	}
	for _, leaf := range leaves {
		k.prune(leaf)
	}
}

// absorb gives all that belongs to an animal without leaves to another, and removes it.
func (k *knowledge) absorb(from, into *animal) {
	k.moveLessons(from, into)
	for _, t := range from.tallies {
		k.amend(into, k.questions[t.question], func(kept *tally) {
			kept.add(t.counts)
			if kept.fact == NoFact {
				kept.fact = t.fact
			}
		})
	}
	addGames(&into.games, &into.guessed, from.games, from.guessed)
	into.confirmed = plus(into.confirmed, from.confirmed)
	into.popularity = max(into.popularity, from.popularity)
	k.unsaved.animals.add(into)
	for _, g := range k.recent {
		if g.animal == from {
			g.animal = into
			k.unsaved.games.add(g)
		}
	}

	if into.isKindOf(from) {
		k.reparent(from.parent, into)
	}
	k.reparent(into, from.kinds...)
	for _, other := range from.otherNames {
		k.pointOtherName(other, into)
	}
	from.otherNames = nil
	for digest, s := range k.retired {
		if s.animal == from {
			k.retire(digest, successor{animal: into})
		}
	}
	k.discard(from)
	if k.find(from.name) == nil {
		k.addOtherName(from.name, into)
	}
}

// moveLessons drops the lessons that would tell an animal from itself, unless one
// is what brought it.
func (k *knowledge) moveLessons(from, into *animal) {
	var pointless []*lesson
	for _, l := range k.lessons {
		if l.animal != from && l.rival != from {
			continue
		}
		k.reviseLesson(l, func() {
			if l.rival == from {
				l.rival, l.spelling.rival = into, ""
			}
			if l.animal == from {
				l.animal, l.spelling.animal, l.newAnimal = into, "", false
			}
		})
		if l.animal == l.rival && !l.newAnimal {
			pointless = append(pointless, l)
		}
	}
	k.removeLessons(pointless)
}
