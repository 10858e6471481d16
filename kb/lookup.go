package kb

import (
	"unicode/utf8"

	"sshgames/internal/text"
)

// Find looks an animal up by a name without an article. Letter case, spaces, hyphens
// and a plural make no difference, and its other names find it too.
func (b *Base) Find(name string) (Animal, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a := b.k.find(name); a != nil {
		return a.value(), true
	}
	return Animal{}, false
}

// OtherNames returns an animal's other names, in order.
func (b *Base) OtherNames(name string) []string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a := b.k.find(name); a != nil {
		return a.sortedOtherNames()
	}
	return nil
}

// Similar returns the known animal of which an unknown name looks like a
// misspelling. Among equally close animals, it returns the most popular.
func (b *Base) Similar(name string) (string, bool) {
	key := text.Key(name)
	length, letters := utf8.RuneCountInString(key), text.LettersOf(key)
	b.mu.RLock()
	defer b.mu.RUnlock()
	var best *animal
	var fewest int
	for i, theirs := range b.k.names.letters {
		if !letters.MayMisspell(theirs) {
			continue
		}
		known := b.k.names.keys[i]
		if d := utf8.RuneCountInString(known.key) - length; d > 2 || d < -2 {
			continue
		}
		slips, likely := text.Misspells(key, known.key)
		if !likely {
			continue
		}
		if a := known.means(); a != nil && (best == nil || slips < fewest || slips == fewest && b.k.morePopular(a, best)) {
			best, fewest = a, slips
		}
	}
	if best == nil {
		return "", false
	}
	return best.name, true
}

// morePopular breaks a tie in favour of the older animal.
func (k *knowledge) morePopular(a, than *animal) bool {
	x, y := k.model.priors[a.index].weight, k.model.priors[than.index].weight
	return x > y || x == y && a.index < than.index
}

// Stats describes the tree and the games played.
func (b *Base) Stats() Stats {
	b.mu.RLock()
	defer b.mu.RUnlock()
	k := b.k
	return Stats{
		Animals: len(k.animalByKey), Leaves: int(k.root.leaves), Questions: len(k.questionByKey),
		Depth: int(k.root.height), MeanDepth: float64(k.depthSum) / float64(k.root.leaves),
		Games: k.games, Won: k.won, ShareWon: float64(k.won) / float64(max(k.games, 1)),
	}
}
