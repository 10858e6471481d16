package guesser

import (
	"math"

	"sshgames/kb/knowledge"
)

// A forecast holds three sums for one question, over the marks of the sample that fell
// on animals with an entry for it: of the marks, their chances and their entropies.
// They lie side by side in one word, so that an entry costs a single addition.
type forecast uint64

const (
	marksBits, chancesBits = 8, 16
	entropyUnit            = 1 << 30
	// favoured marks a question for which the favourite has a slot.
	favoured forecast = 1 << 63

	_ = uint8(sampleSize + 1) // Each sum must fit in its bits.
)

func (f forecast) marks() float64   { return float64(uint8(f)) }
func (f forecast) yes() float64     { return float64(uint16(f>>marksBits)) / 256 }
func (f forecast) entropy() float64 { return float64(int64(f>>(marksBits+chancesBits))) / entropyUnit }

// oneMark holds the forecast of a single mark at each chance.
var oneMark = func() (table [256]forecast) {
	for c := 1; c < len(table); c++ {
		bits := forecast(entropy(chance(c).float()) * entropyUnit)
		table[c] = 1 | forecast(c)<<marksBits | bits<<(marksBits+chancesBits)
	}
	return table
}()

// No question can gain more than mostBits times the share of the animals with an entry.
var mostBits = -math.Log2(leastMean)

// bestQuestion returns the unasked question whose answer says most about the
// animal, and that mutual information in bits. A "not sure" says nothing, so a
// question is worth less the more often it gets one.
func (b *belief) bestQuestion(given knowledge.Replies) (best *column, gain float64) {
	b.forecasts = lengthened(b.forecasts, len(b.m.questions))
	mark := b.sample()
	lead, slots := b.share(b.best.Animal), b.best.slots
	for _, s := range slots {
		b.forecasts[s.question] |= favoured
	}
	for i, f := range b.forecasts {
		if f == 0 {
			continue
		}
		b.forecasts[i] = 0
		var favourite chance
		if f&favoured != 0 {
			favourite, slots, f = slots[0].chance, slots[1:], f&^favoured
		}
		share := mark * f.marks()
		if favourite != 0 {
			share += lead
		}
		if share*mostBits <= gain {
			continue
		}
		rest, mean := max(1-share, 0), b.m.questions[i].mean()
		yes := mark*f.yes() + lead*favourite.float() + rest*mean
		noise := mark*f.entropy() + lead*entropy(favourite.float()) + rest*entropy(mean)
		g := entropy(yes) - noise
		if g <= gain {
			continue
		}
		q := b.m.questions[i]
		g *= 1 - q.Doubt()
		if g > gain && !q.Removed && given.Find(q.Index) < 0 {
			best, gain = q, g
		}
	}
	return best, gain
}

// sample fills the forecasts from animals that stand for all but the favourite, and
// returns the share of one mark. It is systematic sampling: evenly spaced marks along
// the weights laid end to end, which needs no randomness. The favourite is taken apart
// from the rest, or at 99% it would leave no marks for the others.
func (b *belief) sample() (mark float64) {
	favourite := int(b.best.Index)
	spacing := (b.total - b.weight[favourite]) / sampleSize
	if spacing <= 0 {
		return 0
	}
	type marked struct {
		slots []slot
		marks forecast
	}
	sample := make([]marked, 0, sampleSize) // taken whole before it is read, so that its waits for memory overlap
	reach, unused := spacing/2, sampleSize
	for _, i := range b.left {
		if i == favourite {
			continue
		}
		reach += b.weight[i]
		if reach >= spacing && unused > 0 {
			// Beside an overwhelming favourite, rounding may make the spacing too small.
			marks := min(math.Floor(reach/spacing), unused)
			reach, unused = reach-marks*spacing, unused-marks
			sample = append(sample, marked{b.m.animals[i].slots, forecast(marks)})
		}
	}
	forecasts := b.forecasts
	for _, animal := range sample {
		for _, s := range animal.slots {
			forecasts[s.question] += animal.marks * oneMark[s.chance]
		}
	}
	return spacing / b.total
}

const entropySteps = 1024

var entropies = func() (table [entropySteps + 2]float64) {
	for i := 1; i < entropySteps; i++ {
		p := float64(i) / entropySteps
		table[i] = -p*math.Log2(p) - (1-p)*math.Log2(1-p)
	}
	return table
}()

// entropy is the binary entropy of p in bits, interpolated from a table.
func entropy(p float64) float64 {
	x := min(p, 1) * entropySteps
	i := int(x)
	return entropies[i] + (x-float64(i))*(entropies[i+1]-entropies[i])
}
