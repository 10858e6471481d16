// Package identity says who a visitor is: it registers keys, changes names and settings,
// links keys to a player, and forgets one.
package identity

import (
	"errors"
	"fmt"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
)

// Self is one visitor's identity. Its errors are reasons for the player.
type Self struct {
	registry *Registry
	visitor  *arcade.Visitor
	numbered round.Player // for whom the notice holds
	notice   string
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
	if s.visitor.Player() != s.numbered {
		return ""
	}
	return s.notice
}

// ChangeName renames the visitor.
func (s *Self) ChangeName(name string) error {
	v := s.visitor
	holder, err := v.Owner()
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

// Identify finds or registers the player of a visitor's key. If that fails, they can still
// play as a guest, and are told why. The error says that they are banned.
func (r *Registry) Identify(v *arcade.Visitor) (*Self, error) {
	s := &Self{registry: r, visitor: v}
	// A banned address is checked first, so that it cannot register names.
	if err := v.CheckBans(); err != nil || v.Fingerprint == "" {
		return s, err
	}
	err := v.LookUp()
	if errors.Is(err, players.ErrUnknown) {
		err = register(v, text.Clean(v.User))
	}
	switch {
	case err == nil:
		s.noteNamesake()
		if v.InClass {
			// A failure is mended by the next visit.
			_ = v.Failed("add a pupil to the class's club", v.Players.EnterRoom(v.Ctx, v.Player().ID, lobby.NewCode()+lobby.NewCode()))
		}
	case errors.Is(err, v.Rates.NewKeys):
		s.whyGuest = "Your key could not be registered: too many are new from your address. You are a guest; try again in five minutes."
	case errors.Is(err, players.ErrFull):
		v.NoRoom, s.whyGuest = true, "This server has no room for new players, so you are a guest. You can play every game, but no record is kept."
		v.Metrics.Refused("max_players")
		r.warnings.Do(func() {
			v.Log.Warn("new keys play as guests until --max-players is raised", "registered", v.Players.Registered())
		})
	default:
		s.whyGuest = "You are a guest for now, as your key could not be registered. Try later."
		_ = v.Failed("look up a key; its player is a guest for now", err)
	}
	return s, v.CheckBans()
}

func register(v *arcade.Visitor, wish string) error {
	// This comes first, so that nobody is told to try again when that cannot help.
	if v.Players.Full() {
		return players.ErrFull
	}
	if err := v.Spend(v.Rates.NewKeys, ""); err != nil {
		return err
	}
	v.Rates.MarkYoung(v.Fingerprint)
	if v.Filter.Blocks(wish) || v.Filter.BlocksName(players.NameFor(wish)) {
		wish = ""
	}
	if _, err := v.Players.Register(v.Ctx, v.Fingerprint, wish); err != nil {
		return err
	}
	return v.LookUp()
}

// noteNamesake words the notice for a visitor who has a number after the name that they asked for.
func (s *Self) noteNamesake() {
	v, p := s.visitor, s.visitor.Player()
	if !players.IsNumbered(p.Name, v.User) {
		return
	}
	notice := `%s belongs to another key, so you are %s. If that key is yours, run "link" with it.`
	if v.Keyless() {
		notice = "%s is another player's name, so you are %s."
	}
	if other, err := v.Players.ByName(v.Ctx, players.NameFor(v.User)); err == nil && other.ID != p.ID {
		s.numbered, s.notice = p, fmt.Sprintf(notice, other.Name, p.Name)
	}
}
