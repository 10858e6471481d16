package kb

import (
	"slices"

	"sshgames/internal/text"
)

// HasWordlessQuestion reports whether some question is only punctuation, which no
// player can answer. No lesson can teach one, but a [Snapshot] can bring one.
func (b *Base) HasWordlessQuestion() bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return slices.ContainsFunc(b.k.questions, func(q *question) bool { return !q.removed && text.Wordless(q.text) })
}
