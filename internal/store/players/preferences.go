package players

import (
	"context"
	"database/sql"
	"slices"

	"sshgames/internal/store/sqlitedb"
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
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		p.Blocked, err = sqlitedb.Select(ctx, tx, func(id *string) []any { return []any{id} }, `SELECT other_id FROM blocks WHERE player_id = ?`, playerID)
		if err != nil {
			return err
		}
		return tx.QueryRowContext(ctx, `SELECT no_bell, no_invitations FROM players WHERE id = ?`, playerID).Scan(&p.NoBell, &p.NoInvitations)
	})
	return p, optional(err)
}

// SetPreferences stores what has changed of a player's preferences.
func (s *Store) SetPreferences(ctx context.Context, playerID string, before, now Preferences) error {
	statements := []statement{do(`UPDATE players SET no_bell = ?, no_invitations = ? WHERE id = ?`, now.NoBell, now.NoInvitations, playerID)}
	for _, id := range slices.Concat(before.Blocked, now.Blocked) {
		switch {
		case !before.Blocks(id):
			statements = append(statements, do(`INSERT OR IGNORE INTO blocks VALUES (?, ?)`, playerID, id))
		case !now.Blocks(id):
			statements = append(statements, do(`DELETE FROM blocks WHERE player_id = ? AND other_id = ?`, playerID, id))
		}
	}
	return s.change(ctx, statements...)
}
