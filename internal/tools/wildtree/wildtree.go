// Package wildtree makes large trees for tests and benchmarks, shaped like one
// that the public has taught for years: lopsided, with a third as many names as
// leaves, and with questions that repeat, sometimes on one path.
package wildtree

import (
	"fmt"
	"math"
	"math/rand/v2"

	"sshgames/kb"
)

// Grow returns a tree in preorder. With 10,000 leaves it has about 3,170 names,
// 7,100 different questions and a mean depth of 20. It is the same every time.
func Grow(leaves int) []kb.Step {
	rng := rand.New(rand.NewPCG(1, uint64(leaves)))
	names := texts(rng, "beast %d", leaves, leaves*317/1000)
	questions := texts(rng, "Does it have trait %d?", leaves-1, leaves*71/100)

	tree := make([]kb.Step, 0, 2*leaves)
	var grow func(n int)
	grow = func(n int) {
		if n == 1 {
			tree, names = append(tree, kb.Step{Animal: names[0]}), names[1:]
			return
		}
		tree, questions = append(tree, kb.Step{Question: questions[0]}), questions[1:]
		yes := 1 + int(float64(n-1)*math.Pow(rng.Float64(), 1.7))
		grow(yes)
		grow(n - yes)
	}
	grow(leaves)
	return tree
}

// texts returns n shuffled texts with so many different ones, a few of them common.
func texts(rng *rand.Rand, format string, n, different int) []string {
	all := make([]string, n)
	for i := range all {
		number := i
		if i >= different {
			number = int(float64(different) * math.Pow(rng.Float64(), 1.8))
		}
		all[i] = fmt.Sprintf(format, number)
	}
	rng.Shuffle(n, func(i, j int) { all[i], all[j] = all[j], all[i] })
	return all
}

// Menagerie returns a full tree of well-known animals, in which each has the traits that
// the bits of its number say.
func Menagerie(animals, traits []string) (s kb.Snapshot) {
	var grow func(depth, number int)
	grow = func(depth, number int) {
		if depth == len(traits) {
			s.Tree = append(s.Tree, kb.Step{Animal: animals[number]})
			return
		}
		s.Tree = append(s.Tree, kb.Step{Question: traits[depth]})
		grow(depth+1, number|1<<depth)
		grow(depth+1, number)
	}
	grow(0, 0)
	for number, name := range animals {
		s.Animals = append(s.Animals, kb.Animal{Name: name, Popularity: kb.MaxPopularity})
		for depth, question := range traits {
			yes := number >> depth & 1
			s.Evidence = append(s.Evidence, kb.Evidence{Animal: name, Question: question, Yes: 5 * yes, No: 5 - 5*yes})
		}
	}
	return s
}
