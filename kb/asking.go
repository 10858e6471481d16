package kb

import (
	"sync"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
)

// meanings finds questions by what they ask. The first search builds it, so that
// loading a file costs nothing more, and it is kept up to date from then on.
type meanings struct {
	build sync.Once
	index *meaning.Index
}

// byMeaning needs the read lock only.
func (k *knowledge) byMeaning() *meaning.Index {
	m := &k.meanings
	m.build.Do(func() {
		m.index = meaning.NewIndex()
		for _, q := range k.questions {
			m.note(q)
		}
	})
	return m.index
}

// note follows a question that was added, reworded or removed.
func (m *meanings) note(q *question) {
	switch {
	case m.index == nil:
	case q.removed:
		m.index.Remove(q.index)
	default:
		m.index.Put(q.index, q.text)
	}
}

// SameQuestion returns a question that exists and means the same as one that was
// typed: that very question if it exists, or else the one known for most animals.
// It never matches across a negation, an opposite, or another number or noun.
func (b *Base) SameQuestion(typed string) (existing string, ok bool) {
	typed = text.Clean(typed)
	b.mu.RLock()
	defer b.mu.RUnlock()
	if q := b.k.question(typed); q != nil {
		return q.text, true
	}
	var best *question
	for _, index := range b.k.byMeaning().Same(typed) {
		if q := b.k.questions[index]; best == nil || q.ownCount > best.ownCount {
			best = q
		}
	}
	if best == nil {
		return "", false
	}
	return best.text, true
}

// FindQuestions returns at most limit questions that match a few words, the best
// first. The last word may be unfinished, and a slip or a synonym does no harm.
// Questions that are known for many animals are preferred.
func (b *Base) FindQuestions(words string, limit int) []string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	known := func(index int32) int { return b.k.questions[index].ownCount }
	var found []string
	for _, index := range b.k.byMeaning().Find(words, limit, known) {
		found = append(found, b.k.questions[index].text)
	}
	return found
}
