package arcade

import (
	"context"
	"errors"
	"net/netip"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

var noAddress netip.Addr

func (a *Arcade) banOn(playerID string, addr netip.Addr) (players.Ban, bool) {
	a.mu.Lock()
	bans := a.bans
	a.mu.Unlock()
	for _, ban := range bans {
		if ban.Covers(playerID, addr) {
			return ban, true
		}
	}
	return players.Ban{}, false
}

func (v *Visit) checkBans(playerID string) error {
	switch ban, banned := v.banOn(playerID, v.Addr); {
	case !banned || v.Moderator:
		return nil
	case ban.Reason != "":
		return errors.New("you are banned from this server (" + ban.Reason + ")")
	}
	return errors.New("you are banned from this server")
}

// LoadBans reads the bans again, and dismisses whoever they now cover.
// Moderators are never covered, so they cannot lock themselves out.
func (a *Arcade) LoadBans() error {
	bans, err := a.Players.Bans(context.Background())
	if err != nil {
		return err
	}
	a.mu.Lock()
	a.bans = bans
	a.mu.Unlock()
	for _, v := range a.Visits() {
		if err := v.checkBans(v.Player().ID); err != nil {
			v.Dismiss(text.Sentence(err))
		}
	}
	return nil
}
