package kb

import (
	"context"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
)

// Errors of the edits, which wrap them with the name or the question.
var (
	ErrUnknown = errors.New("not known")
	ErrExists  = errors.New("exists already")
	// ErrUnsaved means that an edit is in effect, but the disk then refused it. It
	// is saved as soon as the disk allows. After any other error nothing has changed.
	ErrUnsaved = errors.New("the change is in effect, but is not saved yet")
)

// A refusal is worded for a moderator, and matches its sentinel.
type refusal struct {
	sentinel error
	words    string
}

func (r refusal) Error() string { return r.words }
func (r refusal) Unwrap() error { return r.sentinel }

// edit makes a change in memory, and saves the rows that it touched. The change
// must fail before it changes anything, if at all.
func (b *Base) edit(ctx context.Context, change func(*knowledge) error) error {
	return b.editInSteps(ctx, func(step func(func(*knowledge))) (err error) {
		step(func(k *knowledge) { err = change(k) })
		return err
	})
}

// editInSteps is edit for a change that may be large. Games go on between its
// steps, so each must leave the knowledge sound; lessons and other edits wait.
func (b *Base) editInSteps(ctx context.Context, change func(step func(func(*knowledge))) error) error {
	b.saving.Lock()
	defer b.saving.Unlock()
	// A disk that refuses is found out here, while nothing has changed.
	if err := b.save(ctx, nil); err != nil {
		return fmt.Errorf("saving the change: %w", err)
	}
	step := func(do func(*knowledge)) {
		b.mu.Lock()
		defer b.mu.Unlock()
		do(b.k)
		b.k.memo.forget()
	}
	if err := change(step); err != nil {
		return err
	}
	if err := b.save(context.WithoutCancel(ctx), nil); err != nil {
		return fmt.Errorf("%w: %w", ErrUnsaved, err)
	}
	for outdated := true; outdated; {
		step(func(k *knowledge) { outdated = k.redraw(redrawsALesson) })
	}
	return nil
}

// toEdit finds an animal by its own name only, so that removing "puppy" cannot remove the dog.
func (k *knowledge) toEdit(name string) (*animal, error) {
	if a := k.exactly(name); a != nil {
		return a, nil
	}
	if a := k.find(name); a != nil {
		return nil, refusal{ErrUnknown, fmt.Sprintf("there is no animal %q; that is another name for %q", name, a.name)}
	}
	return nil, refusal{ErrUnknown, fmt.Sprintf("there is no animal %q", name)}
}

// RenameAnimal gives an animal a new name, which must not be another's. The old
// name is not kept.
func (b *Base) RenameAnimal(ctx context.Context, old, name string) error {
	name, err := text.Animal(name)
	if err != nil {
		return err
	}
	return b.edit(ctx, func(k *knowledge) error {
		a, err := k.toEdit(old)
		if other := k.find(name); other != nil && other != a {
			return refusal{ErrExists, fmt.Sprintf("there is already an animal %q; merge them instead", other.name)}
		}
		if err == nil {
			k.rename(a, name)
		}
		return err
	})
}

func (k *knowledge) rename(a *animal, name string) {
	if other := k.names.others[text.Squash(name)]; other != nil {
		k.removeOtherName(other)
	}
	k.retire(nameDigest(a.name), successor{animal: a})
	k.renameAside(a, name)
	k.unname(a)
	a.name, a.key = name, text.Key(name)
	k.name(a)
	k.unsaved.animals.add(a)
	k.unspell(a.leaves)
	for _, l := range k.lessons {
		k.unspellLesson(l, l.animal == a, &l.spelling.animal)
		k.unspellLesson(l, l.rival == a, &l.spelling.rival)
	}
}

func (k *knowledge) unname(a *animal) {
	delete(k.animalByKey, a.key)
	k.names.remove(a)
}

// unspell has nodes use the usual spelling of their text.
func (k *knowledge) unspell(nodes []*node) {
	for _, n := range nodes {
		if n.spelling != "" {
			n.spelling = ""
			k.unsaved.setNode(n.row, n)
		}
	}
}

func (k *knowledge) unspellLesson(l *lesson, concerned bool, spelling *string) {
	if concerned && *spelling != "" {
		*spelling = ""
		k.unsaved.lessons.add(l)
	}
}

// RewordQuestion gives a question a new wording, which must not be another's: two
// questions on one path that became one could cut leaves off.
func (b *Base) RewordQuestion(ctx context.Context, old, wording string) error {
	wording, err := text.StoredQuestion(wording)
	if err != nil {
		return err
	}
	return b.edit(ctx, func(k *knowledge) error {
		q := k.question(old)
		if other := k.question(wording); other != nil && other != q {
			return refusal{ErrExists, fmt.Sprintf("there is already a question %q", wording)}
		}
		if q == nil {
			return refusal{ErrUnknown, fmt.Sprintf("there is no question %q", old)}
		}
		k.retire(wordingDigest(q.text), successor{question: q})
		k.unword(q)
		q.text, q.key = wording, text.Key(wording)
		k.word(q)
		k.unsaved.questions.add(q)
		k.unspell(q.forks)
		for _, l := range k.lessons {
			k.unspellLesson(l, l.question == q, &l.spelling.question)
		}
		return nil
	})
}

// AddName lets an animal be found under a further name, which must not find any yet.
func (b *Base) AddName(ctx context.Context, name, animal string) error {
	name, err := text.Animal(name)
	if err != nil {
		return err
	}
	return b.edit(ctx, func(k *knowledge) error {
		if other := k.find(name); other != nil {
			return refusal{ErrExists, fmt.Sprintf("%q already finds the animal %q", name, other.name)}
		}
		a, err := k.toEdit(animal)
		if err == nil {
			k.addOtherName(name, a)
		}
		return err
	})
}

// RemoveName takes away one of an animal's other names.
func (b *Base) RemoveName(ctx context.Context, name string) error {
	return b.edit(ctx, func(k *knowledge) error {
		other := k.names.others[text.Squash(name)]
		if other == nil {
			return refusal{ErrUnknown, fmt.Sprintf("%q is not another name for any animal", name)}
		}
		k.retire(nameDigest(other.name), successor{})
		k.removeOtherName(other)
		return nil
	})
}

// SetKind makes an animal a kind of a more general one, or with "" of none.
func (b *Base) SetKind(ctx context.Context, name, general string) error {
	return b.edit(ctx, func(k *knowledge) error {
		a, err := k.toEdit(name)
		var parent *animal
		if err == nil && general != "" {
			parent, err = k.toEdit(general)
		}
		if err != nil {
			return err
		}
		if parent.isKindOf(a) {
			return fmt.Errorf("%q would be a kind of itself", a.name)
		}
		k.reparent(parent, a)
		return nil
	})
}

func (k *knowledge) reparent(parent *animal, kinds ...*animal) {
	for _, kind := range slices.Clone(kinds) {
		kind.setParent(parent)
		k.unsaved.animals.add(kind)
		k.outdate(kind)
	}
}
