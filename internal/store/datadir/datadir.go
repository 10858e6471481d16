// Package datadir knows the layout of the data folder, and keeps it to one
// writer at a time.
package datadir

import (
	"errors"
	"fmt"
	"os"
	"path/filepath"

	"github.com/gofrs/flock"
)

// ErrInUse means that another process holds the folder.
var ErrInUse = errors.New("is in use by another sshgames")

// A Dir is the path of a data folder, or of one backup, which is laid out alike.
type Dir string

// Animals returns the path of the knowledge base.
func (d Dir) Animals() string { return filepath.Join(string(d), "animal.db") }

// Players returns the path of the players' database.
func (d Dir) Players() string { return filepath.Join(string(d), "players.db") }

// HostKeys returns the folder of the host key.
func (d Dir) HostKeys() string { return filepath.Join(string(d), "hostkeys") }

// Lock creates the folder if need be, and holds it until unlock is called or the
// process ends.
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
	return lock.Unlock, nil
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
