package sshtest

import (
	"os"
	"os/exec"
	"testing"
)

// Program returns the path of an installed program. Without it the test is
// skipped, or in CI fails.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		tb.Fatal(err)
	} else if err != nil {
		tb.Skip(err)
	}
	return path
}
