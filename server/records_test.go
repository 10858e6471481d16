package server_test

import (
	"database/sql"
	"encoding/json"
	"errors"
	"path/filepath"
	"strings"
	"testing"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
)

func linkCode(c *sshtest.Client) string { return c.Start("link").Expect(`Code: (\S+)\n`)[1] }

func fingerprintOf(key ssh.Signer) string { return ssh.FingerprintSHA256(key.PublicKey()) }

const catGame = "n\ny\ny\nn\n" // in smallTree

// finishYahtzee fills the boxes in order, each after one roll.
func finishYahtzee(t *testing.T, c *sshtest.Client, command string) string {
	t.Helper()
	var moves strings.Builder
	for box := range strings.SplitSeq("ones,twos,threes,fours,fives,sixes,3 of a kind,4 of a kind,full house,small straight,large straight,yahtzee,chance", ",") {
		moves.WriteString("roll\nscore " + box + "\n")
	}
	output, _ := c.Run(command, moves.String())
	if !strings.Contains(output, "Accuracy: ") {
		t.Fatalf("the game did not end:\n%s", output)
	}
	return output
}

func TestAProfileAndTheBoardsFollowTheGames(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree, rolls(1, 2, 3, 4, 5))
	ada := h.player("ada")
	for range 3 {
		finishYahtzee(t, ada, "scorecard")
	}
	ada.Run("animal", catGame)
	expectRun(t, ada, "profile", "", 0, `(?s)^ada\nGames: +3\nAverage: +100.0, best 100\n.*0 taught, 1 collected\nNewest animals: +cat\n.*  3\. `)
	expectRun(t, ada, "review 2", "", 0, `(?s)Turn 1: 1 in Ones.*Better: .*Turn 13: 15 in Chance`)
	expectRun(t, ada, "review 4", "", 1, "no game 4")
	expectRun(t, ada, "top", "", 0, `(?s)^Daily Yahtzee, today:.*Accuracy, [^\n]*\n  1\. ada +[\d.]+%.*Best Yahtzee, all time:\n  1\. ada +100`)

	var profile struct {
		Name          string
		Games, Streak int
		Accuracy      float64
	}
	output, _ := h.guest().Run("profile ADA --json", "")
	must(t, json.Unmarshal([]byte(output), &profile))
	if profile.Name != "ada" || profile.Games != 3 || profile.Accuracy <= 0 || strings.Contains(output, `"cat"`) {
		t.Error(output)
	}
	// A script written for the first release may read every field as a set of boards.
	var top map[string]map[string][]struct{ Value int }
	output, _ = ada.Run("top --json", "")
	must(t, json.Unmarshal([]byte(output), &top))
	if len(top["skill"]["accuracy"]) != 1 || top["week"]["scorecard"][0].Value != 100 {
		t.Error(output)
	}
	expectRun(t, ada, "profile nobody", "", 1, `no player called "nobody"`)
}

func TestAnAnimalIsCollectedThoughPlayersDBIsLocked(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree)
	ada := h.player("ada")
	expectRun(t, ada, "whoami", "", 0, "^ada")
	db, err := sql.Open("sqlite", filepath.Join(h.config.Data, "players.db")+"?_txlock=exclusive&_pragma=busy_timeout(30000)")
	must(t, err)
	lock, err := db.Begin()
	must(t, err)
	expectRun(t, ada, "animal", catGame, 0, "Thanks for playing")
	must(t, errors.Join(lock.Rollback(), db.Close()))
	sshtest.Eventually(t, "the cat to be collected", func() bool {
		output, _ := ada.Run("profile", "")
		return strings.Contains(output, "1 collected")
	})
}

func TestAGuestIsToldWhyTheyHaveNoRecord(t *testing.T) {
	t.Parallel()
	guest := serve(t).guest()
	for _, command := range []string{"profile", "review", "link", "link ABCD", "keys", "unlink SHA256:x", "forget"} {
		expectRun(t, guest, command, "yes\n", 1, "^You are a guest.*ssh-keygen")
	}
}

func TestAFreshKeyLinksWithoutAQuestionAndCanBeUnlinked(t *testing.T) {
	t.Parallel()
	h := serve(t)
	deskKey, laptopKey := sshtest.NewKey(), sshtest.NewKey()
	desk := h.dial("alice", deskKey)
	expectRun(t, desk, "unlink "+fingerprintOf(deskKey), "", 1, "only key")
	code := linkCode(desk)
	expectRun(t, desk, "link "+code, "", 1, "alice's already")
	laptop := h.dial("alice", laptopKey)
	expectRun(t, laptop, "whoami", "", 0, "^alice2\n")
	expectRun(t, laptop, "link "+strings.ToLower(code), "", 0, "^Linked. You are alice ")
	expectRun(t, h.player("alice2"), "whoami", "", 0, "^alice2\n")
	expectRun(t, h.player("eve"), "link "+code, "", 1, "wrong, used or too old")
	expectRun(t, h.afterCrash().dial("x", laptopKey), "keys", "", 0, `^(SHA256:\S+  added .*\n){2}$`)

	playing := laptop.Start("yahtzee")
	playing.Expect("Play again")
	expectRun(t, desk, "unlink "+fingerprintOf(sshtest.NewKey()), "", 1, "You have no key")
	expectRun(t, desk, "unlink "+fingerprintOf(laptopKey), "", 0, "^Unlinked")
	playing.Expect("This key has been unlinked from alice")
	expectRun(t, h.dial("lap", laptopKey), "whoami", "", 0, "^lap\n")
}

func TestAKeyWithARecordIsAskedBeforeItLinks(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree)
	code, bob := linkCode(h.player("ada")), h.player("bob")
	bob.Run("animal", catGame)
	for _, no := range []string{"", "no\n"} {
		expectRun(t, bob, "link "+code, no, 1, `(?s)bob, with 1 animal collected.*merges that record`)
	}
	expectRun(t, bob, "", "link "+code+"\nmaybe\nyes\nwhoami\nlobby\n", 0, `(?s)Invalid input.*Linked.*\? ada\nKey: .*1 player online. ada\n`)
	expectRun(t, bob, "profile bob", "", 1, "no player")
}

func TestBansFollowLinkedKeysAndModeratorRightsDoNot(t *testing.T) {
	t.Parallel()
	h := serve(t, moderated)
	mia, tablet := h.dial("mia", moderatorKey), h.player("tablet")
	expectRun(t, tablet, "link "+linkCode(mia), "", 0, "Linked")
	expectRun(t, tablet, "admin help", "", 1, "^Refused")

	keys := []ssh.Signer{sshtest.NewKey(), sshtest.NewKey()}
	eve := h.dial("eve", keys[0])
	expectRun(t, h.dial("other", keys[1]), "link "+linkCode(eve), "", 0, "Linked")
	spare := linkCode(eve)
	expectRun(t, mia, "admin ban eve", "", 0, "Done")
	for _, key := range keys {
		expectRun(t, h.dial("new", key), "forget", "yes\n", 1, "banned")
	}
	expectRun(t, h.player("third"), "link "+spare, "", 1, "banned")
}

func TestForgetFreesTheName(t *testing.T) {
	t.Parallel()
	h := serve(t, smallTree)
	key := sshtest.NewKey()
	ada := h.dial("ada", key)
	ada.Start("animal").PlayAnimal("newt", "Does it swim?")
	elsewhere := h.dial("ada", key).Start("daily")
	elsewhere.Send("roll\nscore chance\n")
	elsewhere.Expect("in Chance")
	asker := h.dial("ada", key)
	expectRun(t, asker, "forget", "", 1, `1 animal taught`)
	expectRun(t, asker, "forget", "y\n", 0, "Your record is deleted")
	elsewhere.Expect("Your record has been deleted")

	for _, host := range []*host{h, h.afterCrash()} {
		expectRun(t, host.guest(), "tree", "", 0, "newt, from a former player")
		expectRun(t, host.guest(), "top", "", 0, `Most animals taught, all time:\n  Nobody yet`)
		expectRun(t, host.player("ada"), "profile", "", 0, `^ada\nGames: +0\n`)
	}
}

func TestTheProfileOnTheFullScreen(t *testing.T) {
	t.Parallel()
	h := serve(t, rolls(1, 2, 3, 4, 5))
	ada := h.player("ada")
	finishYahtzee(t, ada, "scorecard")
	finishYahtzee(t, ada, "scorecard")
	openProfile := func(c *sshtest.Client) *sshtest.Screen {
		screen := c.Open("", 80, 24)
		screen.See("More")
		screen.Press("kkk"+sshtest.Enter, `\[Record\]`)
		return screen
	}
	desk := openProfile(ada)
	desk.See(`(?s)\[Record\].*Average +100.0.*Accuracy, game by game`)
	desk.Press("l"+sshtest.Enter, `(?s)Review.*Turn 1`)
	desk.Press(sshtest.Esc, `\[Games\]`)
	code := desk.Press("llc", `Code: (\S+)`)[1]

	laptop := openProfile(h.player("laptop"))
	laptop.Press("he"+code+sshtest.Enter, `(?s)Linked. You are ada.*this key`)
	laptop.Press("d"+sshtest.Enter+"no"+sshtest.Enter, "Nothing was changed")
	laptop.Press("dyes"+sshtest.Enter, "Your record is deleted")
}
