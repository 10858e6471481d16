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
// takes the lock for reading itself, for one clue at a time, once it has read the clue's words.
func (o *Oracle) Narrow(reading sync.Locker, clues []Clue) (left []Suspect, counts []int) {
	reading.Lock()
	left = slices.Clone(o.Household())
	reading.Unlock()
	counts = []int{len(left)}
	for _, clue := range clues {
		read := lore.Read(clue.Question)
		reading.Lock()
		if out := o.rulesOut(clue, read); slices.ContainsFunc(left, func(s Suspect) bool { return !out(s) }) {
			left = slices.DeleteFunc(left, out)
		}
		reading.Unlock()
		counts = append(counts, len(left))
	}
	return left, counts
}

// rulesOut returns a clue's test of an animal.
func (o *Oracle) rulesOut(c Clue, read lore.Question) func(Suspect) bool {
	missed := o.Exactly(c.Missed)
	if c.Question == "" {
		return func(s Suspect) bool { return s.Animal == missed }
	}
	q := cmp.Or(o.QuestionOnce(c.Question), o.WithGist(c.Question))
	return func(s Suspect) bool {
		var t knowledge.Tally
		if q != nil {
			t = s.Tally(q.Index)
		}
		answer := answerOf[t.Settled]
		if answer != c.Answer && !read.Offer && !Prevails(&t) {
			answer = cmp.Or(s.card.Answer(read), answer)
		}
		return s.Animal == missed || answer != c.Answer && answer != lore.Unknown
	}
}

// Dividers returns at most limit of the tree's questions that split some animals most
// evenly, the best first. One on which people slip counts for less.
func (o *Oracle) Dividers(left []Suspect, limit int) (questions []string) {
	const mostSampled = 256
	splits := make([]struct{ yes, no int16 }, len(o.Questions))
	for i := 0; i < len(left); i += 1 + len(left)/mostSampled {
		for _, t := range left[i].Tallies {
			splits[t.Question].yes += int16(terms.OneIf(t.Settled == terms.Surely))
			splits[t.Question].no += int16(terms.OneIf(t.Settled == terms.SurelyNot))
		}
	}
	type divider struct {
		text string
		gain float64
	}
	var kept []divider
	for i, s := range splits {
		if s.yes > 0 && s.no > 0 {
			falseYes, falseNo := o.Slips(o.Questions[i])
			d := divider{o.Questions[i].Text, float64(s.yes) * float64(s.no) * (1 - falseYes - falseNo)}
			kept = best.Keep(kept, d, limit, func(a, b divider) int { return cmp.Compare(b.gain, a.gain) })
		}
	}
	for _, d := range kept {
		questions = append(questions, d.text)
	}
	return questions
}
