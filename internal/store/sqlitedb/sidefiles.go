package sqlitedb

import (
	"context"
	"errors"
	"fmt"
	"io/fs"
	"os"
	"path/filepath"
	"slices"
	"time"

	"sshgames/internal/store/durable"
)

// What SQLite adds to a database's path to name its side files.
const (
	journalSuffix = "-journal"
	walSuffix     = "-wal"
	shmSuffix     = "-shm"
)

var (
	sideSuffixes = []string{journalSuffix, walSuffix, shmSuffix}
	allSuffixes  = append([]string{""}, sideSuffixes...)
)

// SetAsideStrangers renames the side files at path if they plainly belong to some
// other database, as when a copy was put in place after a crash. SQLite would replay
// them into the copy. It returns the stem of their new names, or "" if there were
// none. [Format.Open] does this too, without a word.
func SetAsideStrangers(ctx context.Context, path string) (string, error) {
	target, err := filepath.EvalSymlinks(path)
	if err != nil || !hasStrangers(ctx, target) {
		return "", nil // Whoever opens a missing file will report it.
	}
	aside := asideName(target, "orphaned")
	return aside, moveFiles(target, aside, sideSuffixes)
}

// hasStrangers reports a log beside a file whose header says that it uses none. SQLite
// marks the header before it makes a log, and clears the mark only after deleting it.
func hasStrangers(ctx context.Context, path string) bool {
	return exists(path+walSuffix) && readVersion(ctx, path) == rollbackVersion
}

func exists(path string) bool {
	_, err := os.Lstat(path)
	return err == nil
}

// clearSideFiles leaves none at path, since SQLite would replay them into the next
// file there. What they hold goes into their database if it is sound, and otherwise
// they are set aside.
func clearSideFiles(ctx context.Context, path string) error {
	if _, err := SetAsideStrangers(ctx, path); err != nil {
		return err
	}
	if !hasSideFiles(path) {
		return nil
	}
	if info, err := os.Stat(path); err == nil && info.Size() > 0 {
		if err := absorbSideFiles(ctx, path); err != nil && !isCorrupt(err) {
			return err
		}
	}
	if err := moveFiles(path, asideName(path, "orphaned"), sideSuffixes); err != nil {
		return err
	}
	return durable.SyncFolder(filepath.Dir(path))
}

func hasSideFiles(path string) bool {
	return slices.ContainsFunc(sideSuffixes, func(suffix string) bool { return exists(path + suffix) })
}

func absorbSideFiles(ctx context.Context, path string) error {
	pool := writing.connect(path)
	err := leaveLog(ctx, pool)
	if isBusy(err) {
		err = errors.New("another program has it open")
	}
	return errors.Join(err, pool.Close())
}

// SetAside renames the database at path and whichever side files exist, and
// returns the new path, which carries the reason and the time.
func SetAside(path, reason string) (string, error) {
	aside := asideName(path, reason)
	return aside, moveFiles(path, aside, allSuffixes)
}

func moveFiles(from, to string, suffixes []string) error {
	for _, suffix := range suffixes {
		if err := os.Rename(from+suffix, to+suffix); err != nil && !errors.Is(err, fs.ErrNotExist) {
			return err
		}
	}
	return nil
}

// asideName returns a path beside the database that no file or side file has.
func asideName(path, reason string) string {
	stem := path + "." + reason + "-" + time.Now().UTC().Format("20060102-150405")
	aside := stem
	for n := 2; slices.ContainsFunc(allSuffixes, func(suffix string) bool { return exists(aside + suffix) }); n++ {
		aside = fmt.Sprintf("%s.%d", stem, n)
	}
	return aside
}

// A byte of a file's header says whether it uses a log: https://sqlite.org/fileformat.html.
const versionOffset, rollbackVersion, logVersion = 18, 1, 2

// readVersion returns that byte, or 0. It goes through SQLite, which alone can close
// the file without dropping the locks of this process.
func readVersion(ctx context.Context, path string) byte {
	pool := alone.connect(path)
	defer func() { _ = pool.Close() }()
	var page []byte
	if pool.QueryRowContext(ctx, `SELECT data FROM sqlite_dbpage WHERE pgno = 1`).Scan(&page) != nil || len(page) <= versionOffset {
		return 0
	}
	return page[versionOffset]
}
