package kb

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
)

// MaxCount is the largest count in a snapshot. It leaves room to grow without overflow.
const MaxCount = 1 << 30

// A Snapshot is a whole knowledge base as plain values.
type Snapshot struct {
	Tree       []Step // in preorder, the yes branch first
	Lessons    []Lesson
	Animals    []Animal // those that were played
	Evidence   []Evidence
	Games, Won int
}

// Snapshot copies everything.
//
// Pre: none. Post: nothing changes. Equal knowledge gives equal snapshots.
func (b *Base) Snapshot() Snapshot {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.snapshot()
}

func (k *knowledge) snapshot() Snapshot {
	s := k.counts()
	s.Lessons, s.Tree = slices.Clone(k.lessons), make([]Step, 0, 2*k.root.leaves)
	k.each(func(n *node, _ []turn) {
		s.Tree = append(s.Tree, n.step())
	})
	return s
}

// counts is the part of a snapshot that comes from games.
func (k *knowledge) counts() Snapshot {
	s := Snapshot{Games: k.games, Won: k.won}
	for _, a := range k.animals {
		if a.Games > 0 {
			s.Animals = append(s.Animals, Animal{Name: a.Name, Games: a.Games, Guessed: a.Guessed})
		}
	}
	for _, q := range k.questions {
		for _, c := range q.cells {
			if c.yes > 0 || c.no > 0 {
				s.Evidence = append(s.Evidence, Evidence{k.animals[c.animal].Name, q.text, int(c.yes), int(c.no)})
			}
		}
	}
	slices.SortFunc(s.Animals, func(x, y Animal) int { return strings.Compare(x.Name, y.Name) })
	slices.SortFunc(s.Evidence, func(x, y Evidence) int {
		return cmp.Or(strings.Compare(x.Animal, y.Animal), strings.Compare(x.Question, y.Question))
	})
	return s
}

// Check returns the first invariant that the snapshot breaks, if any.
func (s Snapshot) Check() error {
	_, err := build(s, nil)
	return err
}

// build checks every invariant of a snapshot, and loads it. Nodes are given the
// rows listed, or else numbered from 1 in preorder.
func build(s Snapshot, rows []int64) (*knowledge, error) {
	k := &knowledge{
		animalIDs: map[string]int32{}, questionIDs: map[string]int32{}, taught: map[string][]int32{},
		games: s.Games, won: s.Won,
	}
	if s.Won < 0 || s.Won > s.Games {
		return nil, fmt.Errorf("%d games won of %d played", s.Won, s.Games)
	}
	if err := k.buildTree(s.Tree, rows); err != nil {
		return nil, err
	}
	for i, l := range s.Lessons {
		if _, err := k.mustKnow(l.Animal, checkQuestion(l.Question)); err != nil {
			return nil, fmt.Errorf("lesson %d: %w", i+1, err)
		}
		l.Rival, l.Teacher, l.At = text.Clean(l.Rival), l.Teacher.clean(), l.At.UTC().Truncate(time.Second)
		k.addLesson(l)
	}
	for _, a := range s.Animals {
		id, err := k.mustKnow(a.Name, checkCounts(a.Guessed, a.Games-a.Guessed))
		if err != nil {
			return nil, fmt.Errorf("games of %q: %w", a.Name, err)
		}
		k.animals[id].Games += a.Games
		k.animals[id].Guessed += a.Guessed
		k.reassess(id)
	}
	for _, e := range s.Evidence {
		id, err := k.mustKnow(e.Animal, cmp.Or(checkQuestion(e.Question), checkCounts(e.Yes, e.No)))
		if err != nil {
			return nil, fmt.Errorf("evidence on %q: %w", e.Animal, err)
		}
		if e.Yes+e.No > 0 {
			k.add(k.internQuestion(e.Question), cell{animal: id, yes: uint32(e.Yes), no: uint32(e.No)})
		}
	}
	return k, nil
}

func (k *knowledge) buildTree(steps []Step, rows []int64) error {
	var path []turn // to the place of the next node
	for i, step := range steps {
		if k.root != nil && len(path) == 0 {
			return fmt.Errorf("node %d: the tree is complete before it", i+1)
		}
		if err := checkStep(step); err != nil {
			return fmt.Errorf("node %d: %w", i+1, err)
		}
		row := int64(i + 1)
		if rows != nil {
			row = rows[i]
		}
		k.lastRow = max(k.lastRow, row)

		var n *node
		if step.Animal != "" {
			n = k.newLeaf(step.Animal, row, path)
		} else {
			n = &node{text: step.Question, row: row, id: k.internQuestion(step.Question)}
		}
		switch last := len(path) - 1; {
		case last < 0:
			k.root = n
		case path[last].yes:
			path[last].at.yes = n
		default:
			path[last].at.no = n
		}
		if step.Animal == "" {
			path = append(path, turn{n, true})
			continue
		}
		for len(path) > 0 && !path[len(path)-1].yes {
			path[len(path)-1].at.measure()
			path = path[:len(path)-1]
		}
		if len(path) > 0 {
			path[len(path)-1].yes = false
		}
	}
	if k.root == nil || len(path) > 0 {
		return errors.New("the tree is incomplete")
	}
	return nil
}

// mustKnow returns a known animal, unless another check has already failed.
func (k *knowledge) mustKnow(name string, other error) (int32, error) {
	id, ok := k.findAnimal(name)
	if !ok || name != text.Clean(name) {
		return 0, fmt.Errorf("the animal %q is not in the tree", name)
	}
	return id, other
}

func checkStep(s Step) error {
	switch {
	case s.Animal == "":
		return checkQuestion(s.Question)
	case s.Question != "":
		return errors.New("it is both a question and an animal")
	}
	return checkText(s.Animal, text.MaxAnimal)
}

func checkQuestion(q string) error { return checkText(q, text.MaxQuestion+1) }

// checkText asks only for what makes a text safe to show, so that a later
// change to how names are tidied cannot make a stored file unreadable.
func checkText(s string, limit int) error {
	if text.Key(s) == "" || !text.Safe(s, limit) {
		return fmt.Errorf("the text %.90q is empty, too long or has control characters", s)
	}
	return nil
}

func checkCounts(a, b int) error {
	if min(a, b) < 0 || max(a, b) > MaxCount {
		return errors.New("a count is out of range")
	}
	return nil
}
