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
	dir := filepath.Dir(path)
	file, err := os.CreateTemp(dir, "."+filepath.Base(path)+".*")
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
	if err := os.Rename(temp, path); err != nil {
		return err
	}
	return sync(dir)
}

func sync(path string) error {
	file, err := os.Open(path)
	if err != nil {
		return err
	}
	return errors.Join(file.Sync(), file.Close())
}
