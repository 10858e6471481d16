package visit

import (
	"context"
	"errors"
	"fmt"

	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Player is a proven key, or a guest.
type Player = round.Player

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
	case v.caller.Moderator && len(v.arcade.folder.Losses()) > 0:
		return `A database was lost. The command "admin" says how to get it back.`
	case id.Guest && id.Fingerprint != "":
		return v.whyGuest
	case id.Guest:
		return GuestAdvice
	case v.NameNotice() != "":
		return v.NameNotice()
	case id.Taught > 0:
		return fmt.Sprintf("You have taught me %s, guessed %s so far.", text.Count(id.Taught, "animal"), text.Count(id.Guessed, "time"))
	}
	return ""
}

// NameNotice tells a visitor who has a numbered name that the one which they asked for is
// another key's. Their client may have offered the wrong key. For all others it is empty.
func (v *Visit) NameNotice() string {
	if v.namesake.name == "" || v.Player() != v.namesake.numbered {
		return ""
	}
	return fmt.Sprintf(`%s belongs to another key, so you are %s. If that key is yours, run "link" with it.`, v.namesake.name, v.Player().Name)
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
	a.records.keyChanges.Add(1)
	for _, v := range a.visitsOf(id) {
		v.signing.Lock()
		v.visitor.SetName(name)
		v.signing.Unlock()
	}
	a.lobby.Rename(id, name)
	defer a.teachers.edition.Add(1)
	if err := a.animals.SetTeacher(context.WithoutCancel(ctx), id, kb.Teacher{ID: id, Name: name}); err != nil {
		a.log.Error("cannot yet save a teacher's new name", "error", err)
	}
	return nil
}
