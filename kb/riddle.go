package kb

// Portray finds an animal as [Base.Find] does, and describes it.
func (b *Base) Portray(name string) (Portrait, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.Find(name)
	if a == nil {
		return Portrait{}, false
	}
	return b.oracle.Portray(a), true
}

// WellKnown returns the animals that a stranger can be expected to name: the popular
// ones that are not mere kinds of another, and those that others than their teacher
// have often played.
func (b *Base) WellKnown() (names []string) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for _, a := range b.oracle.Household() {
		names = append(names, a.Name)
	}
	return names
}

// Glossary returns the glossary for a riddle that begins now.
func (b *Base) Glossary() *Glossary {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.oracle.Glossary()
}

// Narrow is [oracle.Oracle.Narrow].
func (b *Base) Narrow(clues []Clue) []int {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.oracle.Narrow(clues)
}

// Ideas is [oracle.Oracle.Ideas].
func (b *Base) Ideas(g *Glossary, clues []Clue, limit int) (ideas []string) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.oracle.Ideas(g, clues, limit)
}

// Pose is [oracle.Oracle.Pose].
func (b *Base) Pose(name string) (Portrait, Setting, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.oracle.Pose(name)
}
