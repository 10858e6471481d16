package kb

import (
	"slices"
	"time"

	"sshgames/internal/text"
)

// A node is a question with two branches, or a leaf with none.
type node struct {
	text    string
	yes, no *node
	row     int64 // in the file
	id      int32 // index of the question, or of the animal
	leaves  int32
	height  int32
}

func (n *node) isLeaf() bool { return n.yes == nil }

func (n *node) branch(yes bool) *node {
	if yes {
		return n.yes
	}
	return n.no
}

// measure derives a question's size from its branches.
func (n *node) measure() {
	n.leaves = n.yes.leaves + n.no.leaves
	n.height = 1 + max(n.yes.height, n.no.height)
}

// A turn is one step of a path from the root.
type turn struct {
	at  *node
	yes bool
}

type animal struct {
	Animal
	key      string
	taughtAt time.Time
	leaves   int32
	depth    int32     // of its shallowest leaf
	heard    int       // answers that players gave about it
	cells    []cellRef // sorted by question
}

type question struct {
	text, key string
	cells     []cell
	yesSum    float64 // of the cells' shares of yes
}

// knowledge is all that is held in memory. It does no locking and no I/O.
type knowledge struct {
	root        *node
	lastRow     int64
	depthSum    int
	animals     []animal
	priors      []prior // by animal
	questions   []question
	animalIDs   map[string]int32 // by text.Key
	questionIDs map[string]int32
	lessons     []Lesson           // oldest first
	taught      map[string][]int32 // teacher ID to animals
	games, won  int

	// The answers in cells where players mostly agree, and the minority among them.
	settled, dissent int
}

func (k *knowledge) findAnimal(name string) (int32, bool) {
	id, ok := k.animalIDs[text.Key(name)]
	return id, ok
}

func (k *knowledge) findQuestion(wording string) (int32, bool) {
	id, ok := k.questionIDs[text.Key(wording)]
	return id, ok
}

func (k *knowledge) internAnimal(name string) int32 {
	key := text.Key(name)
	id, ok := k.animalIDs[key]
	if !ok {
		id = int32(len(k.animals))
		k.animalIDs[key] = id
		k.priors = append(k.priors, prior{})
		k.animals = append(k.animals, animal{Animal: Animal{Name: name}, key: key})
	}
	return id
}

func (k *knowledge) internQuestion(wording string) int32 {
	key := text.Key(wording)
	id, ok := k.questionIDs[key]
	if !ok {
		id = int32(len(k.questions))
		k.questionIDs[key] = id
		k.questions = append(k.questions, question{text: wording, key: key})
	}
	return id
}

// newLeaf makes the leaf for name at the end of path.
func (k *knowledge) newLeaf(name string, row int64, path []turn) *node {
	id := k.internAnimal(name)
	a := &k.animals[id]
	if a.leaves++; a.leaves == 1 || int32(len(path)) < a.depth {
		a.depth = int32(len(path))
	}
	k.depthSum += len(path)
	for _, t := range path[:min(len(path), maxPathEvidence)] {
		k.addTaught(id, t.at.id, t.yes)
	}
	k.reassess(id)
	return &node{text: name, row: row, id: id, leaves: 1}
}

// A split is a leaf turning into a question, as planned before it is saved.
type split struct {
	path               []turn
	leaf               *node
	animalRow, leafRow int64
}

func (k *knowledge) applySplit(s split, l Lesson) {
	fork, moved := s.leaf, *s.leaf
	moved.row = s.leafRow
	fork.text, fork.id = l.Question, k.internQuestion(l.Question)
	if len(s.path) < maxPathEvidence {
		k.addTaught(moved.id, fork.id, !l.Yes)
	}
	if rival := &k.animals[moved.id]; rival.leaves == 1 {
		rival.depth++
		k.reassess(moved.id)
	}
	k.depthSum++

	path := slices.Concat(s.path, []turn{{fork, l.Yes}})
	fork.yes, fork.no = k.newLeaf(l.Animal, s.animalRow, path), &moved
	if !l.Yes {
		fork.yes, fork.no = fork.no, fork.yes
	}
	for i := len(path) - 1; i >= 0; i-- {
		path[i].at.measure()
	}
	k.lastRow = max(s.animalRow, s.leafRow)
}

// replies is a game's answers by question. A later answer replaces an earlier one.
type replies map[int32]Reply

func (k *knowledge) replies(answers []Answer) replies {
	given := make(replies, len(answers))
	for _, a := range answers {
		if id, ok := k.findQuestion(a.Question); ok {
			given[id] = a.Reply
		}
	}
	return given
}

// walk follows the replies down from the root, to a leaf or to the first
// question without one. At a "not sure" it takes the larger branch.
func (k *knowledge) walk(given replies) (end *node, path []turn) {
	for end = k.root; !end.isLeaf(); {
		reply, ok := given[end.id]
		if !ok {
			break
		}
		yes := reply == Yes || reply == NotSure && end.yes.leaves > end.no.leaves
		path = append(path, turn{end, yes})
		end = end.branch(yes)
	}
	return end, path
}

func (n *node) step() Step {
	if n.isLeaf() {
		return Step{Animal: n.text}
	}
	return Step{Question: n.text}
}

// each calls do for every node, in preorder with the yes branch first. The path
// is valid only during the call.
func (k *knowledge) each(do func(n *node, path []turn)) {
	var visit func(*node, []turn)
	visit = func(n *node, path []turn) {
		if do(n, path); !n.isLeaf() {
			visit(n.yes, append(path, turn{n, true}))
			visit(n.no, append(path, turn{n, false}))
		}
	}
	visit(k.root, make([]turn, 0, k.root.height))
}
