package identity

import (
	"errors"

	"sshgames/internal/live/lobby"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
)

// Identify finds or registers the player of a visitor's key. If that fails, they can still
// play as a guest, and are told why. The error says that they are banned.
func (r *Registry) Identify(v *arcade.Visitor) (*Self, error) {
	s := &Self{registry: r, visitor: v}
	// A banned address is checked first, so that it cannot register names.
	if err := v.CheckBans(); err != nil || v.Fingerprint == "" {
		return s, err
	}
	wish := v.User[:min(len(v.User), arcade.MaxUser)]
	err := v.LookUp()
	if errors.Is(err, players.ErrUnknown) {
		err = register(v, text.Clean(wish))
	}
	switch {
	case err == nil:
		s.findNamesake(wish)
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

// A namesake is the other player whose name a visitor asked for.
type namesake struct {
	name     string
	numbered round.Player // who the visitor is instead
}

func (s *Self) findNamesake(wish string) {
	v, p := s.visitor, s.visitor.Player()
	if !players.IsNumbered(p.Name, wish) {
		return
	}
	if other, err := v.Players.ByName(v.Ctx, players.NameFor(wish)); err == nil && other.ID != p.ID {
		s.namesake = namesake{other.Name, p}
	}
}
