package sqlitedb

import (
	"database/sql"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"time"

	"sshgames/internal/store/durable"
)

// SetAside renames the database at path and whichever side files exist, and
// returns the new path, which carries the reason and the time.
func SetAside(path, reason string) (string, error) { return setAside(path, reason, suffixes) }

func setAside(path, reason string, which []string) (string, error) {
	stem := path + "." + reason + "-" + time.Now().UTC().Format("20060102-150405")
	aside := stem
	for n := 2; taken(aside); n++ {
		aside = fmt.Sprintf("%s.%d", stem, n)
	}
	for _, suffix := range which {
		if err := os.Rename(path+suffix, aside+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return "", err
		}
	}
	return aside, nil
}

var suffixes = []string{"", "-journal", "-wal", "-shm"}

func taken(path string) bool {
	for _, suffix := range suffixes {
		if _, err := os.Lstat(path + suffix); err == nil {
			return true
		}
	}
	return false
}

// Copy checks the database at from and writes a consistent copy of it. A server
// may be using the original, whose commits wait meanwhile.
func (f Format) Copy(from, to string) error {
	if _, err := os.Stat(from); err != nil {
		return err
	}
	db, err := connect(from)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if _, err = f.check(db); err == nil {
		err = durable.Create(to, func(temp string) error {
			_, err := db.Exec(`VACUUM INTO ?`, temp)
			return err
		})
	}
	if err != nil {
		return fmt.Errorf("%s: %w", from, Classify(err))
	}
	return nil
}

// Inspect calls read with a private copy of the database at path, brought to
// the current version. The original is not changed, and may be in use.
func (f Format) Inspect(path string, read func(*sql.DB) error) error {
	dir, err := os.MkdirTemp("", "sshgames-")
	if err != nil {
		return err
	}
	defer func() { _ = os.RemoveAll(dir) }()
	private := filepath.Join(dir, filepath.Base(path))
	if err := f.Copy(path, private); err != nil {
		return err
	}
	db, err := f.Open(private)
	if err != nil {
		return err
	}
	defer func() { _ = db.Close() }()
	if err := read(db); err != nil {
		return fmt.Errorf("%s: %w", path, Classify(err))
	}
	return nil
}
