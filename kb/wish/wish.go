// Package wish keeps the questions that riddles could not answer and the answers that players
// disputed, and says which are worth putting to players of Animal.
package wish

import (
	"cmp"
	"maps"
	"slices"
	"strings"

	"sshgames/internal/text/meaning"
	"sshgames/kb/terms"
)

const (
	// Voices is how many players, at as many addresses, must have typed a question.
	Voices = 3
	// Beyond each of these, the oldest wish goes. So nobody can crowd the others out.
	mostWishes, mostOfAPlayer, mostOfANetwork = 5000, 50, 200
	mostRipe                                  = 200
)

// A List is the wishes of a server. The zero List is empty. It does not lock.
type List struct {
	entries []entry // the oldest first
	lastID  int64
	unsaved Changes
	ripe    []terms.Wish
}

type entry struct {
	terms.Wish
	id   int64
	gist string
}

// Changes are the wishes to store, by their IDs. One that is gone is nil.
type Changes map[int64]*terms.Wish

// Of returns the list of some stored wishes.
func Of(stored Changes) (l List) {
	for _, id := range slices.Sorted(maps.Keys(stored)) {
		l.entries, l.lastID = append(l.entries, entry{*stored[id], id, meaning.Gist(stored[id].Question)}), id
	}
	l.ripen()
	return l
}

// Add takes a wish, unless the same person may have made it already.
func (l *List) Add(w terms.Wish) {
	added, voices := entry{w, l.lastID + 1, meaning.Gist(w.Question)}, 1
	var own, near []int64
	for i := range l.entries {
		e := &l.entries[i]
		if e.gist == added.gist && e.Animal == w.Animal {
			if voices++; w.MayBe(e.Owner) {
				return
			}
		}
		if e.ID == w.ID {
			own = append(own, e.id)
		}
		if w.SameNetwork(e.Address) {
			near = append(near, e.id)
		}
	}
	switch {
	case len(own) >= mostOfAPlayer:
		l.remove(own[0])
	case len(near) >= mostOfANetwork:
		l.remove(near[0])
	case len(l.entries) >= mostWishes:
		l.remove(l.entries[0].id)
	}
	l.entries, l.lastID = append(l.entries, added), added.id
	if l.note(added.id, &w); voices >= Voices || w.Animal != "" {
		l.ripen()
	}
}

func (l *List) remove(id int64) {
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool { return e.id == id })
	l.note(id, nil)
}

// Count returns for how many wishes something is true.
func (l *List) Count(is func(terms.Wish) bool) (n int) {
	for _, e := range l.entries {
		n += terms.OneIf(is(e.Wish))
	}
	return n
}

// Drop takes out the wishes for which something is true, and returns how many they were.
func (l *List) Drop(is func(terms.Wish) bool) int {
	before := len(l.entries)
	l.entries = slices.DeleteFunc(l.entries, func(e entry) bool {
		gone := is(e.Wish)
		if gone {
			l.note(e.id, nil)
		}
		return gone
	})
	l.ripen()
	return before - len(l.entries)
}

// Pass gives one player's wishes to another.
func (l *List) Pass(from, to string) {
	for i, e := range l.entries {
		if e.ID == from && from != to {
			e.ID = to
			l.entries[i] = e
			l.note(e.id, &e.Wish)
		}
	}
}

// Ripe returns the disputes, and then the questions that have enough voices, the most wanted
// first. Only their Question and Animal are set. The slice never changes.
func (l *List) Ripe() []terms.Wish { return l.ripe }

func (l *List) ripen() {
	type subject struct{ gist, animal string }
	first, voices := map[subject]terms.Wish{}, map[terms.Wish]int{}
	for _, e := range l.entries {
		s := subject{e.gist, e.Animal}
		if _, ok := first[s]; !ok {
			first[s] = terms.Wish{Question: e.Question, Animal: e.Animal}
		}
		voices[first[s]]++
	}
	maps.DeleteFunc(voices, func(w terms.Wish, n int) bool { return w.Animal == "" && n < Voices })
	l.ripe = slices.SortedFunc(maps.Keys(voices), func(a, b terms.Wish) int {
		return cmp.Or(strings.Compare(b.Animal, a.Animal), voices[b]-voices[a], strings.Compare(a.Question, b.Question))
	})
	l.ripe = l.ripe[:min(len(l.ripe), mostRipe+l.Count(func(w terms.Wish) bool { return w.Animal != "" }))]
}

func (l *List) note(id int64, w *terms.Wish) {
	if l.unsaved == nil {
		l.unsaved = Changes{}
	}
	l.unsaved[id] = w
}

// Saved reports whether there are no changes to store.
func (l *List) Saved() bool { return len(l.unsaved) == 0 }

// TakeUnsaved returns the changes since it was last called.
func (l *List) TakeUnsaved() (taken Changes) {
	taken, l.unsaved = l.unsaved, nil
	return taken
}

// PutBack takes in changes that could not be stored.
func (l *List) PutBack(earlier Changes) {
	for id, w := range earlier {
		if _, newer := l.unsaved[id]; !newer {
			l.note(id, w)
		}
	}
}
