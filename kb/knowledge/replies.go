package knowledge

import (
	"slices"

	"sshgames/kb/terms"
)

// Replies is a game's answers to known questions, in the order given.
type Replies []Answer

// An Answer is a reply to the question of an index.
type Answer struct {
	Question int32
	terms.Reply
}

// Replies passes over unknown questions. A later answer replaces an earlier one.
func (k *Knowledge) Replies(answers []terms.Answer) Replies {
	given := make(Replies, 0, len(answers)+1)
	for _, a := range answers {
		if q := k.Question(a.Question); q != nil && a.Reply.IsAnswer() {
			given = given.With(q, a.Reply)
		}
	}
	return given
}

// With adds a reply, or replaces the earlier one in place.
func (given Replies) With(q *Question, r terms.Reply) Replies {
	if i := given.Find(q.Index); i >= 0 {
		given[i].Reply = r
		return given
	}
	return append(given, Answer{q.Index, r})
}

// Find returns the position of a question, or -1.
func (given Replies) Find(question int32) int {
	return slices.IndexFunc(given, func(r Answer) bool { return r.Question == question })
}

// To returns the reply to q, and whether there is one.
func (given Replies) To(q *Question) (terms.Reply, bool) {
	if i := given.Find(q.Index); i >= 0 {
		return given[i].Reply, true
	}
	return terms.NotSure, false
}
