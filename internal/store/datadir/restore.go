package datadir

import (
	"context"
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"sshgames/hostkeys"
	"sshgames/internal/store/durable"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
)

// A source is the file from which a database is to be restored.
type source struct {
	Database
	from string
}

// Restore puts back a backup's folder, or one file of it, once all of that has
// passed its check and been copied. The present files are kept under other names.
// The caller holds the lock. It returns a line on each file.
func (d Dir) Restore(ctx context.Context, from string) (report []string, err error) {
	sources := sourcesIn(from)
	if len(sources) == 0 {
		return nil, fmt.Errorf("%s is not an animal.db, a players.db, or a folder with one in it", from)
	}
	scratch, err := durable.NewScratch(string(d))
	if err != nil {
		return nil, err
	}
	defer scratch.Remove()
	staged := Dir(scratch.Path(""))
	for _, s := range sources {
		if _, err := s.Check(ctx, s.from); err != nil {
			return nil, err
		}
		if err := s.copy(ctx, s.from, s.Path(staged)); err != nil {
			return nil, err
		}
	}
	if err := ctx.Err(); err != nil {
		return nil, err
	}
	for _, s := range sources {
		// What is left is quick, and better finished than stopped between two files.
		if _, err := sqlitedb.Replace(context.WithoutCancel(ctx), s.Path(staged), s.Path(d)); err != nil {
			return report, err
		}
		report = append(report, "Restored "+s.Path(d)+" from "+s.from+".")
		if err := d.noteRestored(s); err != nil {
			return report, err
		}
	}
	if len(sources) < len(databases) {
		return report, nil // Only a whole backup stands for the server.
	}
	copied, err := hostkeys.Copy(Dir(from).HostKeys(), d.HostKeys())
	if copied > 0 {
		report = append(report, "Restored "+text.Count(copied, "host key")+".")
	}
	return report, err
}

func sourcesIn(from string) (sources []source) {
	for _, db := range databases {
		inside := db.Path(Dir(from))
		if filepath.Base(from) == db.Path("") {
			sources = append(sources, source{db, from})
		} else if _, err := os.Stat(inside); err == nil || errors.Is(err, os.ErrPermission) {
			sources = append(sources, source{db, inside})
		}
	}
	return sources
}
