package server_test

import (
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
)

func TestCursorFollowsTheCaret(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("animal", 40, 16)
	s.See("a dog")
	s.SeeNoCaret()
	s.Send("n象象ab\x1b[D")
	s.SeeCaret("› 象象a")
	s.Send("\x05" + strings.Repeat("x", 32) + "end")
	s.SeeCaret("  end")
	s.Send("\x15cat\rDoes it purr\r")
	s.SeeNoCaret()
}

func TestChatDoesNotPullTheCursorAway(t *testing.T) {
	t.Parallel()
	for _, game := range []string{"table", "table scorecard", "table riddle"} {
		h := serve(t, noTimer, withMenagerie)
		ada := h.player("ada").Open(game, 80, 24)
		code := ada.See(`Code: (\w+)`)[1]
		ada.Press("thel", "› hel")
		h.player("bob").Start("join " + code).Send("say good day\n")
		ada.See("good day")
		ada.SeeCaret("› hel")
	}
}

func TestNoEditingKeyEndsALesson(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("animal", 80, 24)
	s.Press("n\x04xcat\x01\x04\x1b\x1b[C\x1b\r\x1bт\x1b[[A\x1b[2$\x1bOM", "between a cat")
	s.Press("\x04Does it bark\x1b\bpurr\r\n", "What would the answer be")
	s.Press("\x04y", `(?s)Does it purr\?.*yes cat`)
}

func TestCtrlLPaintsEverythingAgain(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("animal", 80, 24)
	s.Press("ncat", "› cat")
	_, _ = s.Write([]byte("\x1b[2Jnoise"))
	s.Press("\x0c", `(?s)sshgames.*What is your animal.*› cat`)
	s.SeeCaret("› cat")
}

func TestOtherKeyboardsPlayAndStillTypeTheirOwnLetters(t *testing.T) {
	t.Parallel()
	h := serve(t)
	for _, n := range []string{"т", "Т", "ν", "מ", "ى", "ㅜ", "ｎ", "Ｎ"} {
		s := h.guest().Open("animal", 80, 24)
		s.Press(n+n, "› "+n)
		s.Send(sshtest.CtrlC)
		s.End()
		_ = s.Close()
	}
}

func TestAKeyThatDoesNothingPointsToTheOthers(t *testing.T) {
	t.Parallel()
	const f5 = "\x1b[15~"
	c := serve(t).player("ada")
	for _, command := range []string{"", "animal", "scorecard", "tree", "table", "riddle"} {
		s := c.Open(command, 40, 16)
		s.See("esc|quit")
		// News from the lobby may change the very frame that answers the first press.
		again := time.AfterFunc(time.Second, func() { s.Send(f5) })
		s.Press(f5, "That key does nothing")
		again.Stop()
		s.Send(sshtest.CtrlC)
		s.End()
	}
}

func TestPipedInputAsWindowsSendsIt(t *testing.T) {
	t.Parallel()
	c := serve(t, rolls(5)).guest()
	want, _ := c.Run("yahtzee", "y\nn\n")
	for _, input := range []string{
		"\xef\xbb\xbfy\r\nn\r\n", "\xff\xfey\x00\r\x00\n\x00n\x00\r\x00\n\x00", "\xfe\xff\x00y\x00\n\x00n",
		"y\r\x00n\r\x00", "y\r\r\nn\r\r\n", "y\r\nn\x1a", "y\r\n\x1a\r\ny\r\n", "ｙ\nｎ\n", "y\x1bOD\n\x1b[[Ax\bn\x1b[3$\n",
	} {
		if got, _ := c.Run("yahtzee", input); strings.ReplaceAll(got, "\n", "") != strings.ReplaceAll(want, "\n", "") {
			t.Errorf("%q gave %q, want %q", input, got, want)
		}
	}
}
