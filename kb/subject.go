package kb

import (
	"context"
	"database/sql"
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb/dbfile"
)

// Subject returns what the tree is about, which never changes while it is open.
func (b *Base) Subject() text.Subject { return b.subject }

// ReadSubject returns what the file at path is about. A server may be running.
func ReadSubject(ctx context.Context, path string) (s text.Subject, err error) {
	err = dbfile.Format.Inspect(ctx, path, func(tx *sql.Tx) error {
		return tx.QueryRowContext(ctx, `SELECT subject, proper_names FROM totals`).Scan(&s.Noun, &s.Proper)
	})
	return s, err
}

// CheckAddition refuses the built-in animals, or a tree with a subject, for a tree about something else.
func CheckAddition(to text.Subject, more Snapshot) error {
	switch {
	case more.BuiltIn && !to.IsAnimals():
		return fmt.Errorf("the tree is about %s, and the starter has none", to.Many())
	case !more.Subject.IsAnimals() && !text.Same(more.Subject.Noun, to.Noun):
		return fmt.Errorf("the tree is about %s, so %s cannot be added to it", to.Many(), more.Subject.Many())
	}
	return nil
}
