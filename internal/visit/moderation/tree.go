package moderation

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/terms"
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

// Knows reports whether there is an animal of that very name.
func (m *Moderator) Knows(animal string) bool {
	a, known := m.visitor.Animals.Find(animal)
	return known && text.Same(a.Name, animal)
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
	first = m.animalName(first)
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

// Rule sets an animal's answer to a question, for the tree and for all riddles that begin from then on.
func (m *Moderator) Rule(animal, question string, yes bool) (string, error) {
	animal, like := m.animalName(animal), m.visitor.Animals.FindQuestions(question, 1)
	r, err := m.visitor.Animals.Rule(m.ctx, animal, question, yes)
	action := fmt.Sprintf("answered %q with %v for %q", r.Question, kb.ReplyOf(yes), animal)
	// A slip of the finger must not pass for a mended answer.
	switch {
	case r.IsNew && len(like) > 0:
		action += fmt.Sprintf(", as a new question beside %q", like[0])
	case r.IsNew:
		action += ", as a new question"
	case r.Moved:
		action += ", and refiled it"
	}
	return m.filed(action, r.Filing, err)
}

// Unask keeps a question from riddles from being put to players of Animal.
func (m *Moderator) Unask(question string) (string, error) {
	return m.edited(fmt.Sprintf("stopped asking %q", question), m.visitor.Animals.Unask(m.ctx, question))
}

// Restore takes back the latest removal or merge of an animal.
func (m *Moderator) Restore(animal string) (string, error) {
	animal = m.removedName(animal)
	filing, err := m.visitor.Animals.Restore(m.ctx, animal)
	return m.filed(fmt.Sprintf("restored %q", animal), filing, err)
}

// Purge erases what was kept of a removed or merged animal. Its name is not logged again.
func (m *Moderator) Purge(animal string) (string, error) {
	return m.edited("made a removal final", m.visitor.Animals.Purge(m.ctx, m.removedName(animal)))
}

func (m *Moderator) removedName(typed string) string {
	if slices.ContainsFunc(m.visitor.Animals.Removals(), func(r terms.Removal) bool { return text.Same(r.Animal.Name, typed) }) {
		return typed
	}
	return m.animalName(typed)
}

// filed is edited, and says which answer the animal lacks.
func (m *Moderator) filed(action string, f kb.Filing, outcome error) (string, error) {
	note, err := m.edited(action, outcome)
	switch {
	case f.Lacks.Question != "":
		note += fmt.Sprintf(". The tree asks for it by name until you set its answer to %q", f.Lacks.Question)
	case f.Lacks.Animal != "":
		note += fmt.Sprintf(". The tree asks for it by name until you set answers that tell it from %q", f.Lacks.Animal)
	}
	return note, err
}
