package players

import (
	"context"
	"slices"
	"time"
)

// Preferences are what a player has turned off.
type Preferences struct {
	NoBell, NoInvitations bool
	Blocked               []string // the IDs of those whom they do not want to hear from
}

// Blocks reports whether a player is among the Blocked.
func (p *Preferences) Blocks(playerID string) bool { return slices.Contains(p.Blocked, playerID) }

// Preferences returns a player's preferences.
func (s *Store) Preferences(ctx context.Context, playerID string) (p Preferences, err error) {
	err = s.view(ctx, func(t *tx) {
		p.Blocked = rows(t, whole[string], `SELECT other_id FROM blocks WHERE player_id = ?`, playerID)
		t.first(`SELECT no_bell, no_invitations FROM players WHERE id = ?`, playerID)(&p.NoBell, &p.NoInvitations)
	})
	return p, err
}

// SetPreferences stores what has changed of a player's preferences.
func (s *Store) SetPreferences(ctx context.Context, playerID string, before, now Preferences) error {
	return s.update(ctx, func(t *tx) {
		t.do(`UPDATE players SET no_bell = ?, no_invitations = ? WHERE id = ?`, now.NoBell, now.NoInvitations, playerID)
		for _, id := range slices.Concat(before.Blocked, now.Blocked) {
			switch {
			case !before.Blocks(id):
				t.do(`INSERT OR IGNORE INTO blocks VALUES (?, ?)`, playerID, id)
			case !now.Blocks(id):
				t.do(`DELETE FROM blocks WHERE player_id = ? AND other_id = ?`, playerID, id)
			}
		}
	})
}

// Seen is what a player has just been told. An inbox is not stored: it is whatever has
// happened beyond these marks, so it costs nothing to write to and holds no name.
type Seen struct {
	Results map[string]int // by the code of a challenge
	Walls   []int64        // clubs whose walls have been read
	Weeks   []int64        // clubs of which the player has heard how last week ended
	Guessed int64          // marks the last Animal game of which they have heard
}

// MarkSeen moves a player's marks.
func (s *Store) MarkSeen(ctx context.Context, playerID string, seen Seen) error {
	if len(seen.Results)+len(seen.Walls)+len(seen.Weeks) == 0 && seen.Guessed <= 0 {
		return nil
	}
	week, _ := Week(time.Now())
	return s.update(ctx, func(t *tx) {
		for code, results := range seen.Results {
			t.do(`UPDATE entrants SET seen = ? WHERE player_id = ? AND code = ?`, results, playerID, code)
		}
		for _, id := range seen.Walls {
			t.do(`UPDATE members SET seen_wall = (SELECT coalesce(max(id), 0) FROM wall) WHERE player_id = ? AND club_id = ?`, playerID, id)
		}
		for _, id := range seen.Weeks {
			t.do(`UPDATE members SET seen_week = ? WHERE player_id = ? AND club_id = ?`, week, playerID, id)
		}
		t.do(`UPDATE players SET seen_guessed = ?1 WHERE id = ?2 AND ?1 > 0`, seen.Guessed, playerID)
	})
}

// SeenGuessed returns the latest [Seen.Guessed].
func (s *Store) SeenGuessed(ctx context.Context, playerID string) (int64, error) {
	return lookUp[int64](ctx, s, `SELECT seen_guessed FROM players WHERE id = ?`, playerID)
}
