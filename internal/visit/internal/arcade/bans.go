package arcade

import (
	"context"
	"errors"
	"net/netip"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

func (a *Arcade) banOn(playerID string, addr netip.Addr) *players.Ban {
	a.mu.Lock()
	bans := a.bans
	a.mu.Unlock()
	for i := range bans {
		if bans[i].Covers(playerID, addr) {
			return &bans[i]
		}
	}
	return nil
}

// Banned reports whether there is a ban on a player.
func (a *Arcade) Banned(playerID string) bool { return a.banOn(playerID, netip.Addr{}) != nil }

// CheckBans returns an error if a ban covers the visitor. None covers a moderator, so
// they cannot lock themselves out.
func (v *Visitor) CheckBans() error {
	if ban := v.banOn(v.Player().ID, v.Addr); ban != nil && !v.Moderator {
		return errors.New("you are banned from this server" + Because(ban.Reason))
	}
	return nil
}

// Because words a reason that follows an action, if there is one.
func Because(reason string) string {
	if reason == "" {
		return ""
	}
	return " (" + reason + ")"
}

// LoadBans reads the bans again, and dismisses whoever they now cover.
func (a *Arcade) LoadBans(ctx context.Context) error {
	a.Changing.Lock()
	defer a.Changing.Unlock()
	bans, err := a.Players.Bans(ctx)
	if err != nil {
		return err
	}
	a.mu.Lock()
	a.bans = bans
	a.mu.Unlock()
	a.TeachersEdition.Add(1)
	for _, v := range a.Visitors() {
		if err := v.CheckBans(); err != nil {
			v.Dismiss(text.Sentence(err))
		}
	}
	return nil
}
