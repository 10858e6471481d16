package datadir

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sshgames/internal/store/durable"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/kb"
)

// Why a backup was taken, which ends its name. Only scheduled ones are ever deleted.
const (
	Manual       = "manual"
	Scheduled    = "scheduled"
	BeforeImport = "before-import"
)

// timeLayout begins a backup's name, so that names sort by age.
const timeLayout = "20060102-150405.000"

// A Database is one of the folder's two files.
type Database struct {
	Path func(Dir) string
	copy func(from, to string) error
	// Check verifies a file, and sums up what it holds.
	Check func(path string) (string, error)
}

// The databases.
var (
	Animals = Database{Dir.Animals, kb.Copy, func(path string) (string, error) {
		s, err := kb.Read(path)
		return fmt.Sprintf("%d leaves, %d lessons, %d games", (len(s.Tree)+1)/2, len(s.Lessons), s.Games), err
	}}
	Players = Database{Dir.Players, func(from, to string) error { return players.Copy(context.Background(), from, to) }, func(path string) (string, error) {
		n, err := players.Check(context.Background(), path)
		return fmt.Sprintf("%d players", n), err
	}}
)

// Databases returns those that exist in the folder, or an error if neither does.
func (d Dir) Databases() ([]Database, error) {
	found := slices.DeleteFunc([]Database{Animals, Players}, func(db Database) bool {
		_, err := os.Lstat(db.Path(d))
		return errors.Is(err, fs.ErrNotExist)
	})
	if len(found) == 0 {
		return nil, fmt.Errorf("there is no animal.db or players.db in %s", d)
	}
	return found, nil
}

func (d Dir) backups() string { return filepath.Join(string(d), "backups") }

// Backup copies the databases into a new folder, which appears whole or not at
// all. A server may be running.
func (d Dir) Backup(why string, databases ...Database) (Dir, error) {
	if err := os.MkdirAll(d.backups(), 0o700); err != nil {
		return "", err
	}
	temp, err := os.MkdirTemp(d.backups(), ".partial-")
	if err != nil {
		return "", err
	}
	defer func() { _ = os.RemoveAll(temp) }()
	for _, db := range databases {
		if err := db.copy(db.Path(d), db.Path(Dir(temp))); err != nil {
			return "", err
		}
	}
	backup := filepath.Join(d.backups(), time.Now().UTC().Format(timeLayout)+"-"+why)
	return Dir(backup), durable.Rename(temp, backup)
}

// list returns the backups whose names end in why, the newest first.
func (d Dir) list(why string) (backups []Dir, newest time.Time) {
	entries, _ := os.ReadDir(d.backups()) // without the folder there are none
	for _, entry := range entries {
		name := entry.Name()
		if at, err := time.Parse(timeLayout, name[:min(len(name), len(timeLayout))]); err == nil && strings.HasSuffix(name, why) {
			backups, newest = append(backups, Dir(filepath.Join(d.backups(), name))), at
		}
	}
	slices.Reverse(backups)
	return backups, newest
}

// LastScheduled returns when the newest scheduled backup was taken, or the zero time.
func (d Dir) LastScheduled() time.Time {
	_, newest := d.list(Scheduled)
	return newest
}

// Prune deletes all but the newest scheduled backups.
func (d Dir) Prune(keep int) error {
	backups, _ := d.list(Scheduled)
	var errs []error
	for _, old := range backups[min(keep, len(backups)):] {
		errs = append(errs, os.RemoveAll(string(old)))
	}
	return errors.Join(errs...)
}

// Advice says how to get a damaged database back: it names the newest backup of
// it that passes its check.
func (d Dir) Advice(db Database) string {
	backups, _ := d.list("")
	for _, backup := range backups {
		if _, err := db.Check(db.Path(backup)); err == nil {
			return fmt.Sprintf("to go back to the newest good backup, stop the server and run: sshgames restore --data %s %s", d, db.Path(backup))
		}
	}
	return "there is no good backup in " + d.backups()
}

// Restore puts back a backup's folder, or one file of it, once all of that has
// passed its check. The present files are kept under other names. The caller
// holds the lock. It returns a line on each file.
func (d Dir) Restore(from string) (report []string, err error) {
	sources := map[string]Database{}
	for _, db := range []Database{Animals, Players} {
		if filepath.Base(from) == db.Path("") {
			sources[from] = db
		} else if _, err := os.Stat(db.Path(Dir(from))); err == nil {
			sources[db.Path(Dir(from))] = db
		}
	}
	if len(sources) == 0 {
		return nil, fmt.Errorf("%s is not an animal.db, a players.db, or a folder with one in it", from)
	}
	for source, db := range sources {
		if _, err := db.Check(source); err != nil {
			return nil, err
		}
	}
	for source, db := range sources {
		line, err := d.restore(source, db)
		if err != nil {
			return report, err
		}
		report = append(report, line)
	}
	return report, nil
}

func (d Dir) restore(source string, db Database) (line string, err error) {
	target := db.Path(d)
	line = "Restored " + target + " from " + source + "."
	return line, durable.Create(target, func(temp string) error {
		if err := db.copy(source, temp); err != nil {
			return err
		}
		_, err := sqlitedb.SetAside(target, "replaced")
		return err
	})
}
