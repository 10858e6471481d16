package teach

import (
	"errors"

	"sshgames/internal/text"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

var (
	// ErrMoved means that the answers no longer lead to the lesson's rival, or that
	// it is gone, because somebody changed the tree meanwhile. Walk on from there.
	ErrMoved = errors.New("the tree has changed there")
	// ErrAsked means that the question is already on the way to the new leaf, so
	// both animals have the same answer to it.
	ErrAsked = errors.New("both have the same answer to that question")
)

// Plan works out all that a lesson would change, and changes nothing.
func Plan(k *knowledge.Knowledge, m *guesser.Model, l terms.Lesson, answers []terms.Answer) (*knowledge.Plan, error) {
	var err error
	if l.Animal, err = k.Subject.Name(l.Animal); err != nil {
		return nil, err
	}
	if l.Question, err = text.StoredQuestion(l.Question); err != nil {
		return nil, err
	}
	a, rival, q := k.Find(l.Animal), k.Exactly(l.Rival), k.Question(l.Question)
	if rival == nil || a == rival {
		return nil, ErrMoved
	}
	if knowledge.IsBatch(l.Question) || q != nil && knowledge.IsBatch(q.Text) {
		return nil, ErrAsked
	}
	p := &knowledge.Plan{LastRow: k.LastRow}
	l.NewAnimal, l.NewQuestion = a == nil, q == nil
	if l.NewAnimal {
		a = knowledge.NewAnimal(l.Animal, p.NextRow())
	}
	if l.NewQuestion {
		q = knowledge.NewQuestion(l.Question, p.NextRow())
		q.Index = -1
	}
	l.Animal, l.Rival, l.Question = a.Name, rival.Name, q.Text
	p.Lesson = knowledge.NewLesson(l, a, rival, q, p.NextRow())
	if !l.NewAnimal {
		return p, nil
	}

	if l.Anywhere {
		p.Split = splitAnywhere(k, p, k.Replies(answers))
	} else {
		p.Split, err = splitBeside(k, p, answers)
	}
	p.Split.Animal, p.Split.AnimalRow, p.Split.MovedRow = a, p.NextRow(), p.NextRow()
	p.Parent = suggestParent(k, m, a.Name, k.Replies(answers))
	return p, err
}

// suggestParent returns the animal with which a name ends, if the answers fit it.
// They tell a golden eagle, which is an eagle, from a sea lion, which is no lion.
func suggestParent(k *knowledge.Knowledge, m *guesser.Model, name string, given knowledge.Replies) *knowledge.Animal {
	const leastAnswers, mostLieRatio = 3, 0.1
	parent := k.Namesake(name)
	if parent == nil || k.Subject.Proper || len(given) < leastAnswers || m.LieRatio(parent, given) > mostLieRatio {
		return nil
	}
	return parent
}
