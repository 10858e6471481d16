package visit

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
	ban, banned := v.arcade.banOn(playerID, v.caller.Addr)
	if !banned || v.caller.Moderator {
		return nil
	}
	return errors.New("you are banned from this server" + Because(ban.Reason))
}

// loadBans reads the bans again, and dismisses whoever they now cover.
// Moderators are never covered, so they cannot lock themselves out.
func (a *Arcade) loadBans(ctx context.Context) error {
	a.loadingBans.Lock()
	defer a.loadingBans.Unlock()
	bans, err := a.players.Bans(ctx)
	if err != nil {
		return err
	}
	a.mu.Lock()
	a.bans = bans
	a.mu.Unlock()
	a.teachers.edition.Add(1)
	for _, v := range a.everyVisit() {
		if err := v.checkBans(v.Player().ID); err != nil {
			v.caller.Dismiss(text.Sentence(err))
		}
	}
	return nil
}
