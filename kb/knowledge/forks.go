package knowledge

import (
	"fmt"
	"strings"
)

// Every fork above a leaf is a claim about its animal, so a lesson adds a fork only
// where somebody has given that answer for each animal under it. Where nobody has, the
// new animal is set aside: its fork asks for its name, which is true of it alone.
const namePrefix, nameSuffix = `Does it go by the name "`, `"?`

// Naming returns the question of the fork that sets an animal aside.
func Naming(name string) string { return namePrefix + name + nameSuffix }

// Aside returns the animal that a fork sets aside, or nil for any other node. Games
// do not ask such a fork: they tell the animal from its rival, as its lesson does.
func (n *Node) Aside() *Animal {
	if n.IsLeaf() || !n.Yes.IsLeaf() {
		return nil
	}
	a := n.Yes.Animal
	rest, named := strings.CutPrefix(n.Question.Text, namePrefix)
	if !named || rest != a.Name+nameSuffix || a.Origin == nil || a.Origin.Rival == nil || a.Origin.Rival == a {
		return nil
	}
	return a
}

// Animals that are added all at once, and of which the tree's questions were never
// asked, form a batch. Its fork says only that, and has the rest of the tree under no.
const batchPrefix = "Did it join this tree in batch "

// IsBatch reports whether a question is that of a batch.
func IsBatch(wording string) bool { return strings.HasPrefix(wording, batchPrefix) }

// NewBatch adds the question for the fork of another batch, and returns its wording.
func (k *Knowledge) NewBatch() string {
	for n := 1; ; n++ {
		if wording := fmt.Sprint(batchPrefix, n, "?"); k.Question(wording) == nil {
			return k.AddQuestion(NewQuestion(wording, k.NextRow())).Text
		}
	}
}

// IsUnasked reports whether a fork sets aside an animal or a batch. Games pass it by
// its no branch, and it is no evidence.
func (n *Node) IsUnasked() bool { return n.Aside() != nil || IsBatch(n.Question.Text) }

// Place follows answers down the tree, to a leaf or to a fork that has no yes or no.
func (k *Knowledge) Place(given Replies) *Node {
	n := k.Root
	for !n.IsLeaf() {
		r, _ := given.To(n.Question)
		switch yes, leans := r.Leans(); {
		case n.IsUnasked():
			n = n.No
		case leans:
			n = n.Branch(yes)
		default:
			return n
		}
	}
	return n
}

// Paths yields the questions on the way to a's leaves, each with its answer.
func (a *Animal) Paths(yield func(q *Question, yes bool) bool) {
	for _, leaf := range a.Leaves[:min(len(a.Leaves), MaxPathLeaves)] {
		steps := 0
		for fork, yes := range leaf.Above {
			if fork.IsUnasked() {
				continue
			}
			if steps++; steps > MaxPathSteps {
				break
			}
			if !yield(fork.Question, yes) {
				return
			}
		}
	}
}

// These bound how much of the tree counts as evidence on one animal, or a
// degenerate tree would take memory by the square of its size.
const (
	MaxPathSteps  = 64
	MaxPathLeaves = 128
)
