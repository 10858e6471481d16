package kb

import (
	"sync"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
)

// meanings finds questions by what they ask. The first search builds it, so that
// loading a file costs nothing more, and it is kept up to date from then on.
type meanings struct {
	build    sync.Once
	index    *meaning.Index
	building bool
	missed   []*question // that changed meanwhile
}

// indexed returns the knowledge with its meanings built. Games go on while they
// are, so the caller must not hold mu.
func (b *Base) indexed() *knowledge {
	b.mu.RLock()
	k := b.k
	b.mu.RUnlock()
	m := &k.meanings
	m.build.Do(func() {
		b.mu.Lock()
		m.building = true
		texts := make([]string, len(k.questions))
		for i, q := range k.questions {
			if !q.removed {
				texts[i] = q.text
			}
		}
		b.mu.Unlock()

		index := meaning.NewIndex()
		for i, wording := range texts {
			index.Put(int32(i), wording)
		}

		b.mu.Lock()
		defer b.mu.Unlock()
		m.index, m.building = index, false
		for _, q := range m.missed {
			m.note(q)
		}
		m.missed = nil
	})
	return k
}

// note follows a question that was added, reworded or removed.
func (m *meanings) note(q *question) {
	switch {
	case m.building:
		m.missed = append(m.missed, q)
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
	k := b.indexed()
	b.mu.RLock()
	defer b.mu.RUnlock()
	if q := k.question(typed); q != nil {
		return q.text, true
	}
	var best *question
	for _, index := range k.meanings.index.Same(typed) {
		if q := k.questions[index]; best == nil || q.ownCount > best.ownCount {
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
	k := b.indexed()
	b.mu.RLock()
	defer b.mu.RUnlock()
	known := func(index int32) int { return k.questions[index].ownCount }
	var found []string
	for _, index := range k.meanings.index.Find(words, limit, known) {
		found = append(found, k.questions[index].text)
	}
	return found
}
