package kb

import (
	"sshgames/internal/store/grow"
	"sshgames/internal/text"
)

// treeWith returns the tree with a leaf for each newcomer. One whose answers lead to a
// leaf joins the animal there. The rest form a batch, with a subtree of their own.
func (k *knowledge) treeWith(newcomers []*animal) (steps []Step) {
	arrivals := map[*node][]*animal{}
	var batch []*animal
	for _, a := range newcomers {
		if leaf := k.leafFor(a); leaf != nil {
			arrivals[leaf] = append(arrivals[leaf], a)
		} else {
			batch = append(batch, a)
		}
	}
	if batch != nil {
		steps = append([]Step{{Question: k.nextBatch()}}, k.subtree(batch, nil)...)
	}
	k.root.each(func(n *node) {
		if arrivals[n] == nil {
			steps = append(steps, n.step())
		} else {
			steps = append(steps, k.subtree(append(arrivals[n], n.animal), n)...)
		}
	})
	return steps
}

// leafFor returns the leaf that a's own answers lead to, or nil if one is lacking.
func (k *knowledge) leafFor(a *animal) *node {
	n := k.root
	for !n.isLeaf() {
		switch t := a.tally(n.question.index); {
		case n.isUnasked():
			n = n.no
		case t.said() == 0.5:
			return nil
		default:
			n = n.branch(t.said() > 0.5)
		}
	}
	return n
}

// subtree tells animals apart. It takes the place of the leaf of one of them, if any.
func (k *knowledge) subtree(animals []*animal, leaf *node) (steps []Step) {
	rows := make([]grow.Animal, len(animals))
	for i, a := range animals {
		rows[i].Weight = max(a.fame(), fame1) + gameFame*float64(a.games)
		for _, t := range a.tallies {
			if q := k.questions[t.question]; t.said() != 0.5 && (leaf == nil || !leaf.isUnder(q)) {
				rows[i].Chances = append(rows[i].Chances, grow.Chance{Question: int(q.index), Yes: t.said()})
			}
		}
	}
	for _, n := range grow.Stated(rows) {
		switch {
		case n.ByName:
			steps = append(steps, Step{Question: text.ThinkingOf(animals[n.Index].name)})
		case !n.IsLeaf:
			steps = append(steps, Step{Question: k.questions[n.Index].text})
		case leaf != nil && animals[n.Index] == leaf.animal:
			steps = append(steps, leaf.step())
		default:
			steps = append(steps, Step{Animal: animals[n.Index].name})
		}
	}
	return steps
}
