package players

import (
	"context"
	"database/sql"
)

// DailyRiddleSecret returns the secret of a day's riddle. The first call for a day stores
// what choose returns, in place of any earlier day's, and all later calls get that.
func (s *Store) DailyRiddleSecret(ctx context.Context, day string, choose func() ([]byte, error)) (secret []byte, err error) {
	err = s.db.Update(ctx, func(tx *sql.Tx) error {
		err := optional(tx.QueryRowContext(ctx, `SELECT secret FROM daily_riddles WHERE day = ?`, day).Scan(&secret))
		if err != nil || secret != nil {
			return err
		}
		if secret, err = choose(); err != nil {
			return err
		}
		if _, err := tx.ExecContext(ctx, `DELETE FROM daily_riddles WHERE day < ?`, day); err != nil {
			return err
		}
		_, err = tx.ExecContext(ctx, `INSERT INTO daily_riddles (day, secret) VALUES (?, ?)`, day, secret)
		return err
	})
	return secret, err
}
