package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/kb/terms"
)

// RootRow is the root's row in the file, whichever node is the root.
const RootRow = 1

// A Node is a fork, with a question and two branches, or a leaf, with an animal.
type Node struct {
	Parent, Yes, No *Node
	Question        *Question
	Animal          *Animal
	// Spelling is set where an imported tree spells the text in another way here,
	// as "Cat" for the cat.
	Spelling string
	Row      int64

	Leaves, Height int32
	Proven         int32 // leaves whose animals are not unconfirmed
	depths         int64 // of all the leaves under it, summed

	// Thousands of forks in a row may set animals aside, and a game passes them in one step:
	// past is the first node at or under this one that sets none aside, and in that node,
	// top is where the run begins.
	past, top *Node
}

// IsLeaf reports whether n has an animal.
func (n *Node) IsLeaf() bool { return n.Animal != nil }

// Branch returns where an answer leads from a fork.
func (n *Node) Branch(yes bool) *Node {
	if yes {
		return n.Yes
	}
	return n.No
}

// Step returns the text as it is spelt here.
func (n *Node) Step() terms.Step {
	if n.IsLeaf() {
		return terms.Step{Animal: cmp.Or(n.Spelling, n.Animal.Name)}
	}
	return terms.Step{Question: cmp.Or(n.Spelling, n.Question.Text)}
}

// spelt returns what to keep of a text beside its usual spelling.
func spelt(here, usual string) string {
	if here == usual {
		return ""
	}
	return here
}

// measure derives a node's sizes, and the ends of its run, from its branches.
func (n *Node) measure(aside bool) {
	n.past, n.top = n, n
	if n.IsLeaf() {
		n.Leaves, n.Proven = 1, int32(terms.OneIf(!n.Animal.unconfirmed()))
		return
	}
	n.Leaves = n.Yes.Leaves + n.No.Leaves
	n.Proven = n.Yes.Proven + n.No.Proven
	n.Height = 1 + max(n.Yes.Height, n.No.Height)
	n.depths = n.Yes.depths + n.No.depths + int64(n.Leaves)
	n.Yes.past.top, n.No.past.top = n.Yes, n.No
	if aside {
		n.past, n.No.past.top = n.No.past, n
	}
}

// Measure measures the whole tree afresh.
func (k *Knowledge) Measure() {
	for _, n := range slices.Backward(slices.Collect(k.Root.Each)) {
		n.measure(n.setsAside())
	}
}

// measureUp follows a change to a node, its animal or its question.
func (n *Node) measureUp() {
	n.measure(n.setsAside())
	for fork := range n.Above {
		aside := fork.past != fork
		if fork == n.Parent {
			aside = fork.setsAside()
		}
		fork.measure(aside)
	}
}

// Above yields each fork over n, the nearest first, with the answer that leads to n.
func (n *Node) Above(yield func(fork *Node, yes bool) bool) {
	for ; n.Parent != nil; n = n.Parent {
		if !yield(n.Parent, n.Parent.Yes == n) {
			return
		}
	}
}

// Depth is the number of forks above n.
func (n *Node) Depth() (depth int) {
	for ; n.Parent != nil; depth++ {
		if n = n.Parent; n.Aside() != nil {
			depth += int(n.past.top.Height - n.Height)
			n = n.past.top
		}
	}
	return depth
}

// rank is how many nodes come before n in preorder.
func (n *Node) rank() (rank int32) {
	for fork, yes := range n.Above {
		if yes {
			rank++
		} else {
			rank += 2 * fork.Yes.Leaves
		}
	}
	return rank
}

// IsUnder reports whether q stands on the way to n.
func (n *Node) IsUnder(q *Question) bool {
	forks := n.Asked
	if q != nil && (IsBatch(q.Text) || strings.HasPrefix(q.Text, namePrefix)) {
		forks = n.Above
	}
	for fork := range forks {
		if fork.Question == q {
			return true
		}
	}
	return false
}

func (n *Node) route() Route {
	var letters []byte
	for _, yes := range n.Above {
		letters = append(letters, Route("").Then(yes)...)
	}
	slices.Reverse(letters)
	return Route(letters)
}

// Each yields n and every node under it, in preorder with the yes branch first.
func (n *Node) Each(yield func(*Node) bool) {
	for stack := []*Node{n}; len(stack) > 0; {
		n, stack = stack[len(stack)-1], stack[:len(stack)-1]
		if !yield(n) {
			return
		}
		if !n.IsLeaf() {
			stack = append(stack, n.No, n.Yes)
		}
	}
}

// Animals returns the animal of each leaf at or under n.
func (n *Node) Animals() (animals []*Animal) {
	for n := range n.Each {
		if n.IsLeaf() {
			animals = append(animals, n.Animal)
		}
	}
	return animals
}

// takePlace puts n where old is. It takes old's row too, so the parent's row stays as it is.
func (k *Knowledge) takePlace(n, old *Node) {
	n.Parent, n.Row = old.Parent, old.Row
	switch {
	case old.Parent == nil:
		k.Root = n
	case old.Parent.Yes == old:
		old.Parent.Yes = n
	default:
		old.Parent.No = n
	}
}

// Prune removes a leaf that is not the root. Its fork gives way to the other
// branch, so all answers that led to another leaf still do.
func (k *Knowledge) Prune(leaf *Node) {
	fork := leaf.Parent
	other := fork.Branch(fork.Yes != leaf)
	k.Unsaved.Nodes[leaf.Row] = nil
	k.Unsaved.Nodes[other.Row] = nil
	k.takePlace(other, fork)
	k.Unsaved.Nodes[other.Row] = other
	fork.Question.Forks = without(fork.Question.Forks, fork)
	leaf.Animal.Leaves = without(leaf.Animal.Leaves, leaf)
	other.measureUp()
}
