package main

import (
	"os"
	"path/filepath"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestAdminStarterTakesABackupFirst(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data, moderatedByAda(t))
	teach(t, p, "snark")
	ada, obstacle := sshtest.Dial(t, p.addr, "ada", keyOf(t, "ada")), filepath.Join(data, "backups")
	must(t, os.WriteFile(obstacle, nil, 0o600))
	expectOutput(t, ada, "admin starter", "", "nothing was added")
	must(t, os.Remove(obstacle))
	backup := expectOutput(t, ada, "admin starter", "", `added \d{4} animals.* is (.*-before-starter)`)[1]
	expectRun(t, backup, 0, "ok, 2 leaves, 1 lesson", "check")
}
