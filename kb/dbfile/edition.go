package dbfile

import (
	"context"
	"database/sql"
)

// Edition returns the edition of the built-in facts to which the file was last brought.
func Edition(ctx context.Context, tx *sql.Tx) (edition int, err error) {
	err = tx.QueryRowContext(ctx, `SELECT coalesce(max(edition), 0) FROM totals`).Scan(&edition)
	return edition, err
}

// SetEdition stores what [Edition] returns. No other write changes it.
func SetEdition(ctx context.Context, tx *sql.Tx, edition int) error {
	_, err := tx.ExecContext(ctx, `UPDATE totals SET edition = ?`, edition)
	return err
}
