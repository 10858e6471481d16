package visit

import (
	"context"
	"errors"
	"fmt"

	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// A Player is a proven key, or a guest.
type Player = lobby.Player

// Player returns who the visitor is.
func (v *Visit) Player() Player { return v.visitor.Player() }

// An Identity is what a player is told about themselves.
type Identity struct {
	Name        string `json:"name"`
	Guest       bool   `json:"guest"`
	Fingerprint string `json:"fingerprint,omitempty"`
	Taught      int    `json:"taught"`
	Guessed     int    `json:"guessed"`
}

// Identity describes the visitor.
func (v *Visit) Identity() Identity {
	p := v.Player()
	credit := v.arcade.animals.Credit(p.ID)
	return Identity{p.Name, p.Guest, v.caller.Fingerprint, credit.Animals, credit.Guessed}
}

// GuestAdvice tells a guest how to keep a name.
const GuestAdvice = "You are a guest. To keep a name and scores, run ssh-keygen and come back."

// Greeting is the one line that a player should see on arriving, if there is one.
func (v *Visit) Greeting() string {
	switch id := v.Identity(); {
	case id.Guest && id.Fingerprint != "":
		return v.whyGuest
	case id.Guest:
		return GuestAdvice
	case id.Taught > 0:
		return fmt.Sprintf("You have taught me %s, guessed %s so far.", text.Count(id.Taught, "animal"), text.Count(id.Guessed, "time"))
	}
	return ""
}

var errWords = errors.New("that has a word which this server does not allow")

// ChangeName renames the visitor.
func (v *Visit) ChangeName(name string) error {
	switch a := v.arcade; {
	case v.Player().Guest && v.caller.Fingerprint != "":
		return v.noRecord()
	case v.Player().Guest:
		return errors.New("a name belongs to an SSH key: run ssh-keygen and come back")
	case a.filter.BlocksName(text.Clean(name)):
		a.metrics.Refused("word_filter")
		return errWords
	case !v.allow(a.rates.renames, "rename_rate"):
		return errors.New("you are changing your name too often; wait a minute")
	}
	return v.arcade.renamePlayer(v.ctx, v.Player().ID, name)
}

// renamePlayer renames a player everywhere: on their connections, seats and lessons.
func (a *Arcade) renamePlayer(ctx context.Context, id, name string) error {
	a.renaming.Lock()
	defer a.renaming.Unlock()
	name, err := a.players.Rename(ctx, id, name)
	switch {
	case errors.Is(err, players.ErrNameTaken), errors.Is(err, players.ErrBadName):
		return err
	case err != nil:
		return a.failed("save the name", err)
	}
	for _, v := range a.visitsOf(id) {
		v.visitor.SetName(name)
	}
	a.lobby.Rename(id, name)
	a.teachers.rename(id, name)
	return nil
}
