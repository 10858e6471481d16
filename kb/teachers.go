package kb

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"maps"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/knowledge"
)

var errNoID = errors.New("a teacher needs an ID")

// Teachers returns everyone with an ID who has given a lesson, in the order of their
// IDs. One whose lessons bear several names is there once for each.
func (b *Base) Teachers() []Teacher {
	b.mu.RLock()
	defer b.mu.RUnlock()
	all := map[Teacher]bool{}
	for _, l := range b.k.Lessons {
		all[l.Teacher] = true
	}
	for _, r := range b.k.Removals {
		for _, l := range r.Lessons {
			all[l.Teacher] = true
		}
	}
	maps.DeleteFunc(all, func(t Teacher, _ bool) bool { return t.ID == "" })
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
	to = Teacher{ID: text.Clean(to.ID), Name: text.Clean(to.Name)}
	if id == "" || to.ID == "" {
		return errNoID
	}
	return b.changeTeacher(ctx, b.saveWaiting, func() {
		b.k.SetTeacher(id, to)
		b.judge.Merge(id, to.ID)
		b.wishes.Pass(id, to.ID)
	})
}

// ForgetTeacher erases a player's ID, name and addresses from memory, from the file
// and from its log. Their lessons stay, under the name shownAs and without an ID, and
// so do their games' answers. Its errors are those of [Base.SetTeacher].
func (b *Base) ForgetTeacher(ctx context.Context, id, shownAs string) error {
	if id == "" {
		return errNoID
	}
	return b.changeTeacher(ctx, b.sweep, func() {
		b.k.ForgetTeacher(id, shownAs)
		b.judge.Forget(id)
		b.wishes.Drop(func(w Wish) bool { return w.ID == id })
	})
}

// changeTeacher does not try the disk first, as an edit does: the player has changed
// already, and a full disk must not keep their old name on show.
func (b *Base) changeTeacher(ctx context.Context, save func(context.Context) error, change func()) error {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.Lock()
	change()
	b.mu.Unlock()
	if err := save(ctx); err != nil {
		return fmt.Errorf("%w: %w", ErrUnsaved, err)
	}
	return nil
}

// Credit returns a teacher's credit for all time. It is zero for an unknown teacher.
func (b *Base) Credit(teacherID string) Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return knowledge.Credit(b.k.Taught[teacherID], time.Time{})
}

// GuessedForOthers counts the recent games that were won with a teacher's animals, and
// not played by that teacher. It looks only beyond a mark, and returns the next.
func (b *Base) GuessedForOthers(teacherID string, mark int64) (games int, next int64) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	if len(b.k.Taught[teacherID]) == 0 {
		return 0, mark
	}
	if mark > b.k.LastGameRow {
		mark = 0 // Every game expired, and their numbers began again.
	}
	for _, g := range slices.Backward(b.k.Recent) {
		if g.Row <= mark {
			break
		}
		if g.Won && g.Confirms && g.Animal != nil && g.Animal.Origin != nil && g.Animal.Origin.Teacher.ID == teacherID {
			games++
		}
	}
	return games, b.k.LastGameRow
}

// Credits returns the credit of everyone with an ID who has taught an animal since a
// time, in no particular order.
func (b *Base) Credits(since time.Time) []Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var all []Credit
	for id, animals := range b.k.Taught {
		if c := knowledge.Credit(animals, since); c.Animals > 0 && id != "" {
			all = append(all, c)
		}
	}
	return all
}

// FindTeacher returns the teacher who gave a lesson under this name.
func (b *Base) FindTeacher(name string) (Teacher, bool) {
	b.mu.RLock()
	teachers := make([]Teacher, len(b.k.Lessons))
	for i, l := range b.k.Lessons {
		teachers[i] = l.Teacher
	}
	b.mu.RUnlock()
	key := text.Key(name)
	if i := slices.IndexFunc(teachers, func(t Teacher) bool { return text.Key(t.Name) == key }); i >= 0 {
		return teachers[i], true
	}
	return Teacher{}, false
}
