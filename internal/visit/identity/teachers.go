package identity

import (
	"context"
	"errors"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

// updateTeacher brings a teacher's lessons in line with players.db, which alone says who a player is.
func (r *Registry) updateTeacher(ctx context.Context, t kb.Teacher) error {
	if players.IsGuest(t.ID) {
		return nil
	}
	a := r.arcade
	defer a.TeachersEdition.Add(1)
	p, err := a.Players.Current(ctx, t.ID)
	switch now := (kb.Teacher{ID: p.ID, Name: p.Name}); {
	case errors.Is(err, players.ErrUnknown): // imported from another server
		return nil
	case errors.Is(err, players.ErrForgotten):
		return a.Animals.ForgetTeacher(ctx, t.ID, players.FormerPlayer)
	case err == nil && now != t:
		return a.Animals.SetTeacher(ctx, t.ID, now)
	}
	return err
}

// settle takes deleted and merged players out of all that is not their record.
func (r *Registry) settle(ctx context.Context) error {
	a := r.arcade
	a.Changing.Lock()
	defer a.Changing.Unlock()
	ids, err := a.Players.Unsettled(ctx)
	if len(ids) == 0 || err != nil {
		return err
	}
	// One failure does not stop the rest, so that no name stays on show while a disk refuses.
	for _, id := range ids {
		_, failure := a.Players.Current(ctx, id)
		if errors.Is(failure, players.ErrForgotten) {
			failure = a.Lobby.Forget(ctx, id)
		}
		err = errors.Join(err, failure, r.updateTeacher(ctx, kb.Teacher{ID: id}))
	}
	if err != nil {
		return err
	}
	return a.Players.Settle(ctx, ids)
}
