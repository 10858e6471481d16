package kb

import (
	"context"
	"database/sql"
	"errors"
	"fmt"
	"slices"

	"sshgames/kb/dbfile"
	"sshgames/kb/graft"
	"sshgames/kb/knowledge"
)

// revise brings the built-in facts in k, and in the file, to the program's edition. It
// calls backup first, if anything is to change. On an error the file is as it was.
func (b *Base) revise(ctx context.Context, k *knowledge.Knowledge, opts Options, backup func(context.Context) error) error {
	if !k.Subject.IsAnimals() || !slices.ContainsFunc(k.Animals, func(a *knowledge.Animal) bool { return a.Popularity > 0 }) {
		return nil // It has no built-in animals.
	}
	builtIn, err := opts.BuiltIn()
	if err != nil {
		return err
	}
	k.Unsaved = knowledge.NewUnsaved()
	changed, err := graft.Revise(k, builtIn)
	if err != nil {
		return err
	}
	if changed {
		if err := backup(ctx); err != nil {
			return fmt.Errorf("cannot take a backup before updating the built-in facts: %w", err)
		}
		b.log.Info("updating the built-in animals' facts", "edition", opts.Edition)
	}
	return b.db.Update(ctx, func(tx *sql.Tx) error {
		return errors.Join(dbfile.RowsOf(k, k.Unsaved).Write(ctx, tx), dbfile.SetEdition(ctx, tx, opts.Edition))
	})
}
