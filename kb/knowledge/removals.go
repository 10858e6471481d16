package knowledge

import (
	"cmp"
	"errors"
	"slices"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// A Removal is one that can still be taken back.
type Removal struct {
	terms.Removal
	Row     int64
	Dropped bool
}

// AddRemoval keeps a removal for [terms.RemovalsKept].
func (k *Knowledge) AddRemoval(row int64, r terms.Removal) {
	kept := &Removal{Removal: r, Row: row}
	k.Removals = append(k.Removals, kept)
	k.Unsaved.Removals.Add(kept)
}

// DropRemoval forgets a removal for good.
func (k *Knowledge) DropRemoval(r *Removal) {
	r.Dropped, k.Removals = true, without(k.Removals, r)
	k.Unsaved.Removals.Add(r)
}

func (k *Knowledge) expireRemovals(now time.Time) {
	for len(k.Removals) > 0 && now.Sub(k.Removals[0].At) > terms.RemovalsKept {
		k.DropRemoval(k.Removals[0])
	}
}

// recreditRemovals gives the removed lessons of an ID to a teacher, as [Knowledge.SetTeacher] does.
func (k *Knowledge) recreditRemovals(id string, to terms.Teacher) {
	for _, r := range k.Removals {
		for i, l := range r.Lessons {
			if l.Teacher != to && (l.Teacher.ID == id || l.Teacher.ID == to.ID && to.ID != "") {
				r.Lessons = slices.Clone(r.Lessons) // a snapshot may share them
				r.Lessons[i].Teacher = to
				k.Unsaved.Removals.Add(r)
			}
		}
	}
}

// Removal takes the next removal, after checking the texts that taking it back would add.
func (b Builder) Removal(row int64, r terms.Removal) (err error) {
	for _, name := range append([]string{r.Animal.Name}, r.OtherNames...) {
		err = cmp.Or(err, checkText(name, text.MaxAnimal))
	}
	for _, e := range r.Evidence {
		err = cmp.Or(err, checkText(e.Question, text.MaxQuestion+1), CheckCounts(e.Yes, e.No, e.Probably, e.ProbablyNot))
	}
	for _, l := range r.Lessons {
		err = cmp.Or(err, checkText(l.Question, text.MaxQuestion+1))
	}
	for _, leaf := range r.Leaves {
		if len(leaf.Path) == 0 {
			return errors.New("a leaf has no path")
		}
		for _, step := range leaf.Path {
			err = cmp.Or(err, checkText(step.Question, text.MaxQuestion+1))
		}
	}
	b.AddRemoval(row, r)
	return err
}

// withoutRows returns a removal that suits a file whose rows are numbered afresh.
func withoutRows(r terms.Removal) terms.Removal {
	r.Lessons = slices.Clone(r.Lessons)
	for i := range r.Lessons {
		r.Lessons[i].Row = 0
	}
	return r
}

// Insert gives an animal a leaf, under a new fork that takes the place of a node.
func (k *Knowledge) Insert(a *Animal, at *Node, q *Question, yes bool) {
	k.applySplit(Split{At: at, Animal: a, Question: q, Yes: yes, AnimalRow: k.NextRow(), MovedRow: k.NextRow()})
	for _, n := range []*Node{at.Parent, at.Parent.Yes, at.Parent.No} {
		k.Unsaved.Nodes[n.Row] = n
	}
}
