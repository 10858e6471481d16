package kb

import (
	"cmp"
	"slices"
)

// rootRow is the root's row in the file, whichever node is the root.
const rootRow = 1

// A node is a fork, with a question and two branches, or a leaf, with an animal.
type node struct {
	parent, yes, no *node
	question        *question
	animal          *animal
	// spelling is set where an imported tree spells the text in another way here,
	// as "Cat" for the cat.
	spelling string
	row      int64

	leaves, height int32
	proven         int32 // leaves whose animals are not unconfirmed
}

func (n *node) isLeaf() bool { return n.animal != nil }

func (n *node) branch(yes bool) *node {
	if yes {
		return n.yes
	}
	return n.no
}

func (n *node) step() Step {
	if n.isLeaf() {
		return Step{Animal: cmp.Or(n.spelling, n.animal.name)}
	}
	return Step{Question: cmp.Or(n.spelling, n.question.text)}
}

// spelt returns what to keep of a text beside its usual spelling.
func spelt(here, usual string) string {
	if here == usual {
		return ""
	}
	return here
}

// measure derives a node's sizes from its branches.
func (n *node) measure() {
	if n.isLeaf() {
		n.leaves, n.proven = 1, int32(count(!n.animal.unconfirmed()))
		return
	}
	n.leaves = n.yes.leaves + n.no.leaves
	n.proven = n.yes.proven + n.no.proven
	n.height = 1 + max(n.yes.height, n.no.height)
}

func (n *node) measureUp() {
	for ; n != nil; n = n.parent {
		n.measure()
	}
}

// above yields each fork over n, the nearest first, with the answer that leads to n.
func (n *node) above(yield func(fork *node, yes bool) bool) {
	for ; n.parent != nil; n = n.parent {
		if !yield(n.parent, n.parent.yes == n) {
			return
		}
	}
}

func (n *node) depth() (depth int) {
	for range n.above {
		depth++
	}
	return depth
}

// rank is how many nodes come before n in preorder.
func (n *node) rank() (rank int32) {
	for fork, yes := range n.above {
		if yes {
			rank++
		} else {
			rank += 2 * fork.yes.leaves
		}
	}
	return rank
}

// isUnder reports whether q is asked on the way to n.
func (n *node) isUnder(q *question) bool {
	for fork := range n.above {
		if fork.question == q {
			return true
		}
	}
	return false
}

func (n *node) route() Route {
	var letters []byte
	for _, yes := range n.above {
		letters = append(letters, Route("").Then(yes)...)
	}
	slices.Reverse(letters)
	return Route(letters)
}

// each calls do for n and every node under it, in preorder with the yes branch first.
func (n *node) each(do func(*node)) {
	for stack := []*node{n}; len(stack) > 0; {
		n, stack = stack[len(stack)-1], stack[:len(stack)-1]
		do(n)
		if !n.isLeaf() {
			stack = append(stack, n.no, n.yes)
		}
	}
}

// after returns the branch that a reply leads to, which for "not sure" is the larger.
func (n *node) after(r Reply) *node {
	yes, leans := r.Leans()
	return n.branch(yes || !leans && n.yes.leaves > n.no.leaves)
}

// takePlace puts n where old is. It takes old's row too, so the parent's row stays as it is.
func (k *knowledge) takePlace(n, old *node) {
	n.parent, n.row = old.parent, old.row
	switch {
	case old.parent == nil:
		k.root = n
	case old.parent.yes == old:
		old.parent.yes = n
	default:
		old.parent.no = n
	}
}

// A split is a node giving way to a question, which tells a new animal from those at
// or under the node. It is planned, then saved, and only then applied.
type split struct {
	at                  *node
	animal              *animal
	question            *question
	yes                 bool // the answer for the new animal
	animalRow, movedRow int64
}

func (k *knowledge) applySplit(s split) {
	k.depthSum += s.at.depth() + 1 + int(s.at.leaves)
	fork := &node{question: s.question}
	k.takePlace(fork, s.at)
	added := &node{parent: fork, animal: s.animal, row: s.animalRow}
	s.at.parent, s.at.row = fork, s.movedRow
	fork.yes, fork.no = added, s.at
	if !s.yes {
		fork.yes, fork.no = fork.no, fork.yes
	}
	s.question.forks = append(s.question.forks, fork)
	s.animal.leaves = append(s.animal.leaves, added)
	added.measureUp()
}

// prune removes a leaf that is not the root. Its fork gives way to the other
// branch, so all answers that led to another leaf still do.
func (k *knowledge) prune(leaf *node) {
	fork := leaf.parent
	other := fork.branch(fork.yes != leaf)
	k.depthSum -= leaf.depth() + int(other.leaves)
	k.unsaved.setNode(leaf.row, nil)
	k.unsaved.setNode(other.row, nil)
	k.takePlace(other, fork)
	k.unsaved.setNode(other.row, other)
	fork.question.forks = without(fork.question.forks, fork)
	leaf.animal.leaves = without(leaf.animal.leaves, leaf)
	other.measureUp()
	k.discardIfUnused(fork.question)
}

func count(b bool) int {
	if b {
		return 1
	}
	return 0
}
