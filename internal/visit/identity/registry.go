package identity

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/internal/visit/records"
	"sshgames/kb"
)

// A Registry is what the identities of all visitors share. It is safe for concurrent use.
type Registry struct {
	arcade   *arcade.Arcade
	records  *records.Keeper
	codes    linkCodes
	settling *arcade.Chore
	warnings rate.Sometimes // that the server is full
}

// Open finishes any change that a crash cut short. The caller must Close the registry.
func Open(ctx context.Context, a *arcade.Arcade, keeper *records.Keeper) (*Registry, error) {
	r := &Registry{arcade: a, records: keeper, codes: linkCodes{byCode: map[string]linkOffer{}}, warnings: rate.Sometimes{Interval: time.Hour}}
	// A crash between the two databases, or a restored backup, may have left old names on lessons.
	for _, t := range a.Animals.Teachers() {
		if err := r.updateTeacher(ctx, t); err != nil && !errors.Is(err, kb.ErrUnsaved) { // kb tries that again by itself
			return nil, err
		}
	}
	r.settling = a.NewChore("wipe a deleted or merged player from the files", 5*time.Second, r.settle)
	_ = r.settling.Now(ctx)
	return r, nil
}

// Close leaves any wiping that is still to do for the next Open.
func (r *Registry) Close() { r.settling.Stop() }

// Rename renames a player everywhere: on their connections, seats and lessons.
func (r *Registry) Rename(ctx context.Context, id, name string) error {
	a := r.arcade
	a.Changing.Lock()
	defer a.Changing.Unlock()
	name, err := a.Players.Rename(ctx, id, name)
	switch {
	case errors.Is(err, players.ErrNameTaken), errors.Is(err, players.ErrBadName):
		return err
	case err != nil:
		return a.Failed("save the name", err)
	}
	for _, v := range a.VisitorsOf(id) {
		v.SetName(name)
	}
	a.Lobby.Rename(id, name)
	if err := r.updateTeacher(context.WithoutCancel(ctx), kb.Teacher{ID: id}); err != nil {
		a.Log.Error("cannot yet save a teacher's new name", "error", err)
	}
	return nil
}

// ForgetPupil deletes the record of a player who has no key, and so cannot do that themselves.
func (r *Registry) ForgetPupil(ctx context.Context, p players.Player) error {
	keys, err := r.arcade.Players.Keys(ctx, p.ID)
	if err != nil {
		return err
	}
	if len(keys) != 1 || !arcade.IsUserName(keys[0].Fingerprint) {
		return fmt.Errorf(`the player %s has an SSH key, so only they can delete their record, with "forget"`, p.Name)
	}
	if err := r.forget(ctx, players.Holder{PlayerID: p.ID, Fingerprint: keys[0].Fingerprint}, nil); err != nil {
		return err
	}
	_ = r.settling.Now(ctx) // It tries again by itself.
	return nil
}

// forget deletes a record and ends its player's visits. The one who asked, if any, goes on as a guest.
func (r *Registry) forget(ctx context.Context, holder players.Holder, asker *arcade.Visitor) error {
	a := r.arcade
	a.Changing.Lock()
	defer a.Changing.Unlock()
	if err := a.Players.Forget(ctx, holder); err != nil {
		return err
	}
	a.Log.Info("record deleted", "player", holder.PlayerID)
	if asker != nil {
		asker.Become(players.NewGuest())
	}
	r.disown(holder, asker, "Your record has been deleted.")
	return nil
}

// disown ends the visits of a key or a player, whose keys have just changed hands, but for one.
func (r *Registry) disown(former players.Holder, but *arcade.Visitor, message string) {
	for _, v := range r.arcade.Visitors() {
		if v != but && (v.Player().ID == former.PlayerID || v.Fingerprint != "" && v.Fingerprint == former.Fingerprint) {
			v.Dismiss(message)
			v.SetName(players.FormerPlayer)
		}
	}
}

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
