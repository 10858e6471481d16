package knowledge

import (
	"sshgames/kb/terms"
)

// A question's reliability is how often people give the wrong answer to it, or
// none. It begins from an estimate, and is learnt from all animals' games together.
type reliability struct {
	Estimate Estimate
	dissent  dissent
	answers  float64
	NotSure  int
}

// An Estimate has the shares of a [terms.Question]. It is zero if nobody has made one.
type Estimate struct{ falseYes, falseNo, doubt float64 }

// dissent sums over the tallies whose right answer is settled.
type dissent struct{ whereYes, whereNo share }

type share struct{ wrong, all float64 }

// rate is the share of wrong answers, beside an assumed rate that is worth so many.
func (s share) rate(assumed, worth float64) float64 {
	return (s.wrong + assumed*worth) / (s.all + worth)
}

const (
	// usualSlips and usualDoubt hold until this server's players show otherwise.
	usualSlips, usualDoubt = 0.07, 0.02
	crowdWorth             = 200 // answers
	questionWorth          = 30
	// oneAnimalsSay bounds how many answers one animal adds to a question's rates,
	// so that neither the dog nor a wrong fact decides them.
	oneAnimalsSay = 8
)

// noteDissent adds a tally to the sums, or with a sign of -1 takes it out.
func (k *Knowledge) noteDissent(q *Question, t *Tally, sign float64) {
	all := float64(t.Yes) + float64(t.No)
	if all == 0 {
		return
	}
	q.answers += sign * all
	var yes bool
	switch {
	case t.Fact == terms.Surely || t.Fact == terms.SurelyNot:
		yes = t.Fact == terms.Surely
	case t.Fact == terms.NoFact && all >= 3:
		yes = t.Yes > t.No
	default:
		return
	}
	weight := sign * min(1, oneAnimalsSay/all)
	for _, d := range [...]*dissent{&q.dissent, &k.crowd} {
		s, wrong := &d.whereNo, t.Yes
		if yes {
			s, wrong = &d.whereYes, t.No
		}
		s.wrong += weight * float64(wrong)
		s.all += weight * all
	}
}

// Slips returns the chances of a yes where the answer is no, and of the reverse.
func (k *Knowledge) Slips(q *Question) (falseYes, falseNo float64) {
	assumed := q.Estimate
	if assumed == (Estimate{}) {
		assumed.falseYes = k.crowd.whereNo.rate(usualSlips, crowdWorth)
		assumed.falseNo = k.crowd.whereYes.rate(usualSlips, crowdWorth)
	}
	const least, most = 0.01, 0.45
	falseYes = min(max(q.dissent.whereNo.rate(assumed.falseYes, questionWorth), least), most)
	falseNo = min(max(q.dissent.whereYes.rate(assumed.falseNo, questionWorth), least), most)
	return falseYes, falseNo
}

// Doubt is the chance of "not sure".
func (r *reliability) Doubt() float64 {
	heard := share{float64(r.NotSure), r.answers + float64(r.NotSure)}
	return heard.rate(max(r.Estimate.doubt, usualDoubt), questionWorth)
}
