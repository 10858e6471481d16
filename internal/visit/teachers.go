package visit

import (
	"context"
	"errors"
	"sync/atomic"
	"time"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

// settleAgain is how long a settling that failed waits for its next try.
const settleAgain = 5 * time.Second

// teachers is what keeps animal.db in step with players.db, which alone says who a player is.
type teachers struct {
	// edition rises after a lesson, and after a change to a teacher's name or to the bans.
	edition atomic.Uint64

	// These are guarded by the arcade's renaming.
	retry  *time.Timer
	closed bool
}

// updateTeachers puts right what a crash between the two databases, or a restored
// backup, has left on the lessons.
func (a *Arcade) updateTeachers(ctx context.Context) error {
	for _, t := range a.animals.Teachers() {
		if players.IsGuest(t.ID) {
			continue
		}
		p, err := a.players.Current(ctx, t.ID)
		switch now := (kb.Teacher{ID: p.ID, Name: p.Name}); {
		case errors.Is(err, players.ErrUnknown): // imported from another server
			continue
		case errors.Is(err, players.ErrForgotten):
			err = a.animals.ForgetTeacher(ctx, t.ID, players.FormerPlayer)
		case err == nil && now != t:
			err = a.animals.SetTeacher(ctx, t.ID, now)
		}
		if err != nil && !errors.Is(err, kb.ErrUnsaved) { // kb tries that again by itself
			return err
		}
	}
	return nil
}

// settle takes deleted and merged players out of all that is not their record, and
// reports whether it could. If not, it tries until it can. The caller holds renaming.
func (a *Arcade) settle() bool {
	err := a.settleAll(context.Background())
	if err == nil {
		return true
	}
	a.log.Error("cannot yet wipe a deleted or merged player from the files", "error", err)
	a.teachers.stopRetrying()
	a.teachers.retry = time.AfterFunc(settleAgain, func() {
		a.renaming.Lock()
		defer a.renaming.Unlock()
		if !a.teachers.closed {
			a.settle()
		}
	})
	return false
}

func (t *teachers) stopRetrying() {
	if t.retry != nil {
		t.retry.Stop()
	}
}

func (a *Arcade) stopSettling() {
	a.renaming.Lock()
	defer a.renaming.Unlock()
	a.teachers.closed = true
	a.teachers.stopRetrying()
}

func (a *Arcade) settleAll(ctx context.Context) error {
	ids, err := a.players.Unsettled(ctx)
	if len(ids) == 0 || err != nil {
		return err
	}
	// One failure does not stop the rest, so that no name stays on show while a disk refuses.
	for _, id := range ids {
		err = errors.Join(err, a.settleOne(ctx, id))
	}
	if err != nil {
		return err
	}
	return a.players.Settle(ctx, ids)
}

func (a *Arcade) settleOne(ctx context.Context, id string) error {
	defer a.teachers.edition.Add(1)
	heir, err := a.players.Current(ctx, id)
	switch {
	case errors.Is(err, players.ErrForgotten):
		return errors.Join(a.animals.ForgetTeacher(ctx, id, players.FormerPlayer), a.lobby.Forget(ctx, id))
	case err != nil:
		return err
	}
	return a.animals.SetTeacher(ctx, id, kb.Teacher{ID: heir.ID, Name: heir.Name})
}
