// Package datadir knows the layout of the data folder, keeps it to one writer at a
// time, and takes and restores its backups.
package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"

	"sshgames/internal/store/durable"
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
