// Package durable creates files so that a crash leaves all of one or none of it,
// and clears away the unfinished ones.
package durable

import (
	"errors"
	"os"
	"path/filepath"
	"runtime"
	"syscall"
	"time"
)

// onWindows marks where that system differs: it syncs only files that are open for
// writing, locks no folder, and renames nothing that is open.
const onWindows = runtime.GOOS == "windows"

// Create makes an empty file that only its owner can read, has fill write to it
// by name, and moves it to path once it is safely on disk.
func Create(path string, fill func(temp string) error) error {
	scratch, err := NewScratch(filepath.Dir(path))
	if err != nil {
		return err
	}
	defer scratch.Remove()
	temp := scratch.Path(filepath.Base(path))
	if err := os.WriteFile(temp, nil, 0o600); err != nil {
		return err
	}
	if err := fill(temp); err != nil {
		return err
	}
	if err := flush(temp, os.O_WRONLY); err != nil {
		return err
	}
	return Rename(temp, path)
}

// Rename renames within one file system, and waits for that to reach the disk.
func Rename(from, to string) error {
	if err := rename(from, to); err != nil {
		return err
	}
	return SyncFolder(filepath.Dir(to))
}

// RemoveAll deletes a folder so that a crash never leaves a part of it at path.
func RemoveAll(path string) error {
	// This name is one that Sweep knows, and takes no room on a full disk.
	doomed := scratchName(filepath.Dir(path))
	if err := rename(path, doomed); err != nil {
		return err
	}
	return os.RemoveAll(doomed)
}

// rename waits up to a second on Windows, where a virus scanner or an indexer often
// holds a new file for a moment.
func rename(from, to string) (err error) {
	const sharingViolation = syscall.Errno(32)
	for range 20 {
		err = os.Rename(from, to)
		held := onWindows && (errors.Is(err, os.ErrPermission) || errors.Is(err, sharingViolation))
		if !held {
			break
		}
		time.Sleep(50 * time.Millisecond)
	}
	return err
}

// SyncFolder waits until a folder's list of names is on disk. On Windows that is
// left to the file system's journal.
func SyncFolder(path string) error {
	if onWindows {
		return nil
	}
	return flush(path, os.O_RDONLY)
}

func flush(path string, flag int) error {
	file, err := os.OpenFile(path, flag, 0)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
