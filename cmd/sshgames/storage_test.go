package main

import (
	"database/sql"
	"errors"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

// connect opens a database as an operator's sqlite3 would, and runs statements.
func connect(t *testing.T, path string, statements ...string) *sql.DB {
	t.Helper()
	db, err := sql.Open("sqlite", path)
	must(t, err)
	t.Cleanup(func() { _ = db.Close() })
	db.SetMaxOpenConns(1)
	for _, statement := range statements {
		_, err := db.Exec(statement)
		must(t, err)
	}
	return db
}

func teach(t *testing.T, p *process, animal string) {
	t.Helper()
	s := sshtest.Dial(t, p.addr, "ada", keyOf(t, "ada")).Start("animal")
	if _, thanked := s.PlayAnimal(animal, "Is it like a "+animal+"?"); !thanked {
		t.Fatalf("the lesson was refused:\n%s", s.Output())
	}
}

func TestReadersAndWritersOfOtherProcessesDoNotMeet(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data)
	for _, name := range []string{"animal.db", "players.db"} {
		connect(t, filepath.Join(data, name), `BEGIN`, `SELECT count(*) FROM sqlite_schema`)
	}
	teach(t, p, "cat")

	connect(t, filepath.Join(data, "animal.db"), `BEGIN EXCLUSIVE`)
	expectRun(t, data, 0, "A:cat", "export")
	expectRun(t, expectRun(t, data, 0, "-manual", "backup"), 0, "ok, 2 leaves.*\n.*ok, 1 player", "check")
}

func TestAFailedMigrationStopsTheServerAndLeavesTheFile(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	path := filepath.Join(data, "animal.db")
	copyFile(t, "../../kb/testdata/format-1.db", path)
	must(t, connect(t, path, `CREATE TABLE evidence (in_the_way)`).Close())
	before, err := os.ReadFile(path)
	must(t, err)

	expectRun(t, data, 1, "animal.db: cannot upgrade to format 2.*already exists", "--listen", "127.0.0.1:0")
	others, _ := filepath.Glob(path + "?*")
	backups, _ := filepath.Glob(data + "/backups/*")
	if after, _ := os.ReadFile(path); string(after) != string(before) || len(others)+len(backups) > 0 {
		t.Errorf("the file changed, or others appeared: %v %v", others, backups)
	}
}

func copyFile(t *testing.T, from, to string) {
	t.Helper()
	content, err := os.ReadFile(from)
	must(t, err)
	must(t, os.WriteFile(to, content, 0o600))
}

func TestAMissingPlayersFileIsSaidLoudly(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	serve(t, data).stop(os.Interrupt)
	backup := expectRun(t, data, 0, "-manual", "backup")
	must(t, os.Remove(filepath.Join(data, "players.db")))

	alarm := "players.db is missing.*sshgames restore .*" + regexp.QuoteMeta(filepath.Join(backup, "players.db"))
	expectRun(t, data, 1, alarm, "check")
	expectRun(t, data, 0, alarm, "backup")
	expectRun(t, data, 1, alarm, "--listen", "127.0.0.1:0")
}

func TestABackupCopiedInPlaceAfterACrashIsServed(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data)
	teach(t, p, "cat")
	backup := expectRun(t, data, 0, "-manual", "backup")
	teach(t, p, "owl")
	p.stop(os.Kill)
	copyFile(t, filepath.Join(backup, "animal.db"), filepath.Join(data, "animal.db"))

	expectRun(t, data, 0, "ok, 2 leaves", "check")
	p = serve(t, data)
	if p.stop(os.Interrupt); !strings.Contains(p.printed(), "animal.db.orphaned-") {
		t.Error(p.printed())
	}
	expectRun(t, data, 0, "ok, 2 leaves", "check")
}

func TestAnyUserNeedsOnlyTheDataFolder(t *testing.T) {
	t.Parallel()
	home, unprivileged := anotherUser(t)
	data := filepath.Join(home, "data")
	expect := func(wantStatus int, want string, args ...string) string {
		t.Helper()
		p := unprivileged(append(args, "--data", data)...)
		p.Env = append(p.Env, "TMPDIR="+filepath.Join(home, "nowhere"))
		output, status := p.finish(t)
		if status != wantStatus || !regexp.MustCompile(want).MatchString(output) {
			t.Fatalf("%v: status %d and %q, want %q", args, status, output, want)
		}
		return strings.TrimSpace(output)
	}
	old := filepath.Join(home, "old")
	must(t, os.CopyFS(old, os.DirFS(filepath.Join(release1, "data"))))
	expect(0, "Restored", "restore", old)
	backup := expect(0, "-manual", "backup")

	must(t, os.Truncate(filepath.Join(data, "players.db"), 5000))
	expect(1, "damaged.*newest good backup", "--listen", "127.0.0.1:0")
	must(t, os.Chmod(filepath.Join(backup, "players.db"), 0))
	expect(1, "damaged.*could not be checked.*permission denied", "check")
}

func TestAReadOnlyFolderCanBeRead(t *testing.T) {
	t.Parallel()
	home, unprivileged := anotherUser(t)
	for name, leave := range map[string]func(p *process, data string){
		"closed":  func(p *process, _ string) { p.stop(os.Interrupt) },
		"crashed": func(p *process, _ string) { p.stop(os.Kill) },
		"crashed, without shm": func(p *process, data string) {
			p.stop(os.Kill)
			must(t, os.Remove(data+"/animal.db-shm"))
		},
		"crashed, without side files": func(p *process, data string) {
			p.stop(os.Kill)
			must(t, errors.Join(os.Remove(data+"/animal.db-shm"), os.Remove(data+"/animal.db-wal")))
		},
	} {
		data := filepath.Join(home, name)
		p := serve(t, data)
		teach(t, p, "cat")
		leave(p, data)
		files, _ := filepath.Glob(data + "/*.db*")
		must(t, os.Chmod(data+"/hostkeys", 0o755))
		for _, file := range append(files, data+"/hostkeys/ssh_host_ed25519_key") {
			must(t, os.Chmod(file, 0o444))
		}
		must(t, errors.Join(os.Mkdir(data+"/backups", 0o700), os.Chmod(data+"/backups", 0o777), os.Chmod(data, 0o555)))
		for command, want := range map[string]string{"check": "ok, 2 leaves", "export": "A:cat", "backup": "-manual"} {
			if output, status := unprivileged(command, "--data", data).finish(t); status != 0 || !strings.Contains(output, want) {
				t.Errorf("%s: %s: status %d and %q", name, command, status, output)
			}
		}
		must(t, os.Chmod(data, 0o700))
	}
}
