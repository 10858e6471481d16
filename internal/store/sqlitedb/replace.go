package sqlitedb

import (
	"context"
	"errors"
	"io"
	"os"
	"path/filepath"
	"slices"

	"sshgames/internal/store/durable"
)

// Replace moves the database at staged, which is at rest on the same file system,
// to path. Wherever it is stopped, path holds all of the old database or all of the
// new. It returns where the old one is kept, or "" if there was none. Nothing may
// have path open.
func Replace(ctx context.Context, staged, path string) (kept string, err error) {
	if exists(path) {
		kept = asideName(path, "replaced")
	}
	for _, step := range replacement(ctx, staged, path, kept) {
		if err := step(); err != nil {
			return "", blame(path, err)
		}
	}
	return kept, nil
}

// replacement lists the steps of Replace, so that a test can stop after each.
func replacement(ctx context.Context, staged, path, kept string) []func() error {
	return []func() error{
		func() error { return clearSideFiles(ctx, path) },
		func() error { return keepAs(path, kept) },
		func() error { return durable.Rename(staged, path) },
	}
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

// keepAs gives the file at path a second name, unless that is "".
func keepAs(path, kept string) error {
	if kept == "" {
		return nil
	}
	if os.Link(path, kept) == nil {
		return durable.SyncFolder(filepath.Dir(kept))
	}
	// Not every file system has hard links.
	return durable.Create(kept, func(temp string) error { return copyBytes(path, temp) })
}

func copyBytes(from, to string) error {
	in, err := os.Open(from)
	if err != nil {
		return err
	}
	defer func() { _ = in.Close() }()
	out, err := os.Create(to)
	if err != nil {
		return err
	}
	_, err = io.Copy(out, in)
	return errors.Join(err, out.Close())
}
