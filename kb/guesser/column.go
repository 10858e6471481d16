package guesser

import (
	"sshgames/kb/knowledge"
)

// A column is one question's part of the model.
type column struct {
	*knowledge.Question
	// The first ownCount entries rest on their animal's own evidence, and the others
	// are taken from similar animals.
	entries          []entry
	ownSum, ownCount int
	// byAnimal repeats the entries' chances if many animals have one, and is otherwise nil.
	// It is an eighth of their size, and every answer of every move reads it or them.
	byAnimal []chance
}

type entry struct {
	animal int32
	chance chance
}

func (c *column) ownEntries() []entry { return c.entries[:c.ownCount] }

// put sets the chance of an entry, in a model of so many animals.
func (c *column) put(index int32, p chance, animals int) {
	// A column gets byAnimal once a third of the animals have an entry. It gives that up,
	// rather than lengthen it, if fewer than a sixth have one.
	const leastEntries, animalsAnEntry = 64, 3
	e := &c.entries[index]
	e.chance = p
	switch {
	case int(e.animal) < len(c.byAnimal):
		c.byAnimal[e.animal] = p
	case animals > 2*animalsAnEntry*len(c.entries):
		c.byAnimal = nil
	case c.byAnimal != nil:
		c.byAnimal = append(c.byAnimal, make([]chance, animals-len(c.byAnimal))...)
		c.byAnimal[e.animal] = p
	case len(c.entries) >= leastEntries && animals <= animalsAnEntry*len(c.entries):
		c.byAnimal = make([]chance, animals)
		for _, e := range c.entries {
			c.byAnimal[e.animal] = e.chance
		}
	}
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
