package kb

import "math"

const (
	// priorWeight is how many answers a question's mean is worth beside a cell's own.
	priorWeight = 0.6
	// slipShare is the part of the crowd's dissent that is put down to slips, which
	// can happen on any question, rather than to doubt about particular ones.
	slipShare = 0.9
	// confusable is the overlap above which two animals need a question of their own.
	confusable = 0.45
)

// slip is the least chance of any answer. It follows how often this crowd goes
// against its own settled opinions, so a careless crowd is believed less.
func (k *knowledge) slip() float64 {
	const least, assumed, worth = 0.02, 0.06, 200
	return max(least, slipShare*(float64(k.dissent)+assumed*worth)/(float64(k.settled)+worth))
}

func clamp(p, slip float64) float64 {
	switch {
	case p < slip:
		return slip
	case p > 1-slip:
		return 1 - slip
	}
	return p
}

// mean is the chance of yes for an animal that nobody was asked q about.
func (q *question) mean(slip float64) float64 {
	return clamp((q.yesSum+1)/float64(len(q.cells)+2), slip)
}

// chance is the chance that a player says yes, given the question's mean.
func (c *cell) chance(mean, slip float64) float64 {
	yes, no := c.counts()
	return clamp((yes+priorWeight*mean)/(yes+no+priorWeight), slip)
}

// overlap is the Bhattacharyya coefficient of two animals' answers: 1 if players
// answer alike for both, and towards 0 the more surely they differ.
func (k *knowledge) overlap(a, b int32) float64 {
	overlap, slip := 1.0, k.slip()
	for _, ref := range k.animals[a].cells {
		if other := k.cell(b, ref.question); other != nil {
			q := &k.questions[ref.question]
			p, r := q.cells[ref.index].chance(q.mean(slip), slip), other.chance(q.mean(slip), slip)
			// Differences of degree are mostly the noise of small counts.
			if (p > 0.5) != (r > 0.5) {
				overlap *= math.Sqrt(p*r) + math.Sqrt((1-p)*(1-r))
			}
		}
	}
	return overlap
}

// Confuses reports whether the evidence is too weak to tell two animals apart.
//
// Pre: none. Post: nothing changes; it is false unless both are known and differ.
func (b *Base) Confuses(name, other string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	x, knownX := b.k.findAnimal(name)
	y, knownY := b.k.findAnimal(other)
	return knownX && knownY && x != y && b.k.overlap(x, y) > confusable
}

// Disputes returns the evidence on each answer that most others gave differently.
//
// Pre: the game has not been recorded yet. Post: nothing changes; the result
// is in the order of answers, and counts what teachers said too.
func (b *Base) Disputes(name string, answers []Answer) []Evidence {
	b.mu.RLock()
	defer b.mu.RUnlock()
	id, known := b.k.findAnimal(name)
	if !known {
		return nil
	}
	var disputes []Evidence
	for _, a := range answers {
		question, ok := b.k.findQuestion(a.Question)
		if !ok {
			continue
		}
		if c := b.k.cell(id, question); c != nil {
			if yes, no := c.counts(); a.Reply == No && yes > no || a.Reply == Yes && no > yes {
				disputes = append(disputes, Evidence{b.k.animals[id].Name, a.Question, int(yes), int(no)})
			}
		}
	}
	return disputes
}
