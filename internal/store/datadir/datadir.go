// Package datadir knows the layout of the data folder, keeps it to one writer at a
// time, and takes and restores its backups.
package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"

	"github.com/gofrs/flock"

	"sshgames/internal/store/durable"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// ErrInUse means that another process holds the folder.
var ErrInUse = errors.New("is in use by another sshgames")

// A Dir is the path of a data folder, or of one backup, which is laid out alike.
type Dir string

// Animals returns the path of the knowledge base.
func (d Dir) Animals() string { return filepath.Join(string(d), "animal.db") }

// Players returns the path of the players' database.
func (d Dir) Players() string { return filepath.Join(string(d), "players.db") }

// HostKeys returns the folder of the host keys.
func (d Dir) HostKeys() string { return filepath.Join(string(d), "hostkeys") }

func (d Dir) backups() string { return filepath.Join(string(d), "backups") }

// Lock creates the folder if need be, and holds it until unlock is called or the
// process ends. It clears away what killed processes left unfinished.
func (d Dir) Lock() (unlock func() error, err error) {
	if err := d.checkWritable(); err != nil {
		return nil, fmt.Errorf("the data folder %s is not writable: %w", d, err)
	}
	lock := flock.New(filepath.Join(string(d), "lock"))
	switch ok, err := lock.TryLock(); {
	case err != nil:
		return nil, fmt.Errorf("cannot lock the data folder %s: %w", d, err)
	case !ok:
		return nil, fmt.Errorf("the data folder %s %w", d, ErrInUse)
	}
	d.sweepScratch()
	return lock.Unlock, nil
}

// sweepScratch removes the unfinished files of killed processes. It needs no lock on
// the folder, since files that are still being written have a lock of their own.
func (d Dir) sweepScratch() {
	for _, parent := range []string{string(d), d.backups(), d.HostKeys()} {
		durable.Sweep(parent)
	}
}

func (d Dir) checkWritable() error {
	if err := os.MkdirAll(string(d), 0o700); err != nil {
		return err
	}
	probe, err := os.CreateTemp(string(d), ".probe")
	if err != nil {
		return errors.Unwrap(err) // without the probe's name
	}
	return errors.Join(probe.Close(), os.Remove(probe.Name()))
}

// A Database is one of the folder's two files.
type Database struct {
	Path func(Dir) string
	// Check verifies a file, and sums up what it holds.
	Check func(ctx context.Context, path string) (string, error)
	copy  func(ctx context.Context, from, to string) error
}

// The databases.
var (
	Animals = Database{Path: Dir.Animals, Check: checkAnimals, copy: kb.Copy}
	Players = Database{Path: Dir.Players, Check: checkPlayers, copy: players.Copy}

	databases = []Database{Animals, Players}
)

func checkAnimals(ctx context.Context, path string) (string, error) {
	s, err := kb.Read(ctx, path)
	leaves := "1 leaf"
	if n := (len(s.Tree) + 1) / 2; n != 1 {
		leaves = fmt.Sprintf("%d leaves", n)
	}
	return fmt.Sprintf("%s, %s, %s", leaves, text.Count(len(s.Lessons), "lesson"), text.Count(s.Games, "game")), err
}

func checkPlayers(ctx context.Context, path string) (string, error) {
	n, err := players.Check(ctx, path)
	return text.Count(n, "player"), err
}

// Databases returns those that exist in the folder, or an error if neither does.
func (d Dir) Databases() ([]Database, error) {
	found := slices.DeleteFunc(slices.Clone(databases), func(db Database) bool { return isMissing(db.Path(d)) })
	if len(found) == 0 {
		return nil, fmt.Errorf("there is no animal.db or players.db in %s", d)
	}
	return found, nil
}

// isMissing is false for a file that cannot be reached, so that using it names the cause.
func isMissing(path string) bool {
	_, err := os.Lstat(path)
	return errors.Is(err, fs.ErrNotExist)
}
