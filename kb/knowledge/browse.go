package knowledge

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// A Route is the answers that lead from the root to a place in the tree, one
// letter each: "" is the root, and "yn" is yes and then no.
type Route string

// Then returns the route one answer further.
func (r Route) Then(yes bool) Route {
	if yes {
		return r + "y"
	}
	return r + "n"
}

// An Entry describes one place in the tree.
type Entry struct {
	terms.Step
	Route  Route
	Leaves int // at or below it
}

// Look describes the part of the tree at a route: the answers that lead there,
// and at most limit entries from there down, in preorder. Nearer levels are
// opened first.
//
// A route that runs past a leaf stops there, so there is at least one entry.
func (k *Knowledge) Look(route Route, limit int) (above []terms.Answer, entries []Entry) {
	top := k.Root
	for len(above) < len(route) && !top.IsLeaf() {
		yes := route[len(above)] == 'y'
		above = append(above, terms.Answer{Question: top.Step().Question, Reply: terms.ReplyOf(yes)})
		top = top.Branch(yes)
	}

	open := map[*Node]bool{}
	for queue := []*Node{top}; len(queue) > 0 && 2*len(open)+3 <= limit; queue = queue[1:] {
		if n := queue[0]; !n.IsLeaf() {
			open[n] = true
			queue = append(queue, n.Yes, n.No)
		}
	}
	var list func(*Node, Route)
	list = func(n *Node, r Route) {
		entries = append(entries, Entry{n.Step(), r, int(n.Leaves)})
		if open[n] {
			list(n.Yes, r.Then(true))
			list(n.No, r.Then(false))
		}
	}
	list(top, route[:len(above)])
	return above, entries
}

// Search returns at most limit places whose text contains query, in any letter
// case: the animal of that very name first, then other animals, then questions.
func (k *Knowledge) Search(query string, limit int) []Entry {
	query = text.Key(text.Clean(query))
	var named, animals, questions []*Node
	exact := k.Find(query)
	if exact != nil {
		named = slices.Clone(exact.Leaves)
	}
	for _, a := range k.Animals {
		if len(animals) < limit && a != exact && strings.Contains(a.Key, query) {
			animals = append(animals, a.Leaves...)
		}
	}
	for _, q := range k.Questions {
		if len(animals)+len(questions) < limit && strings.Contains(q.Key, query) {
			questions = append(questions, q.Forks...)
		}
	}
	found := slices.Concat(InPreorder(named), InPreorder(animals), InPreorder(questions))
	var entries []Entry
	for _, n := range found[:min(len(found), limit)] {
		entries = append(entries, Entry{n.Step(), n.route(), int(n.Leaves)})
	}
	return entries
}

// InPreorder sorts nodes as they stand in the tree, the yes branch first.
func InPreorder(nodes []*Node) []*Node {
	type ranked struct {
		*Node
		rank int32
	}
	order := make([]ranked, len(nodes))
	for i, n := range nodes {
		order[i] = ranked{n, n.rank()}
	}
	slices.SortFunc(order, func(x, y ranked) int { return cmp.Compare(x.rank, y.rank) })
	for i, r := range order {
		nodes[i] = r.Node
	}
	return nodes
}
