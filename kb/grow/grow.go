// Package grow builds a decision tree from what is known of some animals. It
// prefers questions that split them evenly, and that few people answer wrongly.
package grow

import (
	"math"
	"slices"
)

// An Animal is one row of the table that a tree is grown from.
type Animal struct {
	// Weight is how often people think of it. Heavy animals end up nearer the
	// root, and under clearer questions. It must be positive.
	Weight float64
	// Chances has an entry for each question of which anything is known.
	Chances []Chance
}

// A Chance is the chance that a player says yes to the question of that number.
type Chance struct {
	Question int
	Yes      float64
}

// A Node is a question's number, or in a leaf an animal's index.
type Node struct {
	Index  int
	IsLeaf bool
	// These are forks without a question. ByName asks for the animal of that
	// index. Apart has animals under its yes that share no question with the rest.
	ByName, Apart bool
}

const (
	// mistakeCost is how many bits of an even split it is worth to spare every player a wrong turn.
	mistakeCost = 4
	// mostToName is how many animals that lack a question are asked for by name, and not set apart.
	mostToName = 3
)

// Stated returns a tree with a leaf for each animal, in preorder with the yes branch first. No animal
// stands under an answer that its chances do not give. Where no question divides a group in that way,
// some are named or set apart. There must be at least one animal, and the last is never set apart.
func Stated(animals []Animal) (tree []Node) {
	all, questions := make([]int, len(animals)), 0
	for i, a := range animals {
		all[i] = i
		for _, c := range a.Chances {
			questions = max(questions, c.Question+1)
		}
	}
	g := grower{animals, make([]sum, questions)}
	for pending := [][]int{all}; len(pending) > 0; {
		group := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if question := g.choose(group); question >= 0 {
			fork, yes, no := g.split(group, question)
			tree, pending = append(tree, fork), append(pending, no, yes)
			continue
		}
		for _, i := range slices.Backward(group[1:]) {
			tree = append(tree, Node{Index: i, ByName: true}, Node{Index: i, IsLeaf: true})
		}
		tree = append(tree, Node{Index: group[0], IsLeaf: true})
	}
	return tree
}

type grower struct {
	animals []Animal
	sums    []sum // by question; all zero between uses
}

// A sum is over the animals of a group that have a chance for one question.
type sum struct {
	known, yes          int
	yesWeight, mistakes float64
}

// choose returns the best question that divides a group and is known of all in it, or else
// the best known of those that divide a part of it, or else -1.
func (g grower) choose(group []int) (question int) {
	if len(group) == 1 {
		return -1
	}
	var seen []int
	var weight float64
	for _, i := range group {
		a := g.animals[i]
		weight += a.Weight
		for _, c := range a.Chances {
			s, wrong := &g.sums[c.Question], c.Yes
			if s.known++; s.known == 1 {
				seen = append(seen, c.Question)
			}
			if c.Yes > 0.5 {
				s.yes, s.yesWeight, wrong = s.yes+1, s.yesWeight+a.Weight, 1-c.Yes
			}
			s.mistakes += a.Weight * wrong
		}
	}
	question, mostKnown, best := -1, 0, 0.0
	for _, q := range seen {
		s := g.sums[q]
		if g.sums[q] = (sum{}); s.yes == 0 || s.yes == s.known {
			continue
		}
		// Counting animals as well as weights keeps rare ones out of long chains.
		yes := (s.yesWeight/weight + float64(s.yes)/float64(s.known)) / 2
		score := -yes*math.Log2(yes) - (1-yes)*math.Log2(1-yes) - mistakeCost*s.mistakes/weight
		if s.known > mostKnown || s.known == len(group) && score > best {
			question, mostKnown, best = q, s.known, score
		}
	}
	return question
}

// split divides a group by a question. If some lack it, it takes those out first.
func (g grower) split(group []int, question int) (fork Node, yes, no []int) {
	var known, lacking []int
	for _, i := range group {
		chances := g.animals[i].Chances
		switch at := slices.IndexFunc(chances, func(c Chance) bool { return c.Question == question }); {
		case at < 0:
			lacking = append(lacking, i)
		case chances[at].Yes > 0.5:
			known, yes = append(known, i), append(yes, i)
		default:
			known, no = append(known, i), append(no, i)
		}
	}
	if lacking == nil {
		return Node{Index: question}, yes, no
	}
	named := lacking[len(lacking)-1]
	if len(lacking) > mostToName && named != len(g.animals)-1 {
		return Node{Apart: true}, lacking, known
	}
	return Node{Index: named, ByName: true}, []int{named}, slices.DeleteFunc(group, func(i int) bool { return i == named })
}
