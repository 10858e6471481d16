package kb

import (
	"slices"

	"sshgames/internal/text"
)

// Look is [knowledge.Knowledge.Look].
func (b *Base) Look(route Route, limit int) (above []Answer, entries []Entry) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Look(route, limit)
}

// Search is [knowledge.Knowledge.Search].
func (b *Base) Search(query string, limit int) []Entry {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Search(query, limit)
}

// Stats is [knowledge.Knowledge.Stats].
func (b *Base) Stats() Stats {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Stats()
}

// Find looks an animal up by a name without an article. Letter case, spaces, hyphens
// and a plural make no difference, and its other names find it too.
func (b *Base) Find(name string) (Animal, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a := b.k.Find(name); a != nil {
		return a.Value(), true
	}
	return Animal{}, false
}

// OtherNames returns an animal's other names, in order.
func (b *Base) OtherNames(name string) []string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if a := b.k.Find(name); a != nil {
		return a.SortedOtherNames()
	}
	return nil
}

// Lessons returns up to limit lessons, the newest first.
func (b *Base) Lessons(limit int) []Lesson {
	b.mu.RLock()
	defer b.mu.RUnlock()
	newest := []Lesson{}
	for _, l := range slices.Backward(b.k.Lessons[max(len(b.k.Lessons)-limit, 0):]) {
		newest = append(newest, l.Value())
	}
	return newest
}

// Snapshot copies everything. Equal knowledge gives equal snapshots. Games and
// lessons wait while it copies, so beside a busy server [Read] is the better way.
func (b *Base) Snapshot() Snapshot {
	b.mu.RLock()
	s := b.k.Snapshot()
	b.mu.RUnlock()
	return s.Sorted()
}

// Subject returns what the tree is about, which never changes while it is open.
func (b *Base) Subject() text.Subject { return b.subject }
