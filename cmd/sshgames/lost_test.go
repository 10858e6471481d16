package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

var mishaps = map[string]func(path string) error{
	"damaged": func(path string) error { return os.Truncate(path, 5000) },
	"missing": os.Remove,
}

// withScheduledBackup returns the first release's folder, and a backup of it that the
// server takes for one of its own.
func withScheduledBackup(t *testing.T) (data, backup string) {
	t.Helper()
	data = releasedFolder(t)
	backup = filepath.Join(data, "backups", "20200102-150405.000-scheduled")
	must(t, os.Rename(expectRun(t, data, 0, "-manual", "backup"), backup))
	return data, backup
}

// rotate serves until several backups have each pushed out the one before.
func rotate(t *testing.T, data string) *process {
	t.Helper()
	p := serve(t, data, moderatedByAda(t), "--backup-every", "20ms", "--backup-keep", "1")
	sshtest.Eventually(t, "three backups", func() bool { return strings.Count(p.printed(), "msg=backup") >= 3 })
	return p
}

func TestTheLastGoodBackupOfALostTreeOutlastsRotation(t *testing.T) {
	t.Parallel()
	for name, lose := range mishaps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, backup := withScheduledBackup(t)
			good := filepath.Join(backup, "animal.db")
			restore := "sshgames restore .*" + regexp.QuoteMeta(good)
			warning := "animal.db was lost.*" + restore
			must(t, lose(filepath.Join(data, "animal.db")))
			expectRun(t, data, 1, name+".*"+restore, "check")
			rotate(t, data).stop(os.Interrupt)

			p := rotate(t, data)
			ada := sshtest.Dial(t, p.addr, "ada", keyOf(t, "ada"))
			expectOutput(t, ada, "", "", warning)
			ada.Open("", 80, 24).See("A database was lost")
			expectOutput(t, ada, "admin bans", "", warning)
			expectOutput(t, ada, "admin bans --json", "", `\A\[.*\]\n\z`)
			if output, _ := sshtest.Dial(t, p.addr, "bob", keyOf(t, "bob")).Run("", ""); strings.Contains(output, "animal.db") {
				t.Errorf("a player was told %q", output)
			}
			p.stop(os.Interrupt)
			expectRun(t, t.TempDir(), 0, "Restored", "restore", good) // A look at it is no restore.
			expectRun(t, data, 1, warning, "check")

			expectRun(t, data, 0, "Restored", "restore", good)
			rotate(t, data).stop(os.Interrupt)
			expectRun(t, data, 0, "ok, 4 leaves", "check")
			expectRun(t, backup, 0, "ok, 4 leaves", "check")
		})
	}
}

func TestDeletingTheLastGoodBackupEndsTheWarning(t *testing.T) {
	t.Parallel()
	data, backup := withScheduledBackup(t)
	must(t, os.Remove(filepath.Join(data, "animal.db")))
	ada := sshtest.Dial(t, rotate(t, data).addr, "ada", keyOf(t, "ada"))
	expectOutput(t, ada, "admin", "", "was lost")
	must(t, os.RemoveAll(backup))
	expectOutput(t, ada, "admin", "", `\AModerators' commands`)
	expectRun(t, data, 0, "ok, 1 leaf", "check")
}

func TestAnImportInPlaceOfALostTreeKeepsItsLastGoodBackup(t *testing.T) {
	t.Parallel()
	tree := filepath.Join(t.TempDir(), "tree.txt")
	must(t, os.WriteFile(tree, []byte("Q:Does it hop?\nA:frog\nA:dog\n"), 0o600))
	for _, lose := range mishaps {
		data, _ := withScheduledBackup(t)
		must(t, lose(filepath.Join(data, "animal.db")))
		expectRun(t, data, 0, "2 animals", "import", "--replace", tree)
		expectRun(t, data, 1, "animal.db was lost", "check")
	}
}

func TestWithoutItsPlayersTheServerStopsUntilSomebodyDecides(t *testing.T) {
	t.Parallel()
	for name, lose := range mishaps {
		t.Run(name, func(t *testing.T) {
			t.Parallel()
			data, backup := withScheduledBackup(t)
			good := filepath.Join(backup, "players.db")
			expectRun(t, data, 1, "is sound and has 3 players", "new-players")
			must(t, lose(filepath.Join(data, "players.db")))
			choices := name + ".*sshgames restore .*" + regexp.QuoteMeta(good) + ".*sshgames new-players --data "
			for range 2 {
				expectRun(t, data, 1, choices, "--listen", "127.0.0.1:0")
			}
			expectRun(t, data, 1, choices, "check")

			expectRun(t, data, 0, "afresh", "new-players")
			p := rotate(t, data)
			expectOutput(t, sshtest.Dial(t, p.addr, "ada", keyOf(t, "ada")), "admin bans", "", "players.db was lost")
			p.stop(os.Interrupt)

			expectRun(t, data, 0, "Restored", "restore", good)
			expectOutput(t, sshtest.Dial(t, serve(t, data).addr, "cy", keyOf(t, "cy")), "whoami", "", "banned")
		})
	}
}

func TestTheAdvisedCommandWorksInAShell(t *testing.T) {
	t.Parallel()
	data := filepath.Join(t.TempDir(), "ada's games")
	must(t, os.Rename(releasedFolder(t), data))
	expectRun(t, data, 0, "-manual", "backup")
	must(t, os.Remove(filepath.Join(data, "players.db")))
	advised := regexp.MustCompile(`sshgames restore [^;]*`).FindString(expectRun(t, data, 1, "missing", "check"))
	shell := command(t)
	shell.Path, shell.Args, shell.Env = sshtest.Program(t, "sh"), []string{"sh", "-c", advised}, append(shell.Env, "PATH="+os.Getenv("PATH"))
	if output, status := shell.finish(t); status != 0 {
		t.Fatalf("%s: %s", advised, output)
	}
	expectRun(t, data, 0, "ok, 3 players", "check")
}
