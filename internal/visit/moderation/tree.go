package moderation

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sshgames/internal/store/datadir"
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/starter"
)

// RenameAnimal renames an animal wherever it stands.
func (m *Moderator) RenameAnimal(old, name string) (string, error) {
	return m.edit("renamed %q to %q", m.visitor.Animals.RenameAnimal, old, name)
}

// RewordQuestion rewords a question wherever it stands.
func (m *Moderator) RewordQuestion(old, wording string) (string, error) {
	wording, err := text.StoredQuestion(wording)
	if err != nil {
		return "", err
	}
	// An imported question may be stored in a form that tidying would change.
	if err = m.visitor.Animals.RewordQuestion(m.ctx, old, wording); errors.Is(err, kb.ErrUnknown) {
		old, _ = text.StoredQuestion(old)
		err = m.visitor.Animals.RewordQuestion(m.ctx, old, wording)
	}
	return m.edited(fmt.Sprintf("reworded %q as %q", old, wording), err)
}

// MergeAnimals makes two animals one. If they have one name, one of its leaves stays.
func (m *Moderator) MergeAnimals(duplicate, keep string) (string, error) {
	note := "merged %q into %q, and kept %[1]q as another name for it"
	if text.Same(m.animalName(duplicate), m.animalName(keep)) {
		note = "left %[2]q with one leaf"
	}
	return m.edit(note, m.visitor.Animals.MergeAnimals, duplicate, keep)
}

// AddName lets an animal be found under a further name.
func (m *Moderator) AddName(name, animal string) (string, error) {
	return m.edit("made %q another name for %q", m.visitor.Animals.AddName, name, animal)
}

// RemoveName takes away one of an animal's other names.
func (m *Moderator) RemoveName(name string) (string, error) {
	name = m.animalName(name)
	return m.edited(fmt.Sprintf("removed the other name %q", name), m.visitor.Animals.RemoveName(m.ctx, name))
}

// SetKind makes an animal a kind of a more general one.
func (m *Moderator) SetKind(animal, general string) (string, error) {
	return m.edit("made %q a kind of %q", m.visitor.Animals.SetKind, animal, general)
}

// UnsetKind makes an animal a kind of no other.
func (m *Moderator) UnsetKind(animal string) (string, error) {
	animal = m.animalName(animal)
	return m.edited(fmt.Sprintf(m.Subject().Say("made %q a kind of no other animal"), animal), m.visitor.Animals.SetKind(m.ctx, animal, ""))
}

// RemoveAnimal removes an animal, with its lessons and evidence.
func (m *Moderator) RemoveAnimal(name string) (string, error) {
	name = m.animalName(name)
	return m.edited(fmt.Sprintf("removed %q", name), m.visitor.Animals.RemoveAnimal(m.ctx, name))
}

// AddStarter takes in the built-in animals after a backup, and keeps every lesson and count.
func (m *Moderator) AddStarter() (string, error) {
	builtIn, err := starter.Snapshot()
	if err := cmp.Or(err, kb.CheckAddition(m.Subject(), builtIn)); err != nil {
		return "", err
	}
	backup, err := m.visitor.Folder.TakeBackup(m.ctx, datadir.BeforeStarter, datadir.Animals)
	if err != nil {
		return "", fmt.Errorf("cannot take a backup, so nothing was added: %w", err)
	}
	added, err := m.visitor.Animals.Add(m.ctx, builtIn)
	if err != nil {
		return "", err
	}
	return m.done("added " + text.Count(added, "animal") + " from the starter; the backup of the old tree is " + backup.Animals())
}

// Knows reports whether there is an animal of that very name.
func (m *Moderator) Knows(animal string) bool {
	a, known := m.visitor.Animals.Find(animal)
	return known && text.Same(a.Name, animal)
}

// An Animal is what a moderator sees of one.
type Animal struct {
	kb.Animal
	OtherNames []string `json:"other_names"`
	TaughtBy   string   `json:"taught_by,omitempty"`
}

// Animal finds an animal by any of its names.
func (m *Moderator) Animal(name string) (Animal, error) {
	a, known := m.visitor.Animals.Find(m.animalName(name))
	if !known {
		return Animal{}, m.Subject().Errorf("there is no animal %q", name)
	}
	return Animal{a, append([]string{}, m.visitor.Animals.OtherNames(a.Name)...), a.Teacher.Name}, nil
}

// animalName tidies a name, unless an animal has it as it was typed. It does not judge
// it, since an imported one may break the rules for new ones.
func (m *Moderator) animalName(typed string) string {
	name, _ := m.tidyAnimal(typed)
	return name
}

func (m *Moderator) tidyAnimal(typed string) (string, error) {
	if m.Knows(typed) {
		return typed, nil
	}
	return m.Subject().Name(typed)
}

// edit applies an edit that takes two texts, each tidied as a player's would be.
func (m *Moderator) edit(note string, apply func(context.Context, string, string) error, first, second string) (string, error) {
	first, _ = m.tidyAnimal(first) // an imported one may break the rules for new ones
	second, err := m.tidyAnimal(second)
	if err != nil {
		return "", err
	}
	return m.edited(fmt.Sprintf(note, first, second), apply(m.ctx, first, second))
}

// edited is done for a change to the tree, which the feed may quote, given how the
// change ended. One that is in effect but not saved is logged, and is still an error.
func (m *Moderator) edited(action string, outcome error) (string, error) {
	if outcome != nil && !errors.Is(outcome, kb.ErrUnsaved) {
		return "", outcome
	}
	m.visitor.Lobby.ClearFeed()
	note, err := m.done(action)
	if outcome != nil {
		return "", fmt.Errorf("%s; %w", action, outcome)
	}
	return note, err
}
