package arcade

import (
	"context"
	"errors"
	"math"
	"net/netip"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

const never = time.Duration(math.MaxInt64)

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
		return errors.New("you are banned from this server" + Until(ban.Until) + Because(ban.Reason))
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

// Until words the end of a ban, if it has one.
func Until(end time.Time) string {
	if end.IsZero() {
		return ""
	}
	return end.UTC().Format(" until 2006-01-02 15:04 UTC")
}

// LoadBans lifts the bans that have ended, reads the rest again, and dismisses whoever they now cover.
func (a *Arcade) LoadBans(ctx context.Context) error {
	a.Changing.Lock()
	defer a.Changing.Unlock()
	all, err := a.Players.Bans(ctx)
	if err != nil {
		return err
	}
	var bans []players.Ban
	next := never
	for _, ban := range all {
		switch left := time.Until(ban.Until); {
		case ban.Until.IsZero():
		case left > 0:
			next = min(next, left)
		default:
			if err := a.Players.RemoveBan(ctx, ban.Target); err != nil {
				return err
			}
			continue
		}
		bans = append(bans, ban)
	}
	a.nextBanEnd.Reset(next)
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
