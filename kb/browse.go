package kb

import (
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
// Pre: none; a route that runs past a leaf stops there. Post: nothing changes,
// and there is at least one entry.
func (b *Base) Look(route Route, limit int) (above []Answer, entries []Entry) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	top := b.k.root
	for len(above) < len(route) && !top.isLeaf() {
		yes := route[len(above)] == 'y'
		above = append(above, Answer{top.text, ReplyOf(yes)})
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
//
// Pre: limit is not negative. Post: nothing changes.
func (b *Base) Search(query string, limit int) []Entry {
	query = text.Key(text.Clean(query))
	const exact, partial, asked = 0, 1, 2
	var found [3][]Entry
	b.mu.RLock()
	defer b.mu.RUnlock()
	b.k.each(func(n *node, path []turn) {
		key, rank := "", asked
		if !n.isLeaf() {
			key = b.k.questions[n.id].key
		} else if key, rank = b.k.animals[n.id].key, partial; key == query {
			rank = exact
		}
		if len(found[rank]) < limit && strings.Contains(key, query) {
			var route Route
			for _, t := range path {
				route = route.Then(t.yes)
			}
			found[rank] = append(found[rank], Entry{n.step(), route, int(n.leaves)})
		}
	})
	all := append(append(found[exact], found[partial]...), found[asked]...)
	return all[:min(len(all), limit)]
}
