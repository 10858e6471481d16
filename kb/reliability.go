package kb

// A question's reliability is how often people give the wrong answer to it, or
// none. It begins from an estimate, and is learnt from all animals' games together.
type reliability struct {
	estimate estimate
	dissent  dissent
	answers  float64
	notSure  int
}

type estimate struct{ falseYes, falseNo, doubt float64 }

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
func (k *knowledge) noteDissent(q *question, t *tally, sign float64) {
	all := float64(t.yes) + float64(t.no)
	if all == 0 {
		return
	}
	q.answers += sign * all
	var yes bool
	switch {
	case t.fact == Surely || t.fact == SurelyNot:
		yes = t.fact == Surely
	case t.fact == NoFact && all >= 3:
		yes = t.yes > t.no
	default:
		return
	}
	weight := sign * min(1, oneAnimalsSay/all)
	for _, d := range [...]*dissent{&q.dissent, &k.crowd} {
		s, wrong := &d.whereNo, t.yes
		if yes {
			s, wrong = &d.whereYes, t.no
		}
		s.wrong += weight * float64(wrong)
		s.all += weight * all
	}
}

// slips returns the chances of a yes where the answer is no, and of the reverse.
func (k *knowledge) slips(q *question) (falseYes, falseNo float64) {
	assumed := q.estimate
	if assumed == (estimate{}) {
		assumed.falseYes = k.crowd.whereNo.rate(usualSlips, crowdWorth)
		assumed.falseNo = k.crowd.whereYes.rate(usualSlips, crowdWorth)
	}
	const least, most = 0.01, 0.45
	falseYes = clamp(q.dissent.whereNo.rate(assumed.falseYes, questionWorth), least, most)
	falseNo = clamp(q.dissent.whereYes.rate(assumed.falseNo, questionWorth), least, most)
	return falseYes, falseNo
}

// doubt is the chance of "not sure".
func (r *reliability) doubt() float64 {
	heard := share{float64(r.notSure), r.answers + float64(r.notSure)}
	return heard.rate(max(r.estimate.doubt, usualDoubt), questionWorth)
}

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }
