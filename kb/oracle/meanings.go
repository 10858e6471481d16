package oracle

import (
	"slices"
	"sync"

	"sshgames/internal/text/meaning"
	"sshgames/kb/knowledge"
)

// meanings finds questions by what they ask. Each search first brings it up to date, so
// that loading a file costs nothing more.
type meanings struct {
	mu                  sync.Mutex
	index               *meaning.Index
	questions, reworded int // how many of each it has seen
}

// search calls find with the index, while it holds reading. Games go on while the index is built.
func (o *Oracle) search(reading sync.Locker, find func(*meaning.Index)) {
	m := &o.meanings
	m.mu.Lock()
	defer m.mu.Unlock()
	if m.index == nil {
		m.index = meaning.NewIndex()
	}
	reading.Lock()
	defer reading.Unlock()
	for m.questions < len(o.Questions) || m.reworded < len(o.Reworded) {
		changed := slices.Concat(o.Questions[m.questions:], o.Reworded[m.reworded:])
		m.questions, m.reworded = len(o.Questions), len(o.Reworded)
		texts := make([]string, len(changed))
		for i, q := range changed {
			if !q.Removed && !knowledge.IsBatch(q.Text) {
				texts[i] = q.Text
			}
		}
		reading.Unlock()
		for i, q := range changed {
			m.index.Put(q.Index, texts[i])
		}
		reading.Lock()
	}
	find(m.index)
}

func (o *Oracle) knownFor(question int32) int { return o.model.Known(o.Questions[question]) }

// SameQuestion returns the question that means the same as a typed one. It takes the
// lock for reading the knowledge itself.
func (o *Oracle) SameQuestion(reading sync.Locker, typed string) (existing string, ok bool) {
	o.search(reading, func(index *meaning.Index) {
		if q := o.Question(typed); q != nil {
			existing = q.Text
		} else if same := index.Same(typed); len(same) > 0 {
			existing = o.Questions[slices.MaxFunc(same, func(x, y int32) int { return o.knownFor(x) - o.knownFor(y) })].Text
		}
	})
	return existing, existing != ""
}

// FindQuestions returns the questions that best match a few words. It takes the lock too.
func (o *Oracle) FindQuestions(reading sync.Locker, words string, limit int) (found []string) {
	o.search(reading, func(index *meaning.Index) {
		for _, q := range index.Find(words, limit, o.knownFor) {
			found = append(found, o.Questions[q].Text)
		}
	})
	return found
}
