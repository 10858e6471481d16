package visit

import (
	"context"
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb"
)

// RenameAnimal renames an animal wherever it stands.
func (m *Moderator) RenameAnimal(old, name string) (string, error) {
	return m.edit("renamed %q to %q", text.Animal, m.arcade.animals.RenameAnimal, old, name)
}

// RewordQuestion rewords a question wherever it stands.
func (m *Moderator) RewordQuestion(old, wording string) (string, error) {
	return m.edit("reworded %q as %q", text.StoredQuestion, m.arcade.animals.RewordQuestion, old, wording)
}

// MergeAnimals makes two animals one. If they have one name, one of its leaves stays.
func (m *Moderator) MergeAnimals(duplicate, keep string) (string, error) {
	return m.edit("merged %q into %q", text.Animal, m.arcade.animals.MergeAnimals, duplicate, keep)
}

// Knows reports whether an animal has that very name, in any letter case.
func (m *Moderator) Knows(animal string) bool {
	found, known := m.arcade.animals.Find(animal)
	return known && text.Key(found.Name) == text.Key(animal)
}

// edit applies an edit that takes two texts, each tidied as a player's would be.
func (m *Moderator) edit(note string, tidy func(string) (string, error), apply func(context.Context, string, string) error, first, second string) (string, error) {
	first, _ = tidy(first) // an imported one may break the rules for new ones
	second, err := tidy(second)
	if err != nil {
		return "", err
	}
	if err := apply(m.ctx, first, second); err != nil {
		return "", err
	}
	return m.edited(fmt.Sprintf(note, first, second))
}

// edited is done for a change to the tree, which the feed may quote.
func (m *Moderator) edited(action string) (string, error) {
	m.arcade.lobby.ClearFeed()
	return m.done(action)
}

// RemoveAnimal removes an animal, with its lessons and evidence.
func (m *Moderator) RemoveAnimal(name string) (string, error) {
	name, _ = text.Animal(name)
	if err := m.arcade.animals.RemoveAnimal(m.ctx, name); err != nil {
		return "", err
	}
	return m.edited(fmt.Sprintf("removed %q", name))
}

// PreviewUndo returns what Undo would do, and changes nothing.
func (m *Moderator) PreviewUndo(teacher string) (kb.Undoing, error) {
	u, err := m.arcade.animals.PreviewUndo(m.culprit(teacher))
	return u, checkUndoing(u, err, teacher)
}

// Undo takes back all that a teacher taught.
func (m *Moderator) Undo(teacher string) (kb.Undoing, string, error) {
	u, err := m.arcade.animals.Undo(m.ctx, m.culprit(teacher))
	if err := checkUndoing(u, err, teacher); err != nil {
		return u, "", err
	}
	note, err := m.edited("undid " + text.Count(u.Lessons, "lesson") + " by " + teacher)
	return u, note, err
}

func checkUndoing(u kb.Undoing, err error, teacher string) error {
	if err == nil && u.Lessons == 0 {
		return fmt.Errorf("there are no lessons by %q", teacher)
	}
	return err
}

// culprit finds a teacher by their name today, or else by the name or ID on a
// lesson, which is all that a guest or an imported teacher has.
func (m *Moderator) culprit(name string) kb.Culprit {
	if p, err := m.arcade.players.ByName(m.ctx, name); err == nil {
		return kb.Culprit{TeacherID: p.ID}
	}
	if teacher, ok := m.arcade.animals.FindTeacher(name); ok {
		return kb.Culprit{TeacherID: teacher.ID}
	}
	return kb.Culprit{TeacherID: name}
}
