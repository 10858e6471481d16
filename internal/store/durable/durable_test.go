package durable

import (
	"errors"
	"os"
	"path/filepath"
	"testing"
)

func TestSweepTakesOnlyLeftovers(t *testing.T) {
	dir := t.TempDir()
	dead, foreign := filepath.Join(dir, ".partial-123"), filepath.Join(dir, ".partial-notes")
	err := errors.Join(os.MkdirAll(filepath.Join(dead, "backup"), 0o700), os.Mkdir(foreign, 0o700))
	err = errors.Join(err, Create(filepath.Join(dir, "file"), func(string) error {
		Sweep(dir)
		return nil
	}))
	if left, _ := filepath.Glob(dir + "/*"); err != nil || len(left) != 2 || left[0] != foreign {
		t.Errorf("%v; left %v", err, left)
	}
}

func TestAbandonedWorkLeavesNothing(t *testing.T) {
	dir := t.TempDir()
	err := Create(filepath.Join(dir, "file"), func(string) error {
		Abandon()
		return nil
	})
	if left, _ := os.ReadDir(dir); err == nil || len(left) > 0 {
		t.Errorf("%v; left %v", err, left)
	}
}
