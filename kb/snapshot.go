package kb

import (
	"cmp"
	"context"
	"database/sql"
	"slices"
	"strings"
)

// A Snapshot is a whole knowledge base as plain values.
type Snapshot struct {
	Tree       []Step // in preorder, the yes branch first
	Lessons    []Lesson
	Animals    []Animal // those that were played, or have a popularity or a parent
	Evidence   []Evidence
	Games, Won int

	OtherNames []OtherName
	Questions  []Question // those of which more is known than their text
	Recent     []RecentGame
	Retired    []Retired

	// BuiltIn marks the program's own animals, which come without lessons. [Base.Add]
	// lets moderators' edits prevail over them. It is not stored.
	BuiltIn bool
}

// Snapshot copies everything. Equal knowledge gives equal snapshots. Games and
// lessons wait while it copies, so beside a busy server [Read] is the better way.
func (b *Base) Snapshot() Snapshot {
	b.mu.RLock()
	s := b.k.snapshot()
	b.mu.RUnlock()
	return s.sorted()
}

func (k *knowledge) snapshot() Snapshot {
	s := Snapshot{Games: k.games, Won: k.won, Tree: make([]Step, 0, 2*k.root.leaves), OtherNames: k.otherNames(), Retired: k.retiredValues()}
	k.root.each(func(n *node) { s.Tree = append(s.Tree, n.step()) })
	for _, l := range k.lessons {
		s.Lessons = append(s.Lessons, l.value())
	}
	tallies := 0
	for _, q := range k.questions {
		tallies += q.tallies
		if value := q.value(); !q.removed && value != (Question{Text: q.text}) {
			s.Questions = append(s.Questions, value)
		}
	}
	for _, a := range k.animals {
		value := a.value()
		value.Teacher = Teacher{}
		if !a.removed && value != (Animal{Name: a.name}) {
			s.Animals = append(s.Animals, value)
		}
		for i := range a.tallies {
			if t := &a.tallies[i]; t.fact != NoFact || t.counts != (counts{}) {
				s.Evidence = append(slices.Grow(s.Evidence, tallies-len(s.Evidence)), t.evidence(a, k.questions[t.question]))
			}
		}
	}
	for _, g := range k.recent {
		s.Recent = append(s.Recent, k.recentGame(g))
	}
	return s
}

func (k *knowledge) otherNames() (names []OtherName) {
	for _, other := range k.names.others {
		names = append(names, OtherName{other.name, other.animal.name})
	}
	slices.SortFunc(names, func(x, y OtherName) int {
		return cmp.Or(strings.Compare(x.Animal, y.Animal), strings.Compare(x.Name, y.Name))
	})
	return names
}

func (s Snapshot) sorted() Snapshot {
	slices.SortFunc(s.Animals, func(x, y Animal) int { return strings.Compare(x.Name, y.Name) })
	slices.SortFunc(s.Questions, func(x, y Question) int { return strings.Compare(x.Text, y.Text) })
	slices.SortFunc(s.Evidence, func(x, y Evidence) int {
		if x.Animal != y.Animal {
			return strings.Compare(x.Animal, y.Animal)
		}
		return strings.Compare(x.Question, y.Question)
	})
	return s
}

// Check returns the first invariant that the snapshot breaks, if any.
func (s Snapshot) Check() error {
	_, err := build(s)
	return err
}

// Rewrite lets edit change a snapshot, and makes that the knowledge base. It costs
// in proportion to everything, and lessons wait until it is done, so it is for
// changes that [Base.RenameAnimal] and its like cannot make.
//
// Edit must not teach or edit this Base. On success the result is on disk and every
// game sees it. If edit fails, leaves the snapshot invalid, or the disk refuses,
// nothing has changed.
func (b *Base) Rewrite(edit func(*Snapshot) error) error {
	return b.rewrite(context.Background(), edit)
}

func (b *Base) rewrite(ctx context.Context, edit func(*Snapshot) error) error {
	b.saving.Lock()
	defer b.saving.Unlock()

	// Games recorded so far are in the snapshot. Later ones are recorded again afterwards.
	b.mu.Lock()
	s := b.k.snapshot()
	b.rewriting = true
	b.mu.Unlock()
	k, err := b.replaceFile(ctx, s.sorted(), edit)

	b.mu.Lock()
	defer b.mu.Unlock()
	meanwhile := b.meanwhile
	b.rewriting, b.meanwhile = false, nil
	if err != nil {
		return err
	}
	k.suspicion = b.k.suspicion
	b.k = k
	b.record(meanwhile)
	return nil
}

func (b *Base) replaceFile(ctx context.Context, s Snapshot, edit func(*Snapshot) error) (*knowledge, error) {
	if err := edit(&s); err != nil {
		return nil, err
	}
	k, err := build(s)
	if err != nil {
		return nil, err
	}
	k.goLive()
	return k, b.db.Update(ctx, func(tx *sql.Tx) error { return k.replaceAll(ctx, tx) })
}
