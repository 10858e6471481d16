package kb

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/edit"
	"sshgames/kb/knowledge"
	"sshgames/kb/lore"
	"sshgames/kb/terms"
)

// ErrUnsaved means that an edit is in effect, but the disk then refused it. It
// is saved as soon as the disk allows. After any other error nothing has changed.
var ErrUnsaved = errors.New("the change is in effect, but is not saved yet")

// edit makes a change in one step.
func (b *Base) edit(ctx context.Context, change func(edit.Editor) error) error {
	return b.editInSteps(ctx, func(e edit.Editor) (err error) {
		b.step(func() { err = change(e) })
		return err
	})
}

// editInSteps lets change take steps, and saves the rows that they touched. Games go on
// between the steps; lessons and other edits wait.
func (b *Base) editInSteps(ctx context.Context, change func(edit.Editor) error) error {
	b.saving.Lock()
	defer b.saving.Unlock()
	// A disk that refuses is found out here, while nothing has changed.
	if err := b.save(ctx, nil); err != nil {
		return fmt.Errorf("saving the change: %w", err)
	}
	if err := change(edit.Editor{Knowledge: b.k, Model: b.model}); err != nil {
		return err
	}
	if err := b.save(context.WithoutCancel(ctx), nil); err != nil {
		return fmt.Errorf("%w: %w", ErrUnsaved, err)
	}
	for outdated := true; outdated; {
		b.step(func() { outdated = b.model.Settle() })
	}
	return nil
}

func (b *Base) step(do func()) {
	b.mu.Lock()
	defer b.mu.Unlock()
	do()
	b.model.AfterEdit()
	b.oracle.Forget()
}

// RenameAnimal is [edit.Editor.RenameAnimal], saved.
func (b *Base) RenameAnimal(ctx context.Context, old, name string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.RenameAnimal(old, name) })
}

// RewordQuestion is [edit.Editor.RewordQuestion], saved.
func (b *Base) RewordQuestion(ctx context.Context, old, wording string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.RewordQuestion(old, wording) })
}

// AddName is [edit.Editor.AddName], saved.
func (b *Base) AddName(ctx context.Context, name, animal string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.AddName(name, animal) })
}

// RemoveName is [edit.Editor.RemoveName], saved.
func (b *Base) RemoveName(ctx context.Context, name string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.RemoveName(name) })
}

// SetKind is [edit.Editor.SetKind], saved.
func (b *Base) SetKind(ctx context.Context, name, general string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.SetKind(name, general) })
}

// MergeAnimals is [edit.Editor.MergeAnimals], saved.
func (b *Base) MergeAnimals(ctx context.Context, duplicate, keep string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.MergeAnimals(duplicate, keep) })
}

// RemoveAnimal is [edit.Editor.RemoveAnimal], saved.
func (b *Base) RemoveAnimal(ctx context.Context, name string) error {
	return b.edit(ctx, func(e edit.Editor) error { return e.RemoveAnimal(name) })
}

// A Ruling is what came of setting an answer.
type Ruling struct {
	Filing
	Question string // as it was understood
	IsNew    bool   // the tree had no such question
}

// Rule is [edit.Editor.Rule], saved, for a question as it was typed and as the animal's card words it.
func (b *Base) Rule(ctx context.Context, name, typed string, yes bool) (r Ruling, err error) {
	if r.Question, err = text.StoredQuestion(typed); err != nil {
		return r, err
	}
	if reply := lore.Named(name).Ask(typed); b.Subject().IsAnimals() && reply.Understood != "" && !reply.Offer {
		r.Question, _ = text.StoredQuestion(reply.Understood)
	}
	err = b.edit(ctx, func(e edit.Editor) (err error) {
		a := e.Find(name)
		if a == nil {
			return e.Subject.Errorf("the animal %q is %w", name, ErrUnknown)
		}
		wordings := []*knowledge.Question{e.Question(typed), b.oracle.WithGist(typed), b.oracle.WithGist(r.Question)}
		wordings = slices.DeleteFunc(wordings, func(q *knowledge.Question) bool { return q == nil })
		r.IsNew = len(wordings) == 0
		understood := b.saying(r.Question)
		if understood == nil {
			understood = e.AddWording(r.Question)
		}
		r.Filing, err = e.Rule(a, slices.Compact(append(wordings, understood)), yes)
		return err
	})
	return r, err
}

// Ruled reports whether a moderator has set this answer for an animal.
func (b *Base) Ruled(name, question string, yes bool) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a, q := b.k.Find(name), b.k.Question(question)
	return a != nil && q != nil && a.Tally(q.Index).Fact == terms.Ruling(yes)
}

// Restore is [edit.Editor.Restore], saved.
func (b *Base) Restore(ctx context.Context, name string) (f Filing, err error) {
	err = b.edit(ctx, func(e edit.Editor) (err error) {
		f, err = e.Restore(name)
		return err
	})
	return f, err
}

// Purge is [edit.Editor.Purge], saved, and wipes what it drops from the file's log too.
func (b *Base) Purge(ctx context.Context, name string) error {
	defer b.sweepWhenDue()
	return b.edit(ctx, func(e edit.Editor) error { return e.Purge(name) })
}

// Removals returns those that can be taken back, the oldest first. They must not be changed.
func (b *Base) Removals() (all []terms.Removal) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	for _, r := range b.k.Removals {
		all = append(all, r.Removal)
	}
	return all
}

// Disagreements is [edit.Editor.Disagreements].
func (b *Base) Disagreements(limit int) []edit.Disagreement {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return edit.Editor{Knowledge: b.k}.Disagreements(limit)
}

// PreviewUndo returns what [Base.Undo] would do now, and changes nothing.
func (b *Base) PreviewUndo(c Culprit) (Undoing, error) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	u, err := edit.Editor{Knowledge: b.k, Model: b.model}.PreviewUndo(c)
	u.Wishes = b.wishes.Count(c.Wished)
	return u, err
}

// Undo takes back a culprit's lessons, with the animals and questions that they
// brought, and their games and wishes of the last [OwnersKept]. What others taught stays.
func (b *Base) Undo(ctx context.Context, c Culprit) (u Undoing, err error) {
	err = b.editInSteps(ctx, func(e edit.Editor) (err error) {
		if u, err = e.Undo(c, b.step); err == nil {
			b.step(func() { u.Wishes = b.wishes.Drop(c.Wished) })
		}
		return err
	})
	return u, err
}
