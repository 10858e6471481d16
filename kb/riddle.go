package kb

import (
	"cmp"

	"sshgames/kb/knowledge"
	"sshgames/kb/oracle"
)

// Portray finds an animal as [Base.Find] does, and describes it. An animal that the tree
// lacks is described by its card, unless a moderator did away with its name.
func (b *Base) Portray(name string) (Portrait, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a := b.k.Find(name); a != nil {
		return b.oracle.Portray(a), true
	}
	card, ok := oracle.FindCard(b.subject, name)
	if _, retired := b.k.RetiredName(name); !ok || retired {
		return Portrait{}, false
	}
	return Portrait{Name: card.Name, CardName: card.Name}, true
}

// Pose returns what a riddle about an animal of the tree needs, all as of one moment.
func (b *Base) Pose(name string) (Portrait, Setting, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.Find(name)
	if a == nil {
		return Portrait{}, Setting{}, false
	}
	return b.oracle.Portray(a), b.oracle.Surround(a), true
}

// IsClass reports whether a name covers many animals, as "bird" does.
func (b *Base) IsClass(name string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.Find(name)
	return a != nil && b.oracle.IsClass(a)
}

// Became returns today's name of the animal that had a name until a moderator changed it, or "".
func (b *Base) Became(name string) string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a, _ := b.k.RetiredName(name); a != nil {
		return a.Name
	}
	return ""
}

// WellKnown returns the animals that a stranger can be expected to name: those with a full
// card, other popular ones, and those that others than their teacher have often played.
func (b *Base) WellKnown() (names []string) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for _, a := range b.oracle.Household() {
		names = append(names, a.Name)
	}
	return names
}

// Narrow returns how many well-known animals there are, and then how many fit up to each clue.
func (b *Base) Narrow(clues []Clue) []int {
	_, counts := b.currentOracle().Narrow(b.mu.RLocker(), clues)
	return counts
}

// Ideas returns at most limit questions that divide the well-known animals which fit the clues.
func (b *Base) Ideas(clues []Clue, limit int) []string {
	o := b.currentOracle()
	left, _ := o.Narrow(b.mu.RLocker(), clues)
	b.mu.RLock()
	defer b.mu.RUnlock()
	return o.Dividers(left, limit)
}

// saying returns the question that says just what a wording does, or nil. It needs mu.
func (b *Base) saying(wording string) *knowledge.Question {
	return cmp.Or(b.oracle.WithGist(wording), b.k.Question(wording))
}
