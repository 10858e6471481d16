package wildtree

import "sshgames/kb"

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
