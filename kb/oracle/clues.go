package oracle

import (
	"cmp"
	"slices"
	"sync"

	"sshgames/internal/best"
	"sshgames/kb/knowledge"
	"sshgames/kb/lore"
	"sshgames/kb/terms"
)

// A Clue is something that has been said about an animal which is yet to be named: an
// answer, that a guess was wrong, or both.
type Clue struct {
	Question string
	Answer   lore.Answer
	Missed   string
}

var answerOf = [...]lore.Answer{terms.Surely: lore.Yes, terms.SurelyNot: lore.No, terms.Disputed: lore.Sometimes}

// Narrow returns the well-known animals that would have given the same answers, and how many
// there were before each clue and after the last. It passes over a clue that fits none. It
// takes the lock for reading itself, and does not hold it while it asks the cards.
func (o *Oracle) Narrow(reading sync.Locker, clues []Clue) (left []Suspect, counts []int) {
	reading.Lock()
	left = o.Household()
	reading.Unlock()
	counts = []int{len(left)}
	for _, clue := range clues {
		tallies := make([]knowledge.Tally, len(left))
		reading.Lock()
		missed := o.Exactly(clue.Missed)
		q := o.QuestionOnce(clue.Question)
		if q == nil && clue.Question != "" {
			q = o.WithGist(clue.Question)
		}
		if q != nil {
			for i, s := range left {
				tallies[i] = s.Tally(q.Index)
			}
		}
		reading.Unlock()
		var fitting []Suspect
		for i, s := range left {
			if s.Animal != missed && clue.fits(s.card, &tallies[i]) {
				fitting = append(fitting, s)
			}
		}
		if len(fitting) > 0 {
			left = fitting
		}
		counts = append(counts, len(left))
	}
	return left, counts
}

func (c Clue) fits(card *lore.Card, t *knowledge.Tally) bool {
	answer := answerOf[t.Settled]
	if c.Question == "" || answer == c.Answer {
		return true
	}
	if reply := card.Ask(c.Question); !reply.Offer && !Prevails(t) {
		answer = cmp.Or(reply.Answer, answer)
	}
	return answer == c.Answer || answer == lore.Unknown
}

// Dividers returns at most limit of the tree's questions that split some animals most
// evenly, the best first. One on which people slip counts for less.
func (o *Oracle) Dividers(left []Suspect, limit int) (questions []string) {
	const mostSampled = 256
	yes, no := make([]float64, len(o.Questions)), make([]float64, len(o.Questions))
	for i := 0; i < len(left); i += 1 + len(left)/mostSampled {
		for _, t := range left[i].Tallies {
			yes[t.Question] += float64(terms.OneIf(t.Settled == terms.Surely))
			no[t.Question] += float64(terms.OneIf(t.Settled == terms.SurelyNot))
		}
	}
	gain := func(q *knowledge.Question) float64 {
		falseYes, falseNo := o.Slips(q)
		return yes[q.Index] * no[q.Index] * (1 - falseYes - falseNo)
	}
	var kept []*knowledge.Question
	for _, q := range o.Questions {
		if yes[q.Index]*no[q.Index] > 0 {
			kept = best.Keep(kept, q, limit, func(a, b *knowledge.Question) int { return cmp.Compare(gain(b), gain(a)) })
		}
	}
	for _, q := range kept {
		questions = append(questions, q.Text)
	}
	return slices.Clip(questions)
}
