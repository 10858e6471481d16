package players

import (
	"context"
	"database/sql"
)

// Preferences are what a player has turned off.
type Preferences struct{ NoBell, NoInvitations bool }

// Preferences returns a player's preferences.
func (s *Store) Preferences(ctx context.Context, playerID string) (p Preferences, err error) {
	err = s.db.View(ctx, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT no_bell, no_invitations FROM players WHERE id = ?`, playerID).Scan(&p.NoBell, &p.NoInvitations)
	})
	return p, optional(err)
}

// SetPreferences stores a player's preferences.
func (s *Store) SetPreferences(ctx context.Context, playerID string, p Preferences) error {
	_, err := s.db.Exec(ctx, `UPDATE players SET no_bell = ?, no_invitations = ? WHERE id = ?`, p.NoBell, p.NoInvitations, playerID)
	return err
}
