package visit

import (
	"context"

	"sshgames/internal/text"
	"sshgames/kb"
)

// A treeEditor makes the moderators' edits, by rewriting a snapshot of the whole tree.
type treeEditor struct{ *kb.Base }

// A culprit is whose lessons are to be undone.
type culprit struct{ TeacherID string }

func (m *Moderator) tree() treeEditor { return treeEditor{m.arcade.animals} }

func (e treeEditor) RenameAnimal(_ context.Context, old, name string) error {
	return e.Rewrite(func(s *kb.Snapshot) error { return renameAnimal(s, old, name) })
}

func (e treeEditor) RewordQuestion(_ context.Context, old, wording string) error {
	return e.Rewrite(func(s *kb.Snapshot) error { return rewordQuestion(s, old, wording) })
}

func (e treeEditor) MergeAnimals(_ context.Context, duplicate, keep string) error {
	return e.Rewrite(func(s *kb.Snapshot) error { return mergeAnimals(s, duplicate, keep) })
}

func (e treeEditor) RemoveAnimal(_ context.Context, name string) error {
	return e.Rewrite(func(s *kb.Snapshot) error { return removeAnimal(s, name) })
}

func (e treeEditor) PreviewUndo(c culprit) (Undoing, error) {
	return undoTeacher(new(e.Snapshot()), c.TeacherID)
}

func (e treeEditor) Undo(_ context.Context, c culprit) (u Undoing, err error) {
	if u, err = e.PreviewUndo(c); err != nil || u.Lessons == 0 {
		return u, err
	}
	err = e.Rewrite(func(s *kb.Snapshot) (err error) {
		u, err = undoTeacher(s, c.TeacherID)
		return err
	})
	return u, err
}

func (e treeEditor) FindTeacher(name string) (kb.Teacher, bool) {
	for _, l := range e.Snapshot().Lessons {
		if text.Same(l.Teacher.Name, name) {
			return l.Teacher, true
		}
	}
	return kb.Teacher{}, false
}
