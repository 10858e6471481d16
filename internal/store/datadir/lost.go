package datadir

import (
	"context"
	"errors"
	"fmt"
	"os"
	"slices"

	"sshgames/internal/store/durable"
	"sshgames/internal/store/sqlitedb"
)

// An empty file beside a database in a backup, with one of these added to its name,
// keeps that backup from being pruned.
const (
	lostMark     = ".lost"     // it is the last good copy of a database that was lost
	restoredMark = ".restored" // it was that, and has been put back
)

// KeepLastGood marks the newest good backup of a database that is damaged or missing,
// if there is one. It must succeed before an empty database takes the place of the lost
// one, whose backups would otherwise be pruned in favour of empty ones.
func (d Dir) KeepLastGood(ctx context.Context, db Database) error {
	paths, err := d.backupsOf(db)
	if err != nil {
		return fmt.Errorf("cannot look for the last good backup of %s: %w", db.Path(d), err)
	}
	for _, path := range paths {
		_, unsound := db.Check(ctx, path)
		if errors.Is(unsound, sqlitedb.ErrDamaged) {
			continue
		}
		if err := ctx.Err(); err != nil {
			return err
		}
		if err := durable.Create(path+lostMark, func(string) error { return nil }); err != nil {
			return fmt.Errorf("cannot keep the last good backup of %s: %w", db.Path(d), err)
		}
		// One that could not be checked may be good or not, so an older one is kept too.
		if unsound == nil {
			break
		}
	}
	return nil
}

// Losses has a message for each backup that [Dir.KeepLastGood] has marked, until
// somebody restores or deletes it.
func (d Dir) Losses() (losses []string) {
	for _, db := range databases {
		paths, _ := d.backupsOf(db)
		for _, path := range paths {
			if !isMissing(path + lostMark) {
				losses = append(losses, fmt.Sprintf(
					"%s was lost and begun afresh. To go back to its last good backup, stop the server and run: %s\n"+
						"To do without that backup, and end this warning, delete %s", db.Path(d), d.command("restore", path), path+lostMark))
			}
		}
	}
	return losses
}

// noteRestored ends the warning about a backup of this folder that has been put back.
func (d Dir) noteRestored(s source) error {
	restored, err := os.Stat(s.from)
	if err != nil {
		return err
	}
	paths, _ := d.backupsOf(s.Database)
	for _, path := range paths {
		if info, err := os.Stat(path); err == nil && os.SameFile(info, restored) && !isMissing(path+lostMark) {
			return durable.Rename(path+lostMark, path+restoredMark)
		}
	}
	return nil
}

func (d Dir) isMarked() bool {
	return slices.ContainsFunc(databases, func(db Database) bool {
		return !isMissing(db.Path(d)+lostMark) || !isMissing(db.Path(d)+restoredMark)
	})
}
