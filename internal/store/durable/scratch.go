package durable

import (
	"errors"
	"fmt"
	"io/fs"
	"math/rand/v2"
	"os"
	"path/filepath"
	"regexp"
	"sync"

	"github.com/gofrs/flock"
)

// A Scratch is a hidden folder for unfinished files, beside the place where they
// will go. Its process holds a lock on it, by which [Sweep] tells it from a leftover.
type Scratch struct {
	dir  string
	lock *flock.Flock
}

var scratchPattern = regexp.MustCompile(`^\.partial-\d+$`)

func scratchName(parent string) string {
	return filepath.Join(parent, fmt.Sprint(".partial-", rand.Uint64()))
}

// inUse holds every *Scratch of this process as a key.
var inUse sync.Map

// NewScratch makes a scratch folder in parent. The caller must remove it.
func NewScratch(parent string) (*Scratch, error) {
	for {
		dir := scratchName(parent)
		if err := os.Mkdir(dir, 0o700); err != nil {
			return nil, fmt.Errorf("cannot write in %s: %w", parent, errors.Unwrap(err))
		}
		s := &Scratch{dir, folderLock(dir)}
		inUse.Store(s, nil)
		err := s.lock.Lock()
		if err == nil {
			_, err = os.Stat(dir)
		}
		// Where folders cannot be locked, Sweep cannot lock this one either.
		if !errors.Is(err, fs.ErrNotExist) {
			return s, nil
		}
		s.Remove() // A sweep took it before it was locked.
	}
}

func folderLock(dir string) *flock.Flock {
	if onWindows {
		return flock.New(filepath.Join(dir, ".lock"))
	}
	return flock.New(dir, flock.SetFlag(os.O_RDONLY))
}

// discard deletes a scratch folder as far as it can, and gives up its lock.
func discard(dir string, lock *flock.Flock) {
	if onWindows {
		_ = lock.Unlock() // Its open file would hold the folder in place.
	}
	_ = RemoveAll(dir)
	_ = lock.Unlock()
}

// Path returns the path of a name in the folder.
func (s *Scratch) Path(name string) string { return filepath.Join(s.dir, name) }

// Remove deletes the folder. What it cannot delete is left to [Sweep].
func (s *Scratch) Remove() {
	discard(s.dir, s.lock)
	inUse.Delete(s)
}

// Abandon removes all the scratch of a process that is about to exit. Work that is
// still using it fails, and publishes nothing.
func Abandon() {
	for s := range inUse.Range {
		s.(*Scratch).Remove()
	}
}

// Sweep removes the scratch folders in parent whose processes have died, as far as
// it can.
func Sweep(parent string) {
	entries, _ := os.ReadDir(parent)
	for _, entry := range entries {
		if !entry.IsDir() || !scratchPattern.MatchString(entry.Name()) {
			continue
		}
		dir := filepath.Join(parent, entry.Name())
		lock := folderLock(dir)
		if free, _ := lock.TryLock(); free {
			discard(dir, lock)
		}
	}
}
