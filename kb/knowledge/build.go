package knowledge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// A Builder checks every invariant of what it is given, and makes knowledge of it.
// The result has no model yet, since only games need one.
type Builder struct {
	*Knowledge
	// A large snapshot repeats few texts very often, so each spelling is checked once.
	spelledAnimals   map[string]*Animal
	spelledQuestions map[string]*Question
}

// NewBuilder returns a builder that has nothing yet. The tree must come before all that names an
// animal, and [Knowledge.Measure] last.
func NewBuilder() Builder {
	return Builder{newKnowledge(), map[string]*Animal{}, map[string]*Question{}}
}

// Build checks every invariant of a snapshot, and makes knowledge of it.
func Build(s terms.Snapshot) (*Knowledge, error) {
	b := NewBuilder()
	if err := cmp.Or(b.About(s.Subject), b.Totals(s.Games, s.Won), b.Tree(s.Tree, nil)); err != nil {
		return nil, err
	}
	for _, q := range s.Questions {
		if _, err := b.QuestionNotes(q); err != nil {
			return nil, fmt.Errorf("the question %.90q: %w", q.Text, err)
		}
	}
	b.reserveTallies(s.Evidence)
	for _, e := range s.Evidence {
		if err := b.evidence(e); err != nil {
			return nil, fmt.Errorf("evidence on %q: %w", e.Animal, err)
		}
	}
	for i, l := range s.Lessons {
		if err := b.Lesson(b.NextRow(), l); err != nil {
			return nil, fmt.Errorf("lesson %d: %w", i+1, err)
		}
	}
	for _, a := range s.Animals {
		if err := b.AnimalNotes(a); err != nil {
			return nil, fmt.Errorf("games of %q: %w", a.Name, err)
		}
	}
	for _, other := range s.OtherNames {
		if err := b.AddName(other); err != nil {
			return nil, fmt.Errorf("the other name %.90q: %w", other.Name, err)
		}
	}
	for i, g := range s.Recent {
		if err := b.recentGame(g); err != nil {
			return nil, fmt.Errorf("recent game %d: %w", i+1, err)
		}
	}
	for i, r := range s.Retired {
		if err := b.RetiredText(r); err != nil {
			return nil, fmt.Errorf("retired text %d: %w", i+1, err)
		}
	}
	for _, r := range s.Removals {
		if err := b.Removal(b.NextRow(), withoutRows(r)); err != nil {
			return nil, fmt.Errorf("the removal of %.90q: %w", r.Animal.Name, err)
		}
	}
	b.Measure()
	return b.Knowledge, nil
}

// About takes the subject.
func (b Builder) About(s text.Subject) (err error) {
	b.Subject, err = text.NewSubject(s.One(), s.Proper)
	return err
}

// Totals takes the counts of all games.
func (b Builder) Totals(games, won int) error {
	if won < 0 || won > games {
		return fmt.Errorf("%d games won of %d played", won, games)
	}
	b.Games, b.Won = games, won
	return nil
}

// Intern returns the animal of a name, which is added if it is new.
func (b Builder) Intern(name string) (*Animal, error) {
	if a := b.spelledAnimals[name]; a != nil {
		return a, nil
	}
	if err := checkText(name, text.MaxAnimal); err != nil {
		return nil, err
	}
	a := b.Exactly(name)
	if a == nil {
		a = b.AddAnimal(NewAnimal(name, b.NextRow()))
	}
	b.spelledAnimals[name] = a
	return a, nil
}

// inTree returns an animal that must have a leaf.
func (b Builder) inTree(name string) (*Animal, error) {
	a := b.spelledAnimals[name]
	if a == nil && name == text.Clean(name) {
		a = b.Exactly(name)
		b.spelledAnimals[name] = a
	}
	if a == nil || len(a.Leaves) == 0 {
		return nil, fmt.Errorf("the animal %q is not in the tree", name)
	}
	return a, nil
}

func (b Builder) internQuestion(wording string) (*Question, error) {
	if q := b.spelledQuestions[wording]; q != nil {
		return q, nil
	}
	if err := checkText(wording, text.MaxQuestion+1); err != nil {
		return nil, err
	}
	q := b.Question(wording)
	if q == nil {
		q = b.AddQuestion(NewQuestion(wording, b.NextRow()))
	}
	b.spelledQuestions[wording] = q
	return q, nil
}

// Tree takes the nodes in preorder. They get the rows listed, or else new ones.
func (b Builder) Tree(steps []terms.Step, rows []int64) error {
	var open []*Node // forks that still lack a branch
	for i, step := range steps {
		if b.Root != nil && len(open) == 0 {
			return fmt.Errorf("node %d: the tree is complete before it", i+1)
		}
		n, err := b.node(step)
		if err != nil {
			return fmt.Errorf("node %d: %w", i+1, err)
		}
		n.Row = b.NextRow()
		if rows != nil {
			n.Row = rows[i]
		}
		if b.Root == nil {
			b.Root, n.Row = n, RootRow
		} else if n.Parent = open[len(open)-1]; n.Parent.Yes == nil {
			n.Parent.Yes = n
		} else {
			n.Parent.No, open = n, open[:len(open)-1]
		}
		if !n.IsLeaf() {
			open = append(open, n)
		}
	}
	if b.Root == nil || len(open) > 0 {
		return errors.New("the tree is incomplete")
	}
	return nil
}

func (b Builder) node(step terms.Step) (n *Node, err error) {
	n = new(Node)
	switch {
	case step.Animal == "":
		if n.Question, err = b.internQuestion(step.Question); err == nil {
			n.Spelling, n.Question.Forks = spelt(step.Question, n.Question.Text), append(n.Question.Forks, n)
		}
	case step.Question != "":
		err = errors.New("it is both a question and an animal")
	default:
		if n.Animal, err = b.Intern(step.Animal); err == nil {
			n.Spelling, n.Animal.Leaves = spelt(step.Animal, n.Animal.Name), append(n.Animal.Leaves, n)
		}
	}
	return n, err
}

// checkText asks only for what makes a text safe to show, so that a later
// change to how names are tidied cannot make a stored file unreadable.
func checkText(s string, limit int) error {
	if text.Key(s) == "" || !text.Safe(s, limit) {
		return fmt.Errorf("the text %.90q is empty, too long or has control characters", s)
	}
	return nil
}

// CheckCounts fails for a count below zero or above [terms.MaxCount].
func CheckCounts(counts ...int) error {
	if slices.Min(counts) < 0 || slices.Max(counts) > terms.MaxCount {
		return errors.New("a count is out of range")
	}
	return nil
}
