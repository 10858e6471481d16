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
	if n.past == n {
		return nil
	}
	return n.Yes.Animal
}

func (n *Node) setsAside() bool {
	if n.IsLeaf() || !n.Yes.IsLeaf() {
		return false
	}
	a := n.Yes.Animal
	return a.Origin != nil && a.Origin.Rival != nil && a.Origin.Rival != a && n.Question.Text == Naming(a.Name)
}

// PastAsides returns the first node at or under n that sets no animal aside.
func (n *Node) PastAsides() *Node { return n.past }

// Animals that are added all at once, and of which the tree's questions were never
// asked, form a batch. Its fork says only that, and has the rest of the tree under no.
const batchPrefix = "Did it join this tree in batch "

// IsBatch reports whether a question is that of a batch.
func IsBatch(wording string) bool { return strings.HasPrefix(wording, batchPrefix) }

// Batch returns the question of the batch that has a number.
func Batch(n int) string { return fmt.Sprint(batchPrefix, n, "?") }

// NewBatch adds the question for the fork of another batch, and returns its wording.
func (k *Knowledge) NewBatch() string {
	n := 1
	for k.Question(Batch(n)) != nil {
		n++
	}
	return k.AddQuestion(NewQuestion(Batch(n), k.NextRow())).Text
}

// IsUnasked reports whether a fork sets aside an animal or a batch. Games pass it by
// its no branch, and it is no evidence.
func (n *Node) IsUnasked() bool { return n.Aside() != nil || IsBatch(n.Question.Text) }

// Asked is [Node.Above] without the forks that are unasked.
func (n *Node) Asked(yield func(fork *Node, yes bool) bool) {
	for ; n.Parent != nil; n = n.Parent {
		if n.Parent.Aside() != nil {
			if n = n.Parent.past.top; n.Parent == nil {
				return
			}
		}
		if !IsBatch(n.Parent.Question.Text) && !yield(n.Parent, n.Parent.Yes == n) {
			return
		}
	}
}

// Place follows answers down the tree, to a leaf or to a fork that has no yes or no.
func (k *Knowledge) Place(given Replies) *Node {
	n := k.Root.past
	for !n.IsLeaf() {
		r, _ := given.To(n.Question)
		switch yes, leans := r.Leans(); {
		case IsBatch(n.Question.Text):
			n = n.No.past
		case leans:
			n = n.Branch(yes).past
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
		for fork, yes := range leaf.Asked {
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
