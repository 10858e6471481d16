package oracle

import (
	"slices"
	"sync"

	"sshgames/internal/text/meaning"
	"sshgames/kb/knowledge"
)

// A follower keeps something up to date with the wordings of the questions. It catches up when
// it is used, so that loading a file costs nothing more.
type follower struct {
	sync.Mutex
	questions, reworded int // how many of each it has seen
}

// news returns the questions that were added, reworded or removed since the last call.
func (f *follower) news(k *knowledge.Knowledge) []*knowledge.Question {
	changed := slices.Concat(k.Questions[f.questions:], k.Reworded[f.reworded:])
	f.questions, f.reworded = len(k.Questions), len(k.Reworded)
	return changed
}

type gists struct {
	follower
	sums []uint32
}

// sums returns the checksum of each question's gist. They hold while the knowledge is locked.
func (o *Oracle) sums() []uint32 {
	g := &o.gists
	g.Lock()
	defer g.Unlock()
	g.sums = append(g.sums, make([]uint32, len(o.Questions)-len(g.sums))...)
	for _, q := range g.news(o.Knowledge) {
		g.sums[q.Index] = sumOf(q.Text)
	}
	return g.sums
}

// WithGist returns the oldest question that says just what a wording does, or nil.
func (o *Oracle) WithGist(wording string) *knowledge.Question {
	wanted := sumOf(wording)
	for i, sum := range o.sums() {
		if sum == wanted && !o.Questions[i].Removed {
			return o.Questions[i]
		}
	}
	return nil
}

type meanings struct {
	follower
	index *meaning.Index
}

// search calls find with the index, while it holds reading. Games go on while the index is built.
func (o *Oracle) search(reading sync.Locker, find func(*meaning.Index)) {
	m := &o.meanings
	m.Lock()
	defer m.Unlock()
	if m.index == nil {
		m.index = meaning.NewIndex()
	}
	reading.Lock()
	defer reading.Unlock()
	for changed := m.news(o.Knowledge); len(changed) > 0; changed = m.news(o.Knowledge) {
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
