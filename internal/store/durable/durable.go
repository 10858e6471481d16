// Package durable creates files so that a crash leaves all of one or none of it,
// and clears away the unfinished ones.
package durable

import (
	"errors"
	"os"
	"path/filepath"
)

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
	if err := Sync(temp); err != nil {
		return err
	}
	return Rename(temp, path)
}

// Rename renames within one file system, and waits for that to reach the disk.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return Sync(filepath.Dir(to))
}

// RemoveAll deletes a folder so that a crash never leaves a part of it at path.
func RemoveAll(path string) error {
	// This name is one that Sweep knows, and takes no room on a full disk.
	doomed := scratchName(filepath.Dir(path))
	if err := os.Rename(path, doomed); err != nil {
		return err
	}
	return os.RemoveAll(doomed)
}

// Sync waits until a file's content, or a folder's list of names, is on disk.
func Sync(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
