// Package grow builds a decision tree from what is known of some animals. It
// prefers questions that split them evenly, and that few people answer wrongly.
package grow

import (
	"fmt"
	"math"
	"slices"
)

// An Animal is one row of the table that a tree is grown from.
type Animal struct {
	// Weight is how often people think of it. Heavy animals end up nearer the
	// root, and under clearer questions. It must be positive.
	Weight float64
	// Chances has an entry for each question of which anything is known. For the
	// others, the answer is taken to be a doubtful no.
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
	// Only [Stated] makes forks without a question. ByName asks for the animal of that
	// index. Apart has animals under its yes that share no question with the rest.
	ByName, Apart bool
}

// A TwinsError gives the indexes of two animals that no question tells apart.
type TwinsError struct{ A, B int }

func (e *TwinsError) Error() string {
	return fmt.Sprintf("no question tells animal %d from animal %d", e.A, e.B)
}

const (
	unknown = 0.3
	// mistakeCost is how many bits of an even split it is worth to spare every player a wrong turn.
	mistakeCost = 4
)

// Tree returns a tree with a leaf for each animal, in preorder with the yes branch
// first. It uses only questions for which usable is true; nil allows all. There must
// be at least one animal.
func Tree(animals []Animal, usable func(question int) bool) ([]Node, error) {
	return (&grower{animals: animals, usable: usable}).grow()
}

// Stated is [Tree] with no animal under an answer that its chances do not give. Where
// no question divides a group in that way, some are named or set apart. The last animal is never set apart.
func Stated(animals []Animal) []Node {
	tree, _ := (&grower{animals: animals, stated: true}).grow() // A name tells any twins apart.
	return tree
}

func (g *grower) grow() ([]Node, error) {
	animals := g.animals
	all := make([]int, len(animals))
	for i, a := range animals {
		all[i] = i
		for _, c := range a.Chances {
			g.sums = append(g.sums, make([]sum, max(c.Question+1-len(g.sums), 0))...)
		}
	}
	for pending := [][]int{all}; len(pending) > 0; {
		group := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if len(group) == 1 {
			g.tree = append(g.tree, Node{Index: group[0], IsLeaf: true})
			continue
		}
		question, threshold, ok := g.choose(group)
		if !ok && g.stated && question < 0 {
			for _, i := range slices.Backward(group[1:]) {
				g.tree = append(g.tree, Node{Index: i, ByName: true}, Node{Index: i, IsLeaf: true})
			}
			pending = append(pending, group[:1])
			continue
		}
		if !ok && g.stated {
			fork, yes, no := g.setApart(group, question)
			g.tree, pending = append(g.tree, fork), append(pending, no, yes)
			continue
		}
		if !ok {
			return nil, &TwinsError{group[0], group[1]}
		}
		yes, no := g.split(group, question, threshold)
		g.tree, pending = append(g.tree, Node{Index: question}), append(pending, no, yes)
	}
	return g.tree, nil
}

type grower struct {
	animals []Animal
	usable  func(int) bool
	stated  bool
	tree    []Node
	sums    []sum // by question; all zero between uses
}

// A sum is over the animals of a group that have a chance for one question.
type sum struct {
	known, yes       int
	weight, mistakes float64
	yesWeight        float64
	least, most      float64
}

func (s *sum) add(animals int, weight, p float64) {
	if s.known == 0 {
		s.least, s.most = p, p
	}
	s.known, s.weight, s.mistakes = s.known+animals, s.weight+weight, s.mistakes+weight*min(p, 1-p)
	s.least, s.most = min(s.least, p), max(s.most, p)
	if p > 0.5 {
		s.yes, s.yesWeight = s.yes+animals, s.yesWeight+weight
	}
}

// choose returns the question for a group, and the chance above which an animal
// goes to its yes branch. Where no question has animals on both sides of an even
// chance, it takes the one on which they differ most. If a stated tree has none to
// ask, question is the best known of those that divide a part of the group, or -1.
func (g *grower) choose(group []int) (question int, threshold float64, ok bool) {
	var seen []int
	var weight float64
	for _, i := range group {
		a := g.animals[i]
		weight += a.Weight
		for _, c := range a.Chances {
			if g.sums[c.Question].known == 0 {
				seen = append(seen, c.Question)
			}
			g.sums[c.Question].add(1, a.Weight, c.Yes)
		}
	}
	best, mostKnown, question := math.Inf(-1), 0, -1
	for _, q := range seen {
		s := g.sums[q]
		g.sums[q] = sum{}
		if g.stated && (s.known < len(group) || s.yes == 0 || s.yes == s.known) {
			if !ok && s.yes > 0 && s.yes < s.known && s.known > mostKnown {
				question, mostKnown = q, s.known
			}
			continue
		}
		if s.known < len(group) {
			s.add(len(group)-s.known, weight-s.weight, unknown)
		}
		score, at := s.score()
		if s.least < s.most && score > best && (g.usable == nil || g.usable(q)) {
			best, question, threshold, ok = score, q, at, true
		}
	}
	return question, threshold, ok
}

func (s sum) score() (score, threshold float64) {
	if s.yes == 0 || s.yes == s.known {
		return s.most - s.least - 2*mistakeCost, (s.least + s.most) / 2
	}
	// Counting animals as well as weights keeps rare ones out of long chains.
	yes := (s.yesWeight/s.weight + float64(s.yes)/float64(s.known)) / 2
	return -yes*math.Log2(yes) - (1-yes)*math.Log2(1-yes) - mistakeCost*s.mistakes/s.weight, 0.5
}

func (g *grower) split(group []int, question int, threshold float64) (yes, no []int) {
	for _, i := range group {
		p := unknown
		for _, c := range g.animals[i].Chances {
			if c.Question == question {
				p = c.Yes
			}
		}
		if p > threshold {
			yes = append(yes, i)
		} else {
			no = append(no, i)
		}
	}
	return yes, no
}

// setApart takes out of a group the animals that lack a question.
func (g *grower) setApart(group []int, question int) (fork Node, yes, no []int) {
	const mostToName = 3
	for _, i := range group {
		if slices.ContainsFunc(g.animals[i].Chances, func(c Chance) bool { return c.Question == question }) {
			no = append(no, i)
		} else {
			yes = append(yes, i)
		}
	}
	named := yes[len(yes)-1]
	if len(yes) > mostToName && named != len(g.animals)-1 {
		return Node{Apart: true}, yes, no
	}
	return Node{Index: named, ByName: true}, []int{named}, slices.DeleteFunc(group, func(i int) bool { return i == named })
}
