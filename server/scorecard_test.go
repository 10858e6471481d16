package server_test

import (
	"fmt"
	"strings"
	"testing"

	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/tools/sshtest"
)

// fillCard plays thirteen turns, each into the first box on offer.
func fillCard(players ...*sshtest.Session) {
	for range sheet.Boxes {
		for _, s := range players {
			s.Reply(`your turn\.\nRoll\? `, "roll")
			s.Reply(`Keep or score\? `, "hold 1 2")
			s.Send("score " + s.Expect(`Roll 2 of 3\. Open boxes: (.*?) =.*\nKeep or score\? `)[1] + "\n")
		}
	}
}

func TestScorecardAtATableWithBots(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, fastBots)
	ada, code := openTable(h.player("ada"), "table scorecard")
	bob, watcher := enter(h.player("bob"), "join "+code), h.guest().Open("watch "+code, 80, 24)
	ada.Send("bot easy\nbot good\nbot perfect\nbot\nbot\nstart\n")
	ada.Expect("Every seat is taken")
	watcher.See(`(?s)ada +bob Easy Good Per… Good Round 1 of 13.*╮\n.*Chance.*Total( +0){6}`)
	fillCard(ada, bob)
	verdict := ada.Expect(`Game Over\. (.*)\n`)[1]
	bob.Expect(`Decisions lost \d+\.\d; luck [-+]\d.*\n(-[\d.]+ in turn \d+.*better: .*\n){3}`)
	watcher.See(verdict)
	if top := readJSON[leaderboards](t, h.guest(), "top"); len(top.Week.Scorecard) != 2 || len(top.Week.Quick) != 0 {
		t.Errorf("%+v", top)
	}
}

func TestSoloScorecardInLineMode(t *testing.T) {
	t.Parallel()
	h := serve(t, rolls(2, 3, 3, 5, 6, 3, 1))
	key := sshtest.NewKey()
	first := h.dial("ada", key)
	s := first.Start("scorecard")
	for _, step := range [][2]string{
		{"score chance", "Roll the dice first"}, {"", `rolls 2 3 3 5 6\.`}, {"", "not a move here"},
		{"keep 3 3 3", "no 3 left"}, {"hold 6", "positions are 1 to 5"}, {"hold 12345", "All five"},
		{"keep 3,3", `keeps 3 3, rolls 3 3 3 1 2\.`}, {"roll", `Which box\? `}, {"roll", "no rolls left"},
		{"score sevens", "no such box"}, {"3k", "scores 20 in 3 of a kind"}, {"card", "3 of a kind: 20\n4 of a kind: open"},
	} {
		s.Send(step[0] + "\n")
		s.Expect(step[1])
	}
	must(t, first.Close())
	again := h.dial("ada", key)
	sshtest.Eventually(t, "the drop", func() bool { lobby, _ := again.Run("lobby", ""); return strings.HasPrefix(lobby, "0 players") })
	again.Start("scorecard").Expect(`(?s)Resuming your game where you left it, with 20 points\..*Round 2 of 13`)
}

func TestSoloScorecardOnScreenWithAHintIsNotRanked(t *testing.T) {
	t.Parallel()
	for hint, ranked := range map[string]int{"": 1, "?": 0} {
		c := serve(t, rolls(1, 2, 2, 4, 6)).player("ada")
		s := c.Open("scorecard", 80, 24)
		s.Press(" ", `(?s)Ones +\(1\).*›Twos +\(4\).*Chance +\(15\)`)
		s.Press("23k", `(?s)›Ones.*1 +held +held +key 4 +key 5`)
		if hint != "" {
			s.Press(hint, "Unrank this game")
			s.Press("y", `(?s)1 +▲held +▲held +key 4 +key 5.*Best: keep 2 2\. This keeps.* -\d+\.\d `)
		}
		s.Send(sshtest.Enter)
		for round := 2; round <= 13; round++ {
			s.See(fmt.Sprint("Round ", round))
			s.Send(" x" + sshtest.Enter)
			if round > 5 { // the boxes that these dice score in are used up
				s.See("Score 0 in")
				s.Send("y")
			}
		}
		s.See(`(?s)Final Score = 30.*Luck.*better`)
		s.Press("c", `Total +30`)
		if top := readJSON[leaderboards](t, c, "top"); len(top.AllTime.Scorecard) != ranked || len(top.AllTime.Wins) != 0 {
			t.Errorf("with hint %q: %+v", hint, top)
		}
	}
}
