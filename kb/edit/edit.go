package edit

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// ErrUnknown is matched by the error of an edit that names something which is not there.
var ErrUnknown = errors.New("not known")

type unknownError struct{ error }

func (unknownError) Unwrap() error { return ErrUnknown }

// An Editor changes knowledge, and keeps its model in step.
type Editor struct {
	*knowledge.Knowledge
	Model *guesser.Model

	record *terms.Removal // of the removal that is under way, if it can be taken back
}

// toEdit finds an animal by its own name only, so that removing "puppy" cannot remove the dog.
func (e Editor) toEdit(name string) (*knowledge.Animal, error) {
	if a := e.Exactly(name); a != nil {
		return a, nil
	}
	if a := e.Find(name); a != nil {
		return nil, unknownError{e.Subject.Errorf("there is no animal %q; that is another name for %q", name, a.Name)}
	}
	return nil, unknownError{e.Subject.Errorf("there is no animal %q", name)}
}

// RenameAnimal gives an animal a new name, which must not be another's. The old
// name is not kept.
func (e Editor) RenameAnimal(old, name string) error {
	name, err := e.Subject.Name(name)
	if err != nil {
		return err
	}
	a, err := e.toEdit(old)
	if other := e.Find(name); other != nil && other != a {
		return e.Subject.Errorf("there is already an animal %q; merge them instead", other.Name)
	}
	if err == nil {
		if q := e.Question(e.Subject.ThinkingOf(a.Name)); q != nil && e.Question(e.Subject.ThinkingOf(name)) == nil {
			e.Reword(q, e.Subject.ThinkingOf(name))
		}
		e.Rename(a, name)
	}
	return err
}

// RewordQuestion gives a question a new wording, which must not be another's: two
// questions on one path that became one could cut leaves off.
func (e Editor) RewordQuestion(old, wording string) error {
	wording, err := text.StoredQuestion(wording)
	if err != nil {
		return err
	}
	q := e.Question(old)
	if other := e.Question(wording); other != nil && other != q {
		return fmt.Errorf("there is already a question %q", wording)
	}
	if q == nil {
		return unknownError{fmt.Errorf("there is no question %q", old)}
	}
	e.Reword(q, wording)
	return nil
}

// AddName lets an animal be found under a further name, which must not find any yet.
func (e Editor) AddName(name, animal string) error {
	name, err := e.Subject.Name(name)
	if err != nil {
		return err
	}
	if other := e.Find(name); other != nil {
		return e.Subject.Errorf("%q already finds the animal %q", name, other.Name)
	}
	a, err := e.toEdit(animal)
	if err == nil {
		e.AddOtherName(name, a)
	}
	return err
}

// RemoveName takes away one of an animal's other names.
func (e Editor) RemoveName(name string) error {
	other := e.OtherName(name)
	if other == nil {
		return unknownError{e.Subject.Errorf("%q is not another name for any animal", name)}
	}
	e.Retire(terms.NameDigest(other.Name), knowledge.Successor{})
	e.RemoveOtherName(other)
	return nil
}

// SetKind makes an animal a kind of a more general one, or with "" of none.
func (e Editor) SetKind(name, general string) error {
	a, err := e.toEdit(name)
	var parent *knowledge.Animal
	if err == nil && general != "" {
		parent, err = e.toEdit(general)
	}
	if err != nil {
		return err
	}
	if parent.IsKindOf(a) {
		return fmt.Errorf("%q would be a kind of itself", a.Name)
	}
	e.reparent(parent, a)
	return nil
}

func (e Editor) reparent(parent *knowledge.Animal, kinds ...*knowledge.Animal) {
	for _, kind := range slices.Clone(kinds) {
		kind.SetParent(parent)
		e.Unsaved.Animals.Add(kind)
		e.Model.Outdate(kind)
	}
}
