package main

import (
	"os"
	"path/filepath"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestZeroStandsForTheDefaultBudget(t *testing.T) {
	t.Parallel()
	p := serve(t, t.TempDir(), "--max-players=0", "--work-per-address=0", "--max-sessions-per-address=0", "--max-unread-per-address=0")
	// This is more input than a connection may have unread for free.
	expectOutput(t, sshtest.Dial(t, p.addr, "ann", sshtest.NewKey()), "whoami", strings.Repeat(" ", 200<<10), `^ann\n`)
}

func TestAWrongSettingIsRefusedBeforeAnythingIsOpened(t *testing.T) {
	t.Parallel()
	for flag, want := range map[string]string{
		"--teachers=moderator":   `"moderator"`,
		"--work-per-address=-1s": "--work-per-address must not be negative",
		"--max-tables=0":         "--max-tables must be more than zero",
	} {
		data := filepath.Join(t.TempDir(), "data")
		output, status := command(t, "--listen", "127.0.0.1:0", "--data", data, flag).finish(t)
		if _, err := os.Stat(data); err == nil || status != 1 || !strings.Contains(output, want) {
			t.Errorf("%s: status %d, %q; the data folder: %v", flag, status, output, err)
		}
	}
}
