package main

import (
	"fmt"
	"os"
	"path/filepath"
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
)

// release2 is like release1, for release 2cffddb. Its server was stopped on
// release2Day, with games of every kind in progress. Its answers lack what expires:
// the lessons' addresses, and the export's recent games.
const (
	release2    = "testdata/release-2"
	release2Day = "2026-12-30"
)

func expectQuietStop(t *testing.T, p *process) {
	t.Helper()
	if p.stop(os.Interrupt); strings.Contains(p.printed(), "WARN") || strings.Contains(p.printed(), "ERROR") {
		t.Error(p.printed())
	}
}

func TestTheSecondReleasesFolderOpensWhole(t *testing.T) {
	t.Parallel()
	data := folderOf(t, release2)
	expectRun(t, data, 0, "ok, 16 leaves, 2 lessons, 2 games\n.*ok, 5 players", "check")
	p := serve(t, data, moderatedByAda(t), "--trust", "127.0.0.1")
	ada := sshtest.Dial(t, p.addr, "other", keyOf(t, "ada"))
	for command, name := range releasedAnswers {
		answer, _ := ada.Run(command, "")
		expectJSON(t, release2, name, answer)
	}
	profile, _ := ada.Run("profile --json", "")
	expectJSON(t, release2, "profile.json", profile)
	for _, board := range []string{
		`Rating.*\n +1. bob +1002\n +2. ada +998\n`,
		`Best Three-dice Yahtzee, all time:\n +1. bob +7\n +2. ada +5\n`,
		`Best Yahtzee, all time:\n(.*dee.*\n)? +\d. ada +54\n`,
		`Most table wins, all time:\n +1. bob +1\n`,
	} {
		expectOutput(t, ada, "top", "", board)
	}
	expectOutput(t, sshtest.Dial(t, p.addr, "other", keyOf(t, "dee")), "profile --json", "",
		`"longest_streak":1,.*"longest_riddle_streak":1,.*"points":63,`)
	expectOutput(t, sshtest.Dial(t, p.addr, "other", keyOf(t, "eve")), "whoami", "", "banned.*rude words")
	expectQuietStop(t, p)
	expectJSON(t, release2, "export.json", expectRun(t, data, 0, "", "export", "--format", "json"))
}

// A resumption is a game of the fixture: where it stood, a move, and what that leads to.
type resumption struct{ player, command, stood, move, then string }

func (r resumption) play(t *testing.T, p *process) {
	t.Helper()
	expectOutput(t, sshtest.Dial(t, p.addr, "other", keyOf(t, r.player)), r.command, r.move+"\n", "(?s)"+r.stood+".*"+r.then)
}

func TestTheSecondReleasesGamesGoOnWhereTheyStood(t *testing.T) {
	t.Parallel()
	p := serve(t, folderOf(t, release2), "--trust", "127.0.0.1", "--turn-time", "1h")
	for _, game := range []resumption{
		{"ada", "daily", `with 14 points.*Round 2 of 13. Your dice are 2 4 1 1 5.\nRoll 2 of 3`, "score fives", `Score = 19`},
		{"ada", "riddle daily", `1. Does it lay eggs\? No.\n2. Is it a worm\? No.\nQuestion 3`, "guess whale", `3. Is it a whale\? Yes`},
		{"cy", "scorecard", `with 18 points.*Round 3 of 13. Your dice are 6 5 4 4 5.\nRoll 2 of 3`, "score fives", `Score = 28`},
		{"cy", "riddle", `1. Does it have fur\? No.\nQuestion 2`, "ask does it lay eggs\nguess snake", `eggs\? Yes.*3. Is it a snake\? Yes`},
		{"ada", "join SJCV", `ada, bob, Good bot 1.*Round 2 of 13. Your dice are 6 1 1 5 3.\nRoll 2 of 3`, "score sixes", `Score = 21`},
		{"bob", "join SJCV", `Round 2 of 13: your turn`, "scores", `Good bot 1: 26 points.*ada.*: 21 points.*bob: 0 points`},
		{"dee", "join WFHH", `Round 2 of 10: your turn`, "scores\nroll", `cy: 1 point.*dee: 0 points.*dee rolls`},
		{"cy", "join WFHH", `Round 3 of 10: your turn`, "roll", `cy rolls`},
		{"dee", "join PCMC", `meat\? No.\n2. Is it a snail\? No.\n3. Can it fly\? No.\nQuestion 4`, "guess cow", `Is it a cow\? Yes`},
	} {
		game.play(t, p)
	}
	expectQuietStop(t, p)
}

func TestTheSecondReleasesDailyGamesThatWerePutAsideGoOn(t *testing.T) {
	t.Parallel()
	// Such a game waits only until its day ends, so that day becomes today.
	if untilMidnight := time.Until(time.Now().Truncate(24 * time.Hour).Add(24 * time.Hour)); untilMidnight < time.Minute {
		t.Skip("the day is about to end")
	}
	data, today := folderOf(t, release2), time.Now().UTC().Format(time.DateOnly)
	must(t, connect(t, filepath.Join(data, "players.db"), fmt.Sprintf(`
		UPDATE daily_riddles SET day = '%[2]s';
		UPDATE attempts SET day = '%[2]s';
		UPDATE attempts SET detail = CAST(replace(detail, '%[1]s', '%[2]s') AS BLOB) WHERE game = 'daily-riddle'`, release2Day, today)).Close())
	p := serve(t, data, "--trust", "127.0.0.1")
	for _, game := range []resumption{
		{"bob", "daily", `with 14 points.*Round 2 of 13. Your dice are 2 4 1 1 5.\nRoll 2 of 3`, "score fours", `Score = 18`},
		{"bob", "riddle daily", `1. Can it fly\? No.\n2. Is it a snail\? No.\nQuestion 3`, "guess whale", `3. Is it a whale\? Yes`},
		{"dee", "daily", `63 points`, "no", ``},
		{"dee", "riddle daily", `Found in 11 of 20`, "no", ``},
	} {
		game.play(t, p)
	}
	expectQuietStop(t, p)
}
