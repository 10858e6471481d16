package server_test

import (
	"database/sql"
	"fmt"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func TestDailyInLineMode(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	s := h.dial("ada", key).Start("daily")
	fillCard(s)
	score := s.Expect(`Final Score = (\d+)\n`)[1]
	ending := `(?s)Accuracy: \d+\.\d%.*Place 1 of 1 so far\. Streak: 1 day\.\nPlayers by score:\n.*\|# 1 < you\n.*comes at 00:00 UTC.*\n\nDaily Yahtzee [-\d]+\n` +
		score + ` points, [\d.]+% accuracy\n[🟩🟨🟥]{13}\nssh [^\n]* daily\n\nPlay again\? \(Y/N\): `
	s.Expect(ending)
	for _, step := range [][2]string{
		{"review 14", "The turns are 1 to 13"}, {"review two", "The turns are 1 to 13"},
		{"review 13", `^[^T]*Turn 13: .*\n  Roll 1, \d \d \d \d \d: keep \d \d`}, {"review", `(?s)Turn 1: .*Better: .*Turn 13: `},
	} {
		s.Send(step[0] + "\n")
		s.Expect(step[1])
	}
	h.dial("ada", key).Start("daily").Expect(ending)
}

func TestDailyGoesOnAfterAQuitAndARestart(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	s := h.dial("ada", key).Start("daily")
	s.Send("roll\nhint\nquit\n")
	dice := s.Expect(`ada rolls (.*)\.\n`)[1]
	s.Expect("has no hints")
	s.End()
	h.stop()
	start(t, h.config).dial("ada", key).Start("daily").Expect(`Resuming your game.*\nRound 1 of 13\. Your dice are ` + dice)
}

func TestEachServerHasItsOwnDailyDice(t *testing.T) {
	t.Parallel()
	rolled := func() (dice []string) {
		s := fresh(t).guest().Start("daily")
		for range 3 {
			s.Send("roll\n")
			dice = append(dice, s.Expect(` rolls (.*)\.\n`)[1])
		}
		return dice
	}
	if one, other := rolled(), rolled(); slices.Equal(one, other) {
		t.Errorf("both rolled %q", one)
	}
}

func TestAHintInLineModeAsksOnlyIfItWouldUnrank(t *testing.T) {
	t.Parallel()
	const caution, advice = "would unrank", "The best move keeps two 5s for Fives and the upper bonus."
	h := serve(t, rolls(5, 1, 5, 2, 6))
	for _, c := range []struct {
		who             *sshtest.Client
		orders          string
		cautions, hints int
	}{
		{h.player("ada"), "hint\nhint\nhint\n", 1, 2},
		{h.player("bob"), "hint\ncard\nhint\n", 2, 0},
		{h.guest(), "hint\n", 0, 1},
	} {
		out, _ := c.who.Run("scorecard", "roll\n"+c.orders)
		if strings.Count(out, caution) != c.cautions || strings.Count(out, advice) != c.hints {
			t.Errorf("%q:\n%s", c.orders, out)
		}
	}
}

func TestTheClockWarnsOnceInLineMode(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.TurnTime = 4500 * time.Millisecond }))
	ada, _ := openTable(h.player("ada"), "table scorecard")
	ada.Send("start\n")
	before := ada.Expect(`(?s)(.*)ada is away`)[1]
	if strings.Count(before, " left, and then the timer plays") != 1 {
		t.Error(before)
	}
}

func TestARenamedPlayerIsRenamedAtTheirTableAtOnce(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	ada := h.player("ada")
	host, code := openTable(ada, "table scorecard")
	bob := enter(h.player("bob"), "join "+code)
	if out, status := ada.Run("name eve", ""); status != 0 {
		t.Fatal(out)
	}
	bob.Expect(`ada is now called eve\.`)
	host.Send("start\nroll\n")
	bob.Expect(`eve rolls`)
}

func TestADailyAttemptThatIsNotYetStoredDoesNotBeginAgain(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada := h.player("ada")
	s := ada.Start("daily")
	s.Reply(`Roll\? `, "roll")
	db, err := sql.Open("sqlite", filepath.Join(h.config.Data, "players.db")+"?_txlock=exclusive&_pragma=busy_timeout(30000)")
	must(t, err)
	lock, err := db.Begin()
	must(t, err)
	s.Send("quit\n")
	s.End()
	if out, status := ada.Run("daily", ""); status != 0 || !strings.Contains(out, "Resuming") {
		t.Errorf("status %d:\n%s", status, out)
	}
	must(t, lock.Rollback())
	must(t, db.Close())
	sshtest.Eventually(t, "the game to go on", func() bool { out, _ := ada.Run("daily", ""); return strings.Contains(out, "Resuming") })
}

func TestADailyAttemptMovesToALinkedKey(t *testing.T) {
	t.Parallel()
	h := serve(t)
	ada, key := h.player("ada"), sshtest.NewKey()
	h.dial("laptop", key).Start("link " + ada.Start("link").Expect(`Code: (\S+)\n`)[1]).End()
	first := ada.Start("daily")
	first.Send("roll\n")
	dice := first.Expect(`ada rolls (.*)\.\n`)[1]
	h.dial("laptop", key).Start("daily").Expect("Your dice are " + dice)
	first.Expect("moved to your other connection")
}

func TestWhatAGuestHasSeenEarnsNoPublicStanding(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie)
	secret := deduce(h.guest().Start("riddle daily"))
	ada, bob := h.player("ada"), h.player("bob")
	expectRun(t, ada, "riddle daily", "guess "+secret+"\n", 0, `Place 1 of 1 so far\. Streak: 1 day\.\n.*\n +1-5 \|# 1 < you\n`)
	expectRun(t, bob, "riddle daily", "give up\n", 0, `(?s)Streak: 0 days\..* 1-5 \|# 1\n.* missed \|# 1 < you\n`)
	finishYahtzee(t, ada, "daily")
	expectRun(t, ada, "top", "", 0, `^Daily Yahtzee, today:\n  1\. ada +\d+\nDaily riddle, .*\n  1\. ada +1\n`)
	for _, command := range []string{"top", "top --json", "lobby"} {
		if output, _ := bob.Run(command, ""); regexp.MustCompile(`\. ada +\d|"ada"|record|[Dd]aily.*ada|ada.*[Dd]aily`).MatchString(output) {
			t.Errorf("%s:\n%s", command, output)
		}
	}
	for command, histogram := range map[string]string{"daily": `Players by score:`, "riddle daily": `missed │■ 1`} {
		screen := ada.Open(command, 80, 24)
		screen.See(`(?s)Place 1 of.*` + histogram + `.*To paste to friends`)
		screen.See(`│■ 1 < you`)
		screen.Resize(40, 16)
		screen.See(`(?s)Place 1 of.*To paste to friends.*daily`)
	}
}

func TestAClassThatDropsOutOfItsGamesMeetsNoLimit(t *testing.T) {
	t.Parallel()
	h := serve(t, withMenagerie)
	for pupil := range 40 {
		c := h.player(fmt.Sprint("pupil", pupil))
		for _, command := range []string{"daily", "riddle daily", "scorecard"} {
			expectRun(t, c, command, "", 0, `(Roll|Question 1 of 20)\? `)
		}
	}
}

func TestACrashCannotTurnARollIntoAnother(t *testing.T) {
	t.Parallel()
	h, key := serve(t), sshtest.NewKey()
	before := h.dial("ada", key).Start("scorecard")
	before.Expect(`Roll\? `)
	after := h.afterCrash().dial("ada", key).Start("scorecard")
	var seen [2]string
	for i, s := range []*sshtest.Session{before, after} {
		s.Send("roll\nhold 2\nroll\n")
		seen[i] = s.Expect(`(?s)(ada rolls .*)Which box`)[1]
	}
	if seen[0] != seen[1] {
		t.Errorf("before the crash:\n%s\nafter it:\n%s", seen[0], seen[1])
	}
}

func TestAPlayerWhoQuitsLosesInTheEndingTheNewsAndTheRating(t *testing.T) {
	t.Parallel()
	h := serve(t, rolls(6, 6, 6, 1, 3, 5), with(func(c *wiring.Settings) { c.BotPause = time.Millisecond }))
	quitter, stayer := h.player("ada"), h.player("bob")
	ada, code := openTable(quitter, "table")
	bob := enter(stayer, "join "+code)
	ada.Reply("bob joins", "start\nquit")
	bob.Expect("ada has left")
	bob.Send(strings.Repeat("roll\n", 10))
	bob.Expect(`bob wins with 0 points\.\n(.*\n)*1\. bob: 0 points\n2\. ada: 30 points`)
	expectRun(t, stayer, "lobby", "", 0, "bob wins with 0 points")
	expectRun(t, stayer, "profile", "", 0, "Rating: +1002 ")
	expectRun(t, quitter, "profile", "", 0, "Rating: +998 ")
}
