package kb

import (
	"cmp"
	"slices"
	"strings"

	"sshgames/internal/text"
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
	Step
	Route  Route
	Leaves int // at or below it
}

// Look describes the part of the tree at a route: the answers that lead there,
// and at most limit entries from there down, in preorder. Nearer levels are
// opened first.
//
// A route that runs past a leaf stops there, so there is at least one entry.
func (b *Base) Look(route Route, limit int) (above []Answer, entries []Entry) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	top := b.k.root
	for len(above) < len(route) && !top.isLeaf() {
		yes := route[len(above)] == 'y'
		above = append(above, Answer{top.step().Question, ReplyOf(yes)})
		top = top.branch(yes)
	}

	open := map[*node]bool{}
	for queue := []*node{top}; len(queue) > 0 && 2*len(open)+3 <= limit; queue = queue[1:] {
		if n := queue[0]; !n.isLeaf() {
			open[n] = true
			queue = append(queue, n.yes, n.no)
		}
	}
	var list func(*node, Route)
	list = func(n *node, r Route) {
		entries = append(entries, Entry{n.step(), r, int(n.leaves)})
		if open[n] {
			list(n.yes, r.Then(true))
			list(n.no, r.Then(false))
		}
	}
	list(top, route[:len(above)])
	return above, entries
}

// Search returns at most limit places whose text contains query, in any letter
// case: the animal of that very name first, then other animals, then questions.
func (b *Base) Search(query string, limit int) []Entry {
	query = text.Key(text.Clean(query))
	b.mu.RLock()
	defer b.mu.RUnlock()
	var named, animals, questions []*node
	exact := b.k.find(query)
	if exact != nil {
		named = slices.Clone(exact.leaves)
	}
	grams := gramsOf(query)
	for i := range b.k.animalGrams.candidates(grams) {
		if len(animals) >= limit {
			break
		}
		if a := b.k.animals[i]; a != exact && strings.Contains(a.key, query) {
			animals = append(animals, a.leaves...)
		}
	}
	for i := range b.k.questionGrams.candidates(grams) {
		if len(animals)+len(questions) >= limit {
			break
		}
		if q := b.k.questions[i]; strings.Contains(q.key, query) {
			questions = append(questions, q.forks...)
		}
	}
	found := slices.Concat(inPreorder(named), inPreorder(animals), inPreorder(questions))
	var entries []Entry
	for _, n := range found[:min(len(found), limit)] {
		entries = append(entries, Entry{n.step(), n.route(), int(n.leaves)})
	}
	return entries
}

// inPreorder sorts nodes as they stand in the tree, the yes branch first.
func inPreorder(nodes []*node) []*node {
	type ranked struct {
		*node
		rank int32
	}
	order := make([]ranked, len(nodes))
	for i, n := range nodes {
		order[i] = ranked{n, n.rank()}
	}
	slices.SortFunc(order, func(x, y ranked) int { return cmp.Compare(x.rank, y.rank) })
	for i, r := range order {
		nodes[i] = r.node
	}
	return nodes
}
