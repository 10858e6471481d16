package kb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"net/netip"
	"slices"
	"strings"

	"sshgames/internal/text"
)

var errNoID = errors.New("a teacher needs an ID")

// Teachers returns everyone with an ID who has given a lesson, in the order of their
// IDs. One whose lessons bear several names is there once for each.
func (b *Base) Teachers() []Teacher {
	b.mu.RLock()
	defer b.mu.RUnlock()
	all := set[Teacher]{}
	for _, l := range b.k.lessons {
		if l.teacher.ID != "" {
			all.add(l.teacher)
		}
	}
	return slices.SortedFunc(maps.Keys(all), func(x, y Teacher) int {
		return cmp.Or(strings.Compare(x.ID, y.ID), strings.Compare(x.Name, y.Name))
	})
}

// SetTeacher gives the lessons, credit and recent games of the player with this ID to
// another teacher, or to the same one under a new name. Lessons that are to's already
// get that name too. An unknown ID is no error.
//
// If the disk refuses, the change is in effect all the same, and the error is [ErrUnsaved].
func (b *Base) SetTeacher(ctx context.Context, id string, to Teacher) error {
	to = Teacher{text.Clean(to.ID), text.Clean(to.Name)}
	if id == "" || to.ID == "" {
		return errNoID
	}
	return b.changeTeacher(ctx, b.saveWaiting, func(k *knowledge) {
		for _, l := range k.lessons {
			if (l.teacher.ID == id || l.teacher.ID == to.ID) && l.teacher != to {
				k.reviseLesson(l, func() { l.teacher = to })
			}
		}
		if id == to.ID {
			return
		}
		k.changeOwner(id, func(o *Owner) { o.ID = to.ID })
		if s, known := k.suspicion[identity{id: id}]; known {
			k.suspicion[identity{id: to.ID}] += s
			delete(k.suspicion, identity{id: id})
		}
	})
}

// ForgetTeacher erases a player's ID, name and addresses from memory, from the file
// and from its log. Their lessons stay, under the name shownAs and without an ID, and
// so do their games' answers. Its errors are those of [Base.SetTeacher].
func (b *Base) ForgetTeacher(ctx context.Context, id, shownAs string) error {
	if id == "" {
		return errNoID
	}
	return b.changeTeacher(ctx, b.sweep, func(k *knowledge) {
		for _, l := range k.lessons {
			if l.teacher.ID == id {
				k.reviseLesson(l, func() { l.teacher, l.address = Teacher{Name: text.Clean(shownAs)}, netip.Addr{} })
			}
		}
		k.changeOwner(id, func(o *Owner) { *o = Owner{} })
		delete(k.suspicion, identity{id: id})
	})
}

// changeTeacher does not try the disk first, as an edit does: the player has changed
// already, and a full disk must not keep their old name on show.
func (b *Base) changeTeacher(ctx context.Context, save func(context.Context) error, change func(*knowledge)) error {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.Lock()
	change(b.k)
	b.mu.Unlock()
	if err := save(ctx); err != nil {
		return fmt.Errorf("%w: %w", ErrUnsaved, err)
	}
	return nil
}

func (k *knowledge) changeOwner(id string, change func(*Owner)) {
	for _, g := range k.recent {
		if g.owner.ID == id {
			change(&g.owner)
			k.unsaved.games.add(g)
		}
	}
	for _, a := range k.animals {
		if a.doubted != nil && a.doubted.owner.ID == id {
			change(&a.doubted.owner)
		}
	}
}
