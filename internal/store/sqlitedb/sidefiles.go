package sqlitedb

import (
	"context"
	"os"
	"path/filepath"
)

// What SQLite adds to a database's path to name its side files.
const (
	journalSuffix = "-journal"
	walSuffix     = "-wal"
	shmSuffix     = "-shm"
)

var sideSuffixes = []string{journalSuffix, walSuffix, shmSuffix}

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
