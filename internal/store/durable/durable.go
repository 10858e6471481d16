// Package durable creates files so that a crash leaves all of one or none of it.
package durable

import (
	"errors"
	"os"
	"path/filepath"
)

// Create makes an empty file that only its owner can read, has fill write to it
// by name, and moves it to path once it is safely on disk.
func Create(path string, fill func(temp string) error) error {
	file, err := os.CreateTemp(filepath.Dir(path), "."+filepath.Base(path)+".*")
	if err != nil {
		return err
	}
	temp := file.Name()
	defer func() { _ = os.Remove(temp) }()
	if err := file.Close(); err != nil {
		return err
	}
	if err := fill(temp); err != nil {
		return err
	}
	if err := sync(temp); err != nil {
		return err
	}
	return Rename(temp, path)
}

// Rename renames within one folder, and waits for that to reach the disk.
func Rename(from, to string) error {
	if err := os.Rename(from, to); err != nil {
		return err
	}
	return sync(filepath.Dir(to))
}

func sync(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
