package main

import (
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestBackupBesideARunningServerAndRestoreAfterDamage(t *testing.T) {
	t.Parallel()
	data, key := t.TempDir(), sshtest.NewKey()
	expect := func(wantStatus int, want string, args ...string) string {
		t.Helper()
		return expectRun(t, data, wantStatus, want, args...)
	}
	damage := func(path string) { must(t, os.Truncate(path, 5000)) }

	p := serve(t, data)
	sshtest.Dial(t, p.addr, "ada", key).Start("animal").PlayAnimal("cat", "Does it purr?")
	expect(0, "^Q:Does it purr\\?\nA:cat\nA:dog\n$", "export")
	expect(0, "ok, 2 leaves.*\n.*ok, 1 player", "check")
	good := expect(0, "-manual", "backup")
	spoilt := expect(0, "-manual", "backup")
	tree, err := filepath.Abs("../../kb/treefile/testdata/small.txt")
	must(t, err)
	expect(1, "in use by another sshgames; stop that server first", "import", "--replace", tree)
	expect(1, "stop that server first", "restore", good)
	p.stop(os.Interrupt)

	damage(filepath.Join(spoilt, "animal.db"))
	damage(filepath.Join(data, "animal.db"))
	expect(1, "damaged", "check")
	p = serve(t, data)
	if p.stop(os.Interrupt); !strings.Contains(p.printed(), "sshgames restore --data "+data+" "+good+"/animal.db") {
		t.Fatalf("the warning does not name the newest good backup:\n%s", p.printed())
	}
	damage(filepath.Join(data, "players.db"))
	expect(1, "players.db: damaged.*restore", "--listen", "127.0.0.1:0")

	expect(1, "damaged", "restore", spoilt)
	expect(0, "^Restored [^\n]*animal.db[^\n]*\n$", "restore", filepath.Join(good, "animal.db"))
	expect(0, "players.db", "restore", good)
	output, _ := sshtest.Dial(t, serve(t, data).addr, "other", key).Run("animal", "y\ny\n")
	if !strings.Contains(output, "You have taught me 1 animal") || !strings.Contains(output, "I learned the cat from ada") {
		t.Error(output)
	}
}

func TestOneBackupMovesAServerWithItsHostKey(t *testing.T) {
	t.Parallel()
	hostKey := func(data string) string {
		p := serve(t, data)
		p.stop(os.Interrupt)
		return regexp.MustCompile(`SHA256:\S+`).FindString(p.printed())
	}
	old, fresh, triedOut := t.TempDir(), t.TempDir(), t.TempDir()
	want := hostKey(old)
	hostKey(triedOut)
	backup := expectRun(t, old, 0, "-manual", "backup")
	for _, data := range []string{fresh, triedOut} {
		expectRun(t, data, 0, "Restored 1 host key", "restore", backup)
		if got := hostKey(data); got != want {
			t.Errorf("the host key is %s, want %s", got, want)
		}
	}
	kept, _ := filepath.Glob(filepath.Join(triedOut, "hostkeys", "*.replaced-*"))
	if len(kept) != 1 {
		t.Errorf("the replaced key is kept as %q", kept)
	}
	for _, folder := range []string{backup, fresh} {
		for _, path := range []string{"hostkeys", "hostkeys/ssh_host_ed25519_key"} {
			if info, err := os.Stat(filepath.Join(folder, path)); err != nil || info.Mode().Perm()&0o077 != 0 {
				t.Errorf("%s in %s: %v, %v", path, folder, info, err)
			}
		}
	}
}
