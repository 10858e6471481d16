package main

import (
	"crypto/ed25519"
	"crypto/sha256"
	"encoding/json"
	"fmt"
	"os"
	"path/filepath"
	"regexp"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
)

// release1 holds a data folder that the first release wrote, its export, and what
// that release answered to some commands. It must never be edited.
const release1 = "testdata/release-1"

// keyOf returns the key with which a player of the fixture logged in.
func keyOf(t *testing.T, name string) ssh.Signer {
	t.Helper()
	seed := sha256.Sum256([]byte(name))
	key, err := ssh.NewSignerFromKey(ed25519.NewKeyFromSeed(seed[:]))
	must(t, err)
	return key
}

// releasedFolder returns a copy of the first release's data folder.
func releasedFolder(t *testing.T) string {
	t.Helper()
	return folderOf(t, release1)
}

func folderOf(t *testing.T, release string) string {
	t.Helper()
	data := t.TempDir()
	must(t, os.CopyFS(data, os.DirFS(filepath.Join(release, "data"))))
	return data
}

// expectRun runs the program on a data folder, and matches its output to a pattern.
func expectRun(t *testing.T, data string, wantStatus int, want string, args ...string) string {
	t.Helper()
	output, status := command(t, append(args, "--data", data)...).finish(t)
	if status != wantStatus || !regexp.MustCompile(want).MatchString(output) {
		t.Fatalf("%v: status %d and %q, want %d and %q", args, status, output, wantStatus, want)
	}
	return strings.TrimSpace(output)
}

// expectJSON fails unless got has all that a file of the fixture has. It may have more fields.
func expectJSON(t *testing.T, release, name, got string) {
	t.Helper()
	released, err := os.ReadFile(filepath.Join(release, name))
	must(t, err)
	var was, is any
	must(t, json.Unmarshal(released, &was))
	must(t, json.Unmarshal([]byte(got), &is))
	expectWithin(t, name, was, is)
}

func expectWithin(t *testing.T, where string, was, is any) {
	t.Helper()
	switch was := was.(type) {
	case map[string]any:
		fields, _ := is.(map[string]any)
		for name, value := range was {
			expectWithin(t, where+"."+name, value, fields[name])
		}
	case []any:
		items, _ := is.([]any)
		if len(items) != len(was) {
			t.Fatalf("%s has %d items, and had %d", where, len(items), len(was))
		}
		for i := range was {
			expectWithin(t, fmt.Sprintf("%s[%d]", where, i), was[i], items[i])
		}
	default:
		if is != was {
			t.Errorf("%s is %v, and was %v", where, is, was)
		}
	}
}

func moderatedByAda(t *testing.T) string {
	t.Helper()
	admins := filepath.Join(t.TempDir(), "admins")
	must(t, os.WriteFile(admins, ssh.MarshalAuthorizedKey(keyOf(t, "ada").PublicKey()), 0o600))
	return "--admins=" + admins
}

// releasedAnswers names the file that holds the answer to each command.
var releasedAnswers = map[string]string{
	"whoami --json":        "whoami.json",
	"admin lessons --json": "lessons.json",
	"admin reports --json": "reports.json",
	"admin bans --json":    "bans.json",
	"admin log --json":     "log.json",
}

func TestTheFirstReleasesFolderOpensWhole(t *testing.T) {
	t.Parallel()
	data := releasedFolder(t)
	expectRun(t, data, 0, "ok, 4 leaves.*\n.*ok, 3 players", "check")
	expectJSON(t, release1, "export.json", expectRun(t, data, 0, "", "export", "--format", "json"))

	p := serve(t, data, moderatedByAda(t), "--trust", "127.0.0.1")
	ada := sshtest.Dial(t, p.addr, "other", keyOf(t, "ada"))
	for command, name := range releasedAnswers {
		answer, _ := ada.Run(command, "")
		expectJSON(t, release1, name, answer)
	}
	top, _ := ada.Run("top", "")
	allTime, err := os.ReadFile(filepath.Join(release1, "top-all-time.txt"))
	must(t, err)
	places := regexp.MustCompile(`\d+\. `) // That release gave equal scores different ones.
	renamed := strings.NewReplacer("quick games", "Three-dice Yahtzee", "five-dice games", "Yahtzee", "\nMost", "\n\nMost")
	for board := range strings.SplitSeq(renamed.Replace(strings.TrimSpace(string(allTime))), "\n\n") {
		if !strings.Contains(places.ReplaceAllString(top, ""), places.ReplaceAllString(board, "")) {
			t.Errorf("the boards lack\n%s\nin\n%s", board, top)
		}
	}
	if output, status := sshtest.Dial(t, p.addr, "cy", keyOf(t, "cy")).Run("whoami", ""); status == 0 || !strings.Contains(output, "banned") {
		t.Errorf("a banned player got %q", output)
	}
	expectQuietStop(t, p)
	expectJSON(t, release1, "export.json", expectRun(t, data, 0, "", "export", "--format", "json"))

	kept, _ := filepath.Glob(data + "/backups/*-before-upgrade/players.db")
	if len(kept) != 1 {
		t.Fatalf("backups before the upgrade: %v", kept)
	}
	expectRun(t, filepath.Dir(kept[0]), 0, "ok, 3 players", "check")
}

func TestTheFirstReleasesExportImportsWhole(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	export, err := filepath.Abs(filepath.Join(release1, "export.json"))
	must(t, err)
	expectRun(t, data, 0, "4 animals", "import", export)
	expectJSON(t, release1, "export.json", expectRun(t, data, 0, "", "export", "--format", "json"))

	// Its lessons have teachers, but the folder has never had players.
	expectRun(t, data, 0, "ok", "check")
	p := serve(t, data)
	if p.stop(os.Interrupt); strings.Contains(p.printed(), "missing") {
		t.Error(p.printed())
	}
}
