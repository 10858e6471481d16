package server_test

import (
	"fmt"
	"path/filepath"
	"regexp"
	"testing"

	"sshgames/internal/wiring"
	"sshgames/kb"
)

func TestEveryCommandRefusesAnUnknownOption(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, smallTree)
	mia, bob := h.dial("mia", moderatorKey), h.player("bob")
	bob.Run("whoami", "")
	players, _ := mia.Run("help", "")
	moderators, _ := mia.Run("admin help", "")
	listed := regexp.MustCompile(`(?m)^  ((?:admin )?[a-z-]+)`).FindAllStringSubmatch(players+moderators, -1)
	if len(listed) < 40 {
		t.Fatalf("the help lists only %q", listed)
	}
	for _, command := range listed {
		if command[1] != "admin" {
			expectRun(t, mia, command[1]+" bob --till 1d", "", 1, `^Unknown option "--till".*\nUsage: `+command[1])
		}
	}
	for _, command := range []string{
		"lobby x", "help x", "daily x", "top x", "riddle daily x", "table quick riddle", "join A B", "name a b", "bell on off", "forget x",
		"admin who 5", "admin bans 5", "admin help x", "admin starter x", "admin log 1 2", "admin remove dog --yes", "admin ban bob --json",
		`admin undo "" --since 1h --yes`,
	} {
		expectRun(t, mia, command, "", 1, "Usage: ")
	}
	h.moderate(t, []adminStep{{"bans", 0, "^None"}, {"--json log", 0, `^\[\]`}, {"--help", 0, "^Moderators' commands"}})
	expectRun(t, bob, "whoami", "", 0, "^bob")
}

func TestAnyStoredTextCanBeNamed(t *testing.T) {
	t.Parallel()
	names := []string{`--json`, `-x`, `"cat"`, `'cat'`, `it's`, `a\"b\`, `x = y`, `c:d`, `x --yes`, `the thing`, `Big  cat`}
	h := serve(t, moderated, func(tb testing.TB, c *wiring.Settings) {
		var s kb.Snapshot
		for _, name := range names {
			s.Tree = append(s.Tree, kb.Step{Question: name + " or not."}, kb.Step{Animal: name})
		}
		s.Tree = append(s.Tree, kb.Step{Animal: "dog"})
		must(tb, kb.Write(t.Context(), filepath.Join(c.Data, "animal.db"), s))
	})
	for i, name := range names {
		h.moderate(t, []adminStep{
			{fmt.Sprintf("animal %q", name), 0, "^" + regexp.QuoteMeta(name) + "\n"},
			{fmt.Sprintf("reword %q = Is it number %d?", name+" or not.", i), 0, "^Done"},
			{fmt.Sprintf("rename %q = beast %d", name, i), 0, "^Done"},
		})
	}
	numbered := h.player("bob")
	expectRun(t, numbered, "name 42", "", 0, "You are now 42")
	expectRun(t, numbered, `review "41"`, "", 1, "player")
	expectRun(t, numbered, `review "42"`, "", 1, "no game to review")
}
