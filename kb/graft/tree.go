package graft

import (
	"sshgames/kb/grow"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// treeWith returns the tree with a leaf for each newcomer. One whose answers lead to a
// leaf joins the animal there. The rest form a batch, with a subtree of their own.
func treeWith(k *knowledge.Knowledge, newcomers []*knowledge.Animal) (steps []terms.Step) {
	arrivals := map[*knowledge.Node][]*knowledge.Animal{}
	var batch []*knowledge.Animal
	for _, a := range newcomers {
		if leaf := leafFor(k, a); leaf != nil {
			arrivals[leaf] = append(arrivals[leaf], a)
		} else {
			batch = append(batch, a)
		}
	}
	if batch != nil {
		steps = append([]terms.Step{{Question: k.NewBatch()}}, subtree(k, batch, nil)...)
	}
	for n := range k.Root.Each {
		if arrivals[n] == nil {
			steps = append(steps, n.Step())
		} else {
			steps = append(steps, subtree(k, append(arrivals[n], n.Animal), n)...)
		}
	}
	return steps
}

// leafFor returns the leaf that a's own answers lead to, or nil if one is lacking.
func leafFor(k *knowledge.Knowledge, a *knowledge.Animal) *knowledge.Node {
	n := k.Root
	for !n.IsLeaf() {
		switch t := a.Tally(n.Question.Index); {
		case n.IsUnasked():
			n = n.No
		case t.Said() == 0.5:
			return nil
		default:
			n = n.Branch(t.Said() > 0.5)
		}
	}
	return n
}

// subtree tells animals apart. It takes the place of the leaf of one of them, if any.
func subtree(k *knowledge.Knowledge, animals []*knowledge.Animal, leaf *knowledge.Node) (steps []terms.Step) {
	rows := make([]grow.Animal, len(animals))
	for i, a := range animals {
		rows[i].Weight = guesser.Weight(a)
		for _, t := range a.Tallies {
			if q := k.Questions[t.Question]; t.Said() != 0.5 && (leaf == nil || !leaf.IsUnder(q)) {
				rows[i].Chances = append(rows[i].Chances, grow.Chance{Question: int(q.Index), Yes: t.Said()})
			}
		}
	}
	for _, n := range grow.Stated(rows) {
		switch {
		case n.ByName:
			steps = append(steps, terms.Step{Question: k.Subject.ThinkingOf(animals[n.Index].Name)})
		case n.Apart:
			steps = append(steps, terms.Step{Question: k.NewBatch()})
		case !n.IsLeaf:
			steps = append(steps, terms.Step{Question: k.Questions[n.Index].Text})
		case leaf != nil && animals[n.Index] == leaf.Animal:
			steps = append(steps, leaf.Step())
		default:
			steps = append(steps, terms.Step{Animal: animals[n.Index].Name})
		}
	}
	return steps
}
