package datadir

import (
	"context"
	"crypto/sha256"
	"errors"
	"io"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"strings"
	"time"

	"sshgames/hostkeys"
	"sshgames/internal/store/durable"
)

// Why a backup was taken, which ends its name.
const (
	Manual        = "manual"
	Scheduled     = "scheduled"
	BeforeImport  = "before-import"
	BeforeStarter = "before-starter"
	beforeUpgrade = "before-upgrade"
)

// timeLayout begins a backup's name, so that names sort by age.
const timeLayout = "20060102-150405.000"

// TakeBackup copies the databases into a new folder, which appears whole or not at all. A
// manual or scheduled one also gets the host keys. A server may be running.
func (d Dir) TakeBackup(ctx context.Context, why string, databases ...Database) (Dir, error) {
	if err := os.MkdirAll(d.backups(), 0o700); err != nil {
		return "", err
	}
	d.sweepScratch()
	scratch, err := durable.NewScratch(d.backups())
	if err != nil {
		return "", err
	}
	defer scratch.Remove()
	staged := scratch.Path("backup")
	if err := os.Mkdir(staged, 0o700); err != nil {
		return "", err
	}
	for _, db := range databases {
		if err := db.copy(ctx, db.Path(d), db.Path(Dir(staged))); err != nil {
			return "", err
		}
	}
	if why == Manual || why == Scheduled {
		if _, err := hostkeys.Copy(d.HostKeys(), Dir(staged).HostKeys()); err != nil {
			return "", err
		}
	}
	if err := ctx.Err(); err != nil {
		return "", err
	}
	return d.publish(staged, why)
}

func (d Dir) publish(staged, why string) (Dir, error) {
	for at := time.Now().UTC(); ; at = at.Add(time.Millisecond) {
		backup := filepath.Join(d.backups(), at.Format(timeLayout)+"-"+why)
		if _, err := os.Lstat(backup); err == nil {
			continue // Windows would report a taken name as a lack of permission.
		}
		if err := durable.Rename(staged, backup); !errors.Is(err, fs.ErrExist) {
			return Dir(backup), err
		}
	}
}

// ScheduledBackup copies both databases for the server that has them open. It stops
// as soon as ctx is done.
func (d Dir) ScheduledBackup(ctx context.Context) (Dir, error) {
	return d.TakeBackup(ctx, Scheduled, databases...)
}

// BackupBeforeUpgrade copies a database that is about to be migrated. The copy takes
// the place of identical ones, so an upgrade that fails at every start fills no disk.
func (d Dir) BackupBeforeUpgrade(ctx context.Context, db Database) (Dir, error) {
	earlier, _ := d.list(beforeUpgrade)
	backup, err := d.TakeBackup(ctx, beforeUpgrade, db)
	if err != nil {
		return "", err
	}
	for _, old := range earlier {
		if sum := digest(db.Path(old)); sum != "" && sum == digest(db.Path(backup)) && !old.isMarked() {
			_ = durable.RemoveAll(string(old)) // One too many is no reason to stop.
		}
	}
	return backup, nil
}

// digest returns "" for a file that cannot be read.
func digest(path string) string {
	file, err := os.Open(path)
	if err != nil {
		return ""
	}
	defer func() { _ = file.Close() }()
	hash := sha256.New()
	if _, err := io.Copy(hash, file); err != nil {
		return ""
	}
	return string(hash.Sum(nil))
}

// takenAt reads the time in a backup's name. It is zero for any other folder.
func (d Dir) takenAt() time.Time {
	name := filepath.Base(string(d))
	at, _ := time.Parse(timeLayout, name[:min(len(name), len(timeLayout))])
	return at
}

// list returns the backups whose names end in why, the newest first.
func (d Dir) list(why string) (backups []Dir, err error) {
	entries, err := os.ReadDir(d.backups())
	if errors.Is(err, fs.ErrNotExist) {
		return nil, nil
	}
	for _, entry := range slices.Backward(entries) {
		if backup := Dir(filepath.Join(d.backups(), entry.Name())); !backup.takenAt().IsZero() && strings.HasSuffix(entry.Name(), why) {
			backups = append(backups, backup)
		}
	}
	return backups, err
}

// backupsOf returns the paths of a database's copies, the newest first.
func (d Dir) backupsOf(db Database) (paths []string, err error) {
	backups, err := d.list("")
	for _, backup := range backups {
		if path := db.Path(backup); !isMissing(path) {
			paths = append(paths, path)
		}
	}
	return paths, err
}

// LastBackup returns when the newest backup for some reason was taken, or the zero time.
func (d Dir) LastBackup(why string) time.Time {
	if backups, _ := d.list(why); len(backups) > 0 {
		return backups[0].takenAt()
	}
	return time.Time{}
}

// Prune deletes all but the newest scheduled backups, and those that
// [Dir.KeepLastGood] has marked.
func (d Dir) Prune(keep int) error {
	backups, err := d.list(Scheduled)
	backups = slices.DeleteFunc(backups, Dir.isMarked)
	errs := []error{err}
	for _, old := range backups[min(keep, len(backups)):] {
		errs = append(errs, durable.RemoveAll(string(old)))
	}
	return errors.Join(errs...)
}
