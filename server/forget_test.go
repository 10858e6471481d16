package server_test

import (
	"bytes"
	"encoding/json"
	"errors"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
	"sshgames/kb"
)

// filesWith lists the databases and their logs whose bytes hold one of the words. It must not
// be used on a server of this process that is to go on writing: closing a file drops its locks.
func filesWith(t *testing.T, h *host, words ...string) (found []string) {
	t.Helper()
	paths, err := filepath.Glob(filepath.Join(h.config.Data, "*.db*"))
	must(t, err)
	for _, path := range paths {
		content, err := os.ReadFile(path)
		must(t, err)
		for _, word := range words {
			if bytes.Contains(content, []byte(word)) {
				found = append(found, word+" in "+filepath.Base(path))
			}
		}
	}
	return found
}

func expectGone(t *testing.T, h *host, words ...string) {
	t.Helper()
	if found := filesWith(t, h, words...); len(found) > 0 {
		t.Errorf("still there: %q", found)
	}
}

func TestForgetLeavesNoNameInAnyFileOrList(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree, moderated, noTimer, rolls(1, 2, 3, 4, 5))
	key, spareKey := sshtest.NewKey(), sshtest.NewKey()
	traces := []string{"Firstname", "Lastname", "Sparename", fingerprintOf(key), fingerprintOf(spareKey)}
	leaver, spare := h.dial("Firstname", key), h.dial("Sparename", spareKey)
	leaver.Start("animal").PlayAnimal("newt", "Does it swim?")
	spare.Start("animal").PlayAnimal("bat", "Does it fly?")
	finishYahtzee(t, leaver, "scorecard")
	finishYahtzee(t, spare, "daily")
	spare.Open("animal", 80, 24).Press("!", "Reported this question")
	expectRun(t, h.dial("x", spareKey), "link "+linkCode(leaver), "y\n", 0, "Linked")

	bob, code := openTable(h.player("bob"), "table")
	seat := enter(leaver, "join "+code)
	seat.Send("say hello\n")
	bob.Expect("hello")
	expectRun(t, leaver, "name Lastname", "", 0, "Lastname")
	mia := h.dial("mia", moderatorKey)
	expectRun(t, mia, "admin reports", "", 0, "Lastname reported")
	expectRun(t, h.dial("x", key), "forget", "y\n", 0, `start a new one\.\n`)

	for _, command := range []string{"tree", "top", "lobby", "watch " + code, "admin lessons --json", "admin reports", "admin animal newt"} {
		if output, status := mia.Run(command, ""); status != 0 || strings.Contains(output, "tname") || strings.Contains(output, "Sparename") {
			t.Errorf("%s: status %d and %q", command, status, output)
		}
	}
	expectRun(t, mia, "admin reports", "", 0, "a former player reported")
	expectRun(t, mia, "tree", "", 0, "bat, from a former player")
	if len(filesWith(t, h, "bob")) == 0 {
		t.Error("the search finds nobody at all")
	}
	expectGone(t, h, traces...)
	h.stop()
	expectGone(t, h, traces...)
}

// changePlayers changes players.db alone, as when the server dies before it gets to animal.db.
func changePlayers(t *testing.T, h *host, change func(*players.Store, func(name string) players.Holder) error) {
	t.Helper()
	store, err := players.Open(t.Context(), filepath.Join(h.config.Data, "players.db"), players.Options{})
	must(t, err)
	holder := func(name string) players.Holder {
		p, err := store.ByName(t.Context(), name)
		must(t, err)
		keys, err := store.Keys(t.Context(), p.ID)
		must(t, err)
		return players.Holder{PlayerID: p.ID, Fingerprint: keys[0].Fingerprint}
	}
	must(t, errors.Join(change(store, holder), store.Close()))
}

func TestACrashBetweenTheDatabasesAndARestoredTreeHeal(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree, noTimer)
	leaver := h.player("Leaver")
	leaver.Start("animal").PlayAnimal("newt", "Does it swim?")
	h.player("Joiner").Start("animal").PlayAnimal("bat", "Does it fly?")
	h.player("Oldname").Start("animal").PlayAnimal("cow", "Does it moo?")
	_, code := openTable(h.player("bob"), "table")
	enter(leaver, "join "+code)
	h.stop()
	tree := filepath.Join(h.config.Data, "animal.db")
	backup, err := os.ReadFile(tree)
	must(t, err)
	changePlayers(t, h, func(s *players.Store, holder func(string) players.Holder) error {
		_, err := s.Rename(t.Context(), holder("Oldname").PlayerID, "Newname")
		return errors.Join(err, s.Forget(t.Context(), holder("Leaver")), s.Link(t.Context(), holder("Joiner"), holder("Newname"), time.Now()))
	})
	for range 2 {
		h = start(t, h.config)
		expectRun(t, h.guest(), "tree", "", 0, "newt, from a former player")
		expectRun(t, h.guest(), "top", "", 0, `Most animals taught, all time:\n  1\. Newname +2\n`)
		expectGone(t, h, "Leaver")
		h.stop()
		expectGone(t, h, "Leaver", "Joiner", "Oldname")
		must(t, os.WriteFile(tree, backup, 0o600))
	}
}

// The release at format 2 made this folder. Vanished taught, played, reported and began the
// daily game, changed their name from Earlier, and used forget. Stayer taught and reported.
func TestAnUpgradeWipesThePlayersWhoWereForgottenBefore(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated, with(func(c *wiring.Settings) { must(t, os.CopyFS(c.Data, os.DirFS("testdata/forgotten"))) }))
	mia := h.dial("mia", moderatorKey)
	expectRun(t, mia, "admin reports", "", 0, `(?s)Stayer reported.*a former player reported`)
	if lessons := readJSON[[]kb.Lesson](t, mia, "admin lessons"); len(lessons) != 2 || lessons[0].Teacher.Name != "Stayer" ||
		lessons[1].Teacher != (kb.Teacher{Name: "a former player"}) {
		t.Errorf("%+v", lessons)
	}
	expectGone(t, h, "Vanished", "Earlier")
}

func TestLinkMergesBothRecords(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree, rolls(1, 2, 3, 4, 5))
	laptopKey, tabletKey := sshtest.NewKey(), sshtest.NewKey()
	desk, laptop := h.player("ada"), h.dial("bob", laptopKey)
	expectRun(t, h.dial("tablet", tabletKey), "link "+linkCode(laptop), "", 0, "Linked")
	desk.Start("animal").PlayAnimal("newt", "Does it swim?")
	laptop.Start("animal").PlayAnimal("bat", "Does it fly?")
	finishYahtzee(t, desk, "scorecard")
	finishYahtzee(t, laptop, "daily")
	code := linkCode(desk)

	playing, table := openTable(laptop, "table")
	playing.Send("start\nroll\n")
	playing.Expect("bob rolls")
	expectRun(t, laptop, "link "+code, "y\n", 1, `game in progress: return with "join `+table)
	playing.Send("quit\n")
	playing.End()
	finishYahtzee(t, laptop, "scorecard")
	laptop.Run("scorecard", "roll\n")
	expectRun(t, h.dial("x", laptopKey), "link "+code, "y\n", 0, `(?s)2 keys.*merges that record into ada's.*Linked`)

	for _, host := range []*host{h, h.afterCrash()} {
		tablet := host.dial("x", tabletKey)
		expectRun(t, tablet, "profile", "", 0, `(?s)^ada\nGames: +3\n.*2 taught, 2 collected`)
		expectRun(t, tablet, "daily", "", 0, `Streak: 1 day`)
		expectRun(t, tablet, "scorecard", "", 0, "Resuming your game")
		expectRun(t, tablet, "tree", "", 0, "bat, from ada")
		expectRun(t, tablet, "profile bob", "", 1, "no player")
	}
}

func TestAKeyIsToldThatItsUserNameIsAnothers(t *testing.T) {
	t.Parallel()
	const notice = `alice belongs to another key, so you are alice2\.`
	h, key := serve(t), sshtest.NewKey()
	owner := h.player("alice")
	expectRun(t, owner, "whoami", "", 0, `^alice\nKey: \S+\n$`)
	for _, command := range []string{"", "animal", "whoami"} {
		expectRun(t, h.dial("alice", key), command, "", 0, notice+`.*"link"`)
	}
	script, err := h.dial("alice", key).NewSession()
	must(t, err)
	var stderr strings.Builder
	script.Stderr = &stderr
	if stdout, err := script.Output("profile --json"); err != nil || !json.Valid(stdout) || !strings.Contains(stderr.String(), "another key") {
		t.Errorf("%q, %q, %v", stdout, &stderr, err)
	}
	h.dial("alice", key).Open("", 80, 24).See(`(?s)alice belongs to another key.*"link"`)
	expectRun(t, h.dial("alice2", key), "whoami", "", 0, `^alice2\nKey: \S+\n$`)
	expectRun(t, h.dial("alice", key), "link "+linkCode(owner), "", 0, "^Linked")
	expectRun(t, h.dial("alice", key), "whoami", "", 0, `^alice\nKey: \S+\n$`)
}
