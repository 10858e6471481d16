package kb

import (
	"slices"
	"unicode/utf8"

	"sshgames/internal/text"
)

// Find looks an animal up by name, in any letter case.
//
// Pre: name has no article. Post: nothing changes.
func (b *Base) Find(name string) (Animal, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if id, ok := b.k.findAnimal(name); ok {
		return b.k.animals[id].Animal, true
	}
	return Animal{}, false
}

// Similar returns the known animal of which name looks like a misspelling.
//
// Pre: name is not known. Post: nothing changes; among equally close animals,
// the one most played is returned.
func (b *Base) Similar(name string) (string, bool) {
	key := text.Key(name)
	b.mu.RLock()
	defer b.mu.RUnlock()
	var best *animal
	var fewest int
	for i := range b.k.animals {
		a := &b.k.animals[i]
		if d := utf8.RuneCountInString(a.key) - utf8.RuneCountInString(key); d > 2 || d < -2 {
			continue
		}
		if slips, ok := text.Misspells(key, a.key); ok && (best == nil || slips < fewest || slips == fewest && a.Games > best.Games) {
			best, fewest = a, slips
		}
	}
	if best == nil {
		return "", false
	}
	return best.Name, true
}

// Stats describes the tree and the games played.
//
// Pre: none. Post: nothing changes.
func (b *Base) Stats() Stats {
	b.mu.RLock()
	defer b.mu.RUnlock()
	k := b.k
	return Stats{
		Animals: len(k.animals), Leaves: int(k.root.leaves), Questions: len(k.questions),
		Depth: int(k.root.height), MeanDepth: float64(k.depthSum) / float64(k.root.leaves),
		Games: k.games, Won: k.won, ShareWon: float64(k.won) / float64(max(k.games, 1)),
	}
}

// Lessons returns up to limit lessons, the newest first.
//
// Pre: limit is not negative. Post: nothing changes.
func (b *Base) Lessons(limit int) []Lesson {
	b.mu.RLock()
	defer b.mu.RUnlock()
	newest := append([]Lesson{}, b.k.lessons[max(len(b.k.lessons)-limit, 0):]...)
	slices.Reverse(newest)
	return newest
}
