package server_test

import (
	"fmt"
	"regexp"
	"strings"
	"testing"
	"time"

	"sshgames/engine/scorecard/sheet"
	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// takeTurn rolls once, and agrees to the box under the cursor.
func takeTurn(s *sshtest.Screen) {
	s.See("enter/space roll")
	s.Press(sshtest.Enter+sshtest.Enter, `Score \d+ in`)
	s.Send("y")
}

func playCard(s *sshtest.Screen) {
	for round := 1; round <= int(sheet.Boxes); round++ {
		s.See(fmt.Sprintf(`Round %d\b`, round))
		takeTurn(s)
	}
}

func TestClockCountsDownAndWarns(t *testing.T) {
	t.Parallel()
	s := serve(t, with(func(c *wiring.Settings) { c.TurnTime = 13 * time.Second })).guest().Open("table", 80, 24)
	s.Press(sshtest.Enter, `Your turn \(1[123]s\)`)
	s.See(`Your turn +\d+s!`)
}

func TestBellRingsForAnArrivalAStartAndATurnUntilItIsMuted(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	rung := func(s *sshtest.Screen, times int) {
		t.Helper()
		sshtest.Eventually(t, fmt.Sprint(times, " bells"), func() bool { return strings.Count(s.Output(), "\a") == times })
	}
	ada := h.player("ada").Open("table", 80, 24)
	bob := h.player("bob").Open("join "+ada.See(`Code: (\w+)`)[1], 80, 24)
	bob.See("Waiting for ada")
	rung(ada, 1)
	ada.Send(sshtest.Enter)
	rung(bob, 1)
	ada.Press("m", "m unmute")
	ada.Send(" ")
	rung(bob, 2)
	bob.Send(" ")
	ada.See(`(?s)Round 2 of.*Your turn`)
	ada.Send(sshtest.CtrlC)
	ada.End()
	rung(ada, 1)
}

func TestKeysTypedDuringARollCount(t *testing.T) {
	t.Parallel()
	c := serve(t, rolls(1, 2, 2, 4, 6)).guest()
	c.Open("scorecard", 80, 24).Press(" 123", `(?s)(╔═+╗ ){3}╭.*held +held +held +key 4 +key 5`)
	c.Open("scorecard", 80, 24, "TERM=vt100").Press(" 2", `\+-+\+ #+ \+-+\+`)
	c.Open("yahtzee", 80, 24).Press("yyn", "in 3 rolls")
}

func TestEnterNeverBurnsABox(t *testing.T) {
	t.Parallel()
	s := serve(t, rolls(1, 2, 2, 4, 6)).guest().Open("scorecard", 80, 24)
	s.Press(strings.Repeat(sshtest.Enter, 20), `(?s)Round 1 of.*Score 4 in Twos\?`)
	s.Press("nkkk"+strings.Repeat(sshtest.Enter, 20), `(?s)Round 1 of.*Score 0 in Yahtzee\?`)
	s.Press("jj"+sshtest.Enter, `(?s)Round 2 of.*Bonus +1/63.*Total +1\b`)
	s.Press(" xkk"+sshtest.Enter+"y", `(?s)Round 3 of.*Yahtzee +0\b`)
}

func TestSmallWindowsShowWhoseCardTheBonusAndEveryTotal(t *testing.T) {
	t.Parallel()
	for _, window := range [][2]int{{40, 16}, {45, 20}} {
		h := serve(t, noTimer, fastBots, rolls(6))
		ada := h.player("ada").Open("table scorecard", window[0], window[1])
		bob := h.player("bob").Open("join "+ada.See(`Code: (\w+)`)[1], window[0], window[1])
		ada.See("2  bob")
		ada.Press("1111"+sshtest.Enter+" x", `YAHTZEE!`)
		bob.Press("tgood luck"+sshtest.Enter, `(?s)ada is playing.*›ada +0\n.* bob +0\n(.* Easy +0\n){3} Bonus +0/63.* Easy +0\n.*<bob> good luck`)
		ada.Press(sshtest.Enter, `(?s)bob is playing.* ada +50\n.*›bob +0\n.*<bob> good luck`)
	}
}

func TestChatOutlastsTheDiceAndARematchKeepsTheSeries(t *testing.T) {
	t.Parallel()
	s := serve(t, noTimer, fastBots, rolls(6, 6, 6, 1, 2, 4)).player("ada").Open("table", 160, 45)
	s.Press("bthello"+sshtest.Enter+sshtest.Enter, "Your turn")
	for round := 1; round <= 10; round++ {
		s.See(fmt.Sprintf(`(?s)Round %d of.*Your turn`, round))
		s.Send(" x")
	}
	s.See(`(?s)★ +╷ ╷╭─╮.*ada wins.*Series: ada \(1\) Bot 1 \(0\)`)
	s.See(`(?m)^.{120,}<ada> hello`)
	s.Press("r", `ada \(you\) \(1 win\)`)
}

func TestCoachAsksFirstAndIsOffAgainstPeople(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer, rolls(1, 2, 2, 4, 6))
	solo := h.player("cy").Open("scorecard", 80, 24)
	solo.Press(" ?", "Unrank this game")
	solo.Press("n1", `held +key 2 +key 3`)
	solo.Press("?", "Unrank this game")
	solo.Press("yy", `held +▲key2 +▲key3 +key 4`)

	ada := h.player("ada").Open("table scorecard", 80, 24)
	enter(h.player("bob"), "join "+ada.See(`Code: (\w+)`)[1])
	ada.Press(sshtest.Enter+" x", "enter score  t chat")
	ada.Press("?", "off against other people")
}

func TestDailyEndingReviewAndLinesToPaste(t *testing.T) {
	t.Parallel()
	s := serve(t).player("ada").Open("daily", 160, 45)
	s.See("Daily Yahtzee")
	playCard(s)
	s.See(`(?s)You scored \d+, with [\d.]+% accuracy.*Place 1 of 1.*Streak: 1 day`)
	paste := s.See(`(?m)^Daily Yahtzee [\d-]+\n(\d+ points.*)\n.*\n(ssh .* daily)$`)

	s.Resize(40, 16)
	s.Send("v")
	for turn := 1; turn <= int(sheet.Boxes); turn++ {
		s.See(fmt.Sprintf(`(?s)Turn %d: .*Roll 1, \d \d \d \d \d:`, turn))
		if split := regexp.MustCompile(`(?m) [1-6]\n[1-6]\b`).FindString(s.Text()); split != "" {
			t.Errorf("a list of dice is split:\n%s", s.Text())
		}
		s.Send("j")
	}
	s.Send(sshtest.CtrlC)
	output, _ := s.End()
	_, shell, _ := strings.Cut(output, "\x1b[?1049l")
	if !strings.Contains(shell, paste[1]+"\r\n") || !strings.Contains(shell, "\n"+paste[2]+"\r\n") {
		t.Errorf("the terminal is left with %q", shell)
	}
}

func TestHostInvitesFromTheTableAndComesBack(t *testing.T) {
	t.Parallel()
	h := serve(t, noTimer)
	h.player("bob").Open("", 80, 24).See("online")
	ada := h.player("ada").Open("table", 80, 24)
	code := ada.See(`Code: (\w+)`)[1]
	ada.Press("i", `(?s)Invite somebody.*bob`)
	enter(h.player("cy"), "join "+code)
	ada.Press(sshtest.Esc, `2  cy`)
}
