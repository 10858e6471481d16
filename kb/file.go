package kb

import (
	"context"
	"database/sql"
	"errors"

	"sshgames/internal/text"
	"sshgames/kb/dbfile"
	"sshgames/kb/knowledge"
)

// Read returns the content of the file at path, after checking the file and
// every invariant of the tree. It changes nothing, and a server may be running.
// Its error matches [ErrDamaged] or [ErrNewer] if that is the cause.
func Read(ctx context.Context, path string) (s Snapshot, err error) {
	err = dbfile.Format.Inspect(ctx, path, func(tx *sql.Tx) error {
		k, err := dbfile.Load(ctx, tx)
		if err == nil {
			s = k.Snapshot().Sorted()
		}
		return err
	})
	return s, err
}

// Write checks s, and makes it the file at path, all at once or not at all. No
// Base may have that file open.
func Write(ctx context.Context, path string, s Snapshot) error {
	k, err := knowledge.Build(s)
	if err != nil {
		return err
	}
	return dbfile.Format.Create(ctx, path, func(tx *sql.Tx) error {
		return errors.Join(dbfile.WriteAll(ctx, tx, k), dbfile.SetEdition(ctx, tx, s.Edition))
	})
}

// Copy writes a consistent copy of the file at from, which may be in use.
func Copy(ctx context.Context, from, to string) error { return dbfile.Format.Copy(ctx, from, to) }

// ReadSubject returns what the file at path is about. A server may be running.
func ReadSubject(ctx context.Context, path string) (s text.Subject, err error) {
	err = dbfile.Format.Inspect(ctx, path, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT subject, proper_names FROM totals`).Scan(&s.Noun, &s.Proper)
	})
	return s, err
}
