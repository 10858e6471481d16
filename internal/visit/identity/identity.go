// Package identity says who a visitor is: it registers keys, changes names and settings,
// links keys to a player, and forgets one.
package identity

import (
	"context"
	"errors"
	"fmt"
	"time"

	"golang.org/x/time/rate"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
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

// Self is one visitor's identity. Its errors are reasons for the player.
type Self struct {
	registry *Registry
	visitor  *arcade.Visitor
	namesake namesake
	whyGuest string // tells a guest who has a key why they have no record
}

// An Identity is what a player is told about themselves.
type Identity struct {
	Name        string `json:"name"`
	Guest       bool   `json:"guest"`
	Fingerprint string `json:"fingerprint,omitempty"`
	Taught      int    `json:"taught"`
	Guessed     int    `json:"guessed"`
}

// Identity describes the visitor.
func (s *Self) Identity() Identity {
	p := s.visitor.Player()
	credit := s.visitor.Animals.Credit(p.ID)
	return Identity{p.Name, p.Guest, s.visitor.Fingerprint, credit.Animals, credit.Guessed}
}

// Greeting is the one line that a player should see on arriving, if there is one.
func (s *Self) Greeting() string {
	switch id := s.Identity(); {
	case s.visitor.Moderator && len(s.visitor.Folder.Losses()) > 0:
		return `A database was lost. The command "admin" says how to get it back.`
	case id.Guest && id.Fingerprint != "":
		return s.whyGuest
	case id.Guest:
		return "You are a guest. To keep a name and scores, run ssh-keygen and come back."
	case s.NameNotice() != "":
		return s.NameNotice()
	case id.Taught > 0:
		return fmt.Sprintf("You have taught me %s, guessed %s so far.", s.visitor.Animals.Subject().Count(id.Taught), text.Count(id.Guessed, "time"))
	}
	return ""
}

// NameNotice tells a visitor who has a numbered name that the one which they asked for is
// another key's. Their client may have offered the wrong key. For all others it is empty.
func (s *Self) NameNotice() string {
	if s.namesake.name == "" || s.visitor.Player() != s.namesake.numbered {
		return ""
	}
	if s.visitor.Keyless() {
		return fmt.Sprintf("%s is another player's name, so you are %s.", s.namesake.name, s.namesake.numbered.Name)
	}
	return fmt.Sprintf(`%s belongs to another key, so you are %s. If that key is yours, run "link" with it.`, s.namesake.name, s.namesake.numbered.Name)
}

// owner is the visitor as one who may rename, link or delete their record. That takes a key.
func (s *Self) owner() (players.Holder, error) {
	if arcade.IsUserName(s.visitor.Fingerprint) {
		return players.Holder{}, errors.New("you go by your SSH user name, which anybody can type. " +
			"Only SSH keys can be linked, and only your teacher can rename or delete your record")
	}
	return s.visitor.Holder()
}

// ChangeName renames the visitor.
func (s *Self) ChangeName(name string) error {
	v := s.visitor
	holder, err := s.owner()
	switch {
	case v.Fingerprint == "":
		return errors.New("a name belongs to an SSH key: run ssh-keygen and come back")
	case err != nil:
		return err
	case v.Filter.BlocksName(text.Clean(name)):
		return v.Blocked()
	}
	if err := v.Spend(v.Rates.Renames, ""); err != nil {
		return err
	}
	return s.registry.Rename(v.Ctx, holder.PlayerID, name)
}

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
