package kb

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
)

// A builder checks every invariant of what it is given, and makes knowledge of it.
// The result has no model yet, since only games need one.
type builder struct {
	*knowledge
	// A large snapshot repeats few texts very often, so each spelling is checked once.
	spelledAnimals   map[string]*animal
	spelledQuestions map[string]*question
}

func newBuilder() builder {
	return builder{newKnowledge(), map[string]*animal{}, map[string]*question{}}
}

func build(s Snapshot) (*knowledge, error) {
	b := newBuilder()
	if err := cmp.Or(b.totals(s.Games, s.Won), b.tree(s.Tree, nil)); err != nil {
		return nil, err
	}
	for _, q := range s.Questions {
		if _, err := b.questionNotes(q); err != nil {
			return nil, fmt.Errorf("the question %.90q: %w", q.Text, err)
		}
	}
	for _, e := range s.Evidence {
		if err := b.evidence(e); err != nil {
			return nil, fmt.Errorf("evidence on %q: %w", e.Animal, err)
		}
	}
	for i, l := range s.Lessons {
		if err := b.lesson(b.nextRow(), l); err != nil {
			return nil, fmt.Errorf("lesson %d: %w", i+1, err)
		}
	}
	for _, a := range s.Animals {
		if err := b.animalNotes(a); err != nil {
			return nil, fmt.Errorf("games of %q: %w", a.Name, err)
		}
	}
	for _, other := range s.OtherNames {
		if err := b.otherName(other); err != nil {
			return nil, fmt.Errorf("the other name %.90q: %w", other.Name, err)
		}
	}
	for i, g := range s.Recent {
		if err := b.recentGame(g); err != nil {
			return nil, fmt.Errorf("recent game %d: %w", i+1, err)
		}
	}
	for i, r := range s.Retired {
		if err := b.retiredText(r); err != nil {
			return nil, fmt.Errorf("retired text %d: %w", i+1, err)
		}
	}
	return b.knowledge, nil
}

func (b builder) totals(games, won int) error {
	if won < 0 || won > games {
		return fmt.Errorf("%d games won of %d played", won, games)
	}
	b.games, b.won = games, won
	return nil
}

// intern returns the animal of a name, which is added if it is new.
func (b builder) intern(name string) (*animal, error) {
	if a := b.spelledAnimals[name]; a != nil {
		return a, nil
	}
	if err := checkText(name, text.MaxAnimal); err != nil {
		return nil, err
	}
	a := b.exactly(name)
	if a == nil {
		a = b.addAnimal(newAnimal(name, b.nextRow()))
	}
	b.spelledAnimals[name] = a
	return a, nil
}

// inTree returns an animal that must have a leaf.
func (b builder) inTree(name string) (*animal, error) {
	a := b.spelledAnimals[name]
	if a == nil && name == text.Clean(name) {
		a = b.exactly(name)
		b.spelledAnimals[name] = a
	}
	if a == nil || len(a.leaves) == 0 {
		return nil, fmt.Errorf("the animal %q is not in the tree", name)
	}
	return a, nil
}

func (b builder) internQuestion(wording string) (*question, error) {
	if q := b.spelledQuestions[wording]; q != nil {
		return q, nil
	}
	if err := checkText(wording, text.MaxQuestion+1); err != nil {
		return nil, err
	}
	q := b.question(wording)
	if q == nil {
		q = b.addQuestion(newQuestion(wording, b.nextRow()))
	}
	b.spelledQuestions[wording] = q
	return q, nil
}

// tree takes the nodes in preorder. They get the rows listed, or else new ones.
func (b builder) tree(steps []Step, rows []int64) error {
	var open []*node // forks that still lack a branch
	depth := 0
	for i, step := range steps {
		if b.root != nil && len(open) == 0 {
			return fmt.Errorf("node %d: the tree is complete before it", i+1)
		}
		n, err := b.node(step)
		if err != nil {
			return fmt.Errorf("node %d: %w", i+1, err)
		}
		n.row = b.nextRow()
		if rows != nil {
			n.row = rows[i]
		}
		if b.root == nil {
			b.root, n.row = n, rootRow
		} else if n.parent = open[len(open)-1]; n.parent.yes == nil {
			n.parent.yes = n
		} else {
			n.parent.no, open = n, open[:len(open)-1]
		}
		if !n.isLeaf() {
			open, depth = append(open, n), depth+1
			continue
		}
		b.depthSum += depth
		for n.measure(); n.parent != nil && n.parent.no == n; depth-- {
			n = n.parent
			n.measure()
		}
	}
	if b.root == nil || len(open) > 0 {
		return errors.New("the tree is incomplete")
	}
	return nil
}

func (b builder) node(step Step) (n *node, err error) {
	n = new(node)
	switch {
	case step.Animal == "":
		if n.question, err = b.internQuestion(step.Question); err == nil {
			n.spelling, n.question.forks = spelt(step.Question, n.question.text), append(n.question.forks, n)
		}
	case step.Question != "":
		err = errors.New("it is both a question and an animal")
	default:
		if n.animal, err = b.intern(step.Animal); err == nil {
			n.spelling, n.animal.leaves = spelt(step.Animal, n.animal.name), append(n.animal.leaves, n)
		}
	}
	return n, err
}

func (b builder) questionNotes(notes Question) (*question, error) {
	for _, rate := range []float64{notes.FalseYes, notes.FalseNo, notes.Doubt} {
		if !(rate >= 0 && rate <= 1) {
			return nil, errors.New("a share is not between 0 and 1")
		}
	}
	q, err := b.internQuestion(notes.Text)
	if err := cmp.Or(err, checkCounts(notes.NotSure)); err != nil {
		return nil, err
	}
	q.estimate, q.notSure = estimate{notes.FalseYes, notes.FalseNo, notes.Doubt}, plus(q.notSure, notes.NotSure)
	return q, nil
}

func (b builder) animalNotes(notes Animal) error {
	a, err := b.inTree(notes.Name)
	if err := cmp.Or(err, checkCounts(notes.Guessed, notes.Games-notes.Guessed, notes.Confirmed)); err != nil {
		return err
	}
	if notes.Popularity < 0 || notes.Popularity > MaxPopularity {
		return fmt.Errorf("the popularity is not between 0 and %d", MaxPopularity)
	}
	addGames(&a.games, &a.guessed, notes.Games, notes.Guessed)
	a.confirmed, a.popularity = plus(a.confirmed, notes.Confirmed), notes.Popularity
	if notes.KindOf == "" {
		return nil
	}
	parent, err := b.inTree(notes.KindOf)
	if err == nil && parent.isKindOf(a) {
		err = errors.New("it is a kind of itself")
	}
	if err == nil {
		a.setParent(parent)
	}
	return err
}

func (b builder) evidence(e Evidence) error {
	a, err := b.inTree(e.Animal)
	if err := cmp.Or(err, checkCounts(e.Yes, e.No, e.Probably, e.ProbablyNot)); err != nil {
		return err
	}
	if !e.Fact.valid() {
		return errors.New("the grade of its fact is unknown")
	}
	if e.Yes+e.No == 0 && e.Fact == NoFact {
		return checkText(e.Question, text.MaxQuestion+1)
	}
	q, err := b.internQuestion(e.Question)
	if err != nil {
		return err
	}
	yes, no := e.Fact.Votes()
	b.amend(a, q, func(t *tally) {
		t.fact = cmp.Or(e.Fact, t.fact)
		t.add(counts{int32(max(e.Yes-yes, 0)), int32(max(e.No-no, 0)), int32(e.Probably), int32(e.ProbablyNot)})
	})
	return nil
}

func (b builder) lesson(row int64, l Lesson) error {
	a, err := b.inTree(l.Animal)
	if err != nil {
		return err
	}
	q, err := b.internQuestion(l.Question)
	if err != nil {
		return err
	}
	l.Rival = text.Clean(l.Rival)
	b.addLesson(newLesson(l, a, b.exactly(l.Rival), q, row))
	return nil
}

func (b builder) otherName(other OtherName) error {
	a, err := b.inTree(other.Animal)
	if err := cmp.Or(err, checkText(other.Name, text.MaxAnimal)); err != nil {
		return err
	}
	b.addOtherName(other.Name, a)
	return nil
}

// recentGame notes who played a game. Its counts are among the others already.
func (b builder) recentGame(g RecentGame) (err error) {
	kept := &game{at: g.At.Unix(), owner: g.Owner, won: g.Won, confirms: g.Confirms}
	kept.owner.ID = text.Clean(g.Owner.ID)
	if g.Animal != "" {
		kept.animal, err = b.inTree(g.Animal)
		kept.answers = slices.Clip(b.replies(g.Answers))
	}
	b.keep(kept)
	return err
}

// checkText asks only for what makes a text safe to show, so that a later
// change to how names are tidied cannot make a stored file unreadable.
func checkText(s string, limit int) error {
	if text.Key(s) == "" || !text.Safe(s, limit) {
		return fmt.Errorf("the text %.90q is empty, too long or has control characters", s)
	}
	return nil
}

func checkCounts(counts ...int) error {
	if slices.Min(counts) < 0 || slices.Max(counts) > MaxCount {
		return errors.New("a count is out of range")
	}
	return nil
}
