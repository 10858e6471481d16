package kb

import (
	"math"
	"slices"
)

// A forecast sums, for one question, over the sampled animals that have an entry for it.
type forecast struct{ share, yes, entropy float64 }

// bestQuestion returns the unasked question whose answer says most about the
// animal, and that mutual information in bits. A "not sure" says nothing, so a
// question is worth less the more often it gets one.
func (b *belief) bestQuestion(given replies) (best *question, gain float64) {
	b.forecasts = slices.Grow(b.forecasts[:0], len(b.k.questions))[:len(b.k.questions)]
	b.forecast = b.forecast[:0]
	b.sample(b.foresee)
	for _, index := range b.forecast {
		f, q := b.forecasts[index], b.k.questions[index]
		b.forecasts[index] = forecast{}
		rest, mean := max(1-f.share, 0), q.mean()
		g := (entropy(f.yes+rest*mean) - f.entropy - rest*entropy(mean)) * (1 - q.doubt())
		if g > gain && !q.removed && given.find(index) < 0 {
			best, gain = q, g
		}
	}
	return best, gain
}

// sample calls take for animals that stand for the whole belief, with shares
// that add up to one. It is systematic sampling: evenly spaced marks along the
// weights laid end to end, which needs no randomness. The favourite is taken
// apart from the rest, or at 99% it would leave no marks for the others.
func (b *belief) sample(take func(a *animal, share float64)) {
	take(b.best, b.share(b.best))
	spacing := (b.total - b.weight[b.best.index]) / sampleSize
	if spacing <= 0 {
		return
	}
	reach := spacing / 2
	for i, w := range b.weight {
		if int32(i) == b.best.index {
			continue
		}
		reach += w
		if reach >= spacing {
			marks := math.Floor(reach / spacing)
			reach -= marks * spacing
			take(b.k.animals[i], marks*spacing/b.total)
		}
	}
}

func (b *belief) foresee(a *animal, share float64) {
	if share == 0 {
		return
	}
	for _, s := range a.slots {
		p := b.k.entry(s).chance
		if p == 0 {
			continue
		}
		f := &b.forecasts[s.question]
		if f.share == 0 {
			b.forecast = append(b.forecast, s.question)
		}
		f.share += share
		f.yes += share * p.float()
		f.entropy += share * entropies[int(p)*entropySteps/256]
	}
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
