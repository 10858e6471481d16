package guesser

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A column is one question's part of the model.
type column struct {
	*knowledge.Question
	entries []entry
	// These are over the entries that rest on their animal's own evidence. The others are
	// taken from similar animals.
	ownSum, ownCount int

	// Once many animals have an entry, byAnimal repeats the chances, and ownByAnimal those that are
	// the animals' own. Against has the animals that a no plainly contradicts, and those that a yes does.
	byAnimal, ownByAnimal []chance
	against               [2]bitset
}

type entry struct {
	animal int32
	chance chance
	own    bool
}

// put changes an entry, in a model of so many animals.
func (c *column) put(index int32, p chance, own bool, animals int) {
	const leastEntries, animalsAnEntry = 64, 8
	e := &c.entries[index]
	c.ownSum += int(p)*terms.OneIf(own) - int(e.chance)*terms.OneIf(e.own)
	c.ownCount += terms.OneIf(own) - terms.OneIf(e.own)
	e.chance, e.own = p, own
	switch {
	case c.byAnimal != nil:
		c.repeat(*e)
	case len(c.entries) >= leastEntries && animals <= animalsAnEntry*len(c.entries):
		for _, e := range c.entries {
			c.repeat(e)
		}
	}
}

func (c *column) repeat(e entry) {
	c.byAnimal, c.ownByAnimal = lengthened(c.byAnimal, int(e.animal)+1), lengthened(c.ownByAnimal, int(e.animal)+1)
	c.byAnimal[e.animal], c.ownByAnimal[e.animal] = e.chance, e.chance*chance(terms.OneIf(e.own))
	c.against[0].put(e.animal, e.chance.float() > 1-plainly)
	c.against[1].put(e.animal, e.chance != 0 && e.chance.float() < plainly)
}

// A chance is a probability in 256ths. Zero marks an entry that is not in use.
type chance uint8

func chanceOf(p float64) chance { return chance(clamp(p*256+0.5, 1, 255)) }

func (c chance) float() float64 { return float64(c) / 256 }

const leastMean = 0.02

// mean is the chance of yes for an animal of which nothing is known. Most
// questions are true of few animals.
func (c *column) mean() float64 {
	return clamp((float64(c.ownSum)/256+meanPrior*meanWorth)/(float64(c.ownCount)+meanWorth), leastMean, 1-leastMean)
}

func clamp(x, least, most float64) float64 { return min(max(x, least), most) }
