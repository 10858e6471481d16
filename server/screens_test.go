package server_test

import (
	"regexp"
	"strings"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func TestYahtzeeScreen(t *testing.T) {
	t.Parallel()
	s := serve(t, rolls(5, 3, 4, 6, 6, 6)).guest().Open("", 80, 24)
	s.Press("j"+sshtest.Enter+"kk", `› Three-dice Yahtzee`)
	s.Press(sshtest.Enter, `(?s)│ ●     │ │ ●   ● │ │ ●   ● │.*You got a series of 3!.*Score = 2`)
	s.Press(" x", `(?s)3 of a kind.*Score = 5`) // the second key only skips the roll
	s.Press("g", "Invalid input")
	s.Press("N", `(?s)Game Over.*Final Score = 5`)
	s.Press(sshtest.Esc, `› Three-dice Yahtzee\s`)
	s.Send(sshtest.CtrlC)
	if _, status := s.End(); status != 0 || !s.Restored() {
		t.Errorf("status %d, restored %v", status, s.Restored())
	}
}

func TestAnimalScreen(t *testing.T) {
	t.Parallel()
	for _, window := range [][2]int{{80, 24}, {40, 16}} {
		s := serve(t, smallTree).guest().Open("animal", window[0], window[1])
		s.See(`(?s)Is it green\?.*y yes  n no  \? not sure`)
		s.Press("n", `(?s)Does it purr\?.*Is it green\? no`)
		s.Press("byy", `Is your animal a frog\?`)
		s.Press("n"+sshtest.Enter, "The name is empty")
		s.Press("\x16grasshopper"+sshtest.Enter+"\x1b[200~does it eat leafs\x1b[201~"+sshtest.Enter, "What would the answer be")
		s.Press("y", `(?s)Does it eat leafs\?.*yes grasshopper.*no  frog`)
		s.Press("bb\x7f\x7f\x7fves"+sshtest.Enter+"y", `(?s)Does it eat leaves\?.*save`)
		s.Press(sshtest.Enter, "Thank you!")
		s.Press("yyyyy", "I do love being smart")
	}
}

func TestLongTextsFitTheSmallestWindow(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("animal", 40, 16)
	name, question := strings.Repeat("long ", 15)+"name", strings.Repeat("very ", 39)+"END"
	s.Press("n"+name+sshtest.Enter+question, "END")
	s.Press(sshtest.Enter+"y", `(?s)END\?.*yes long.*no  dog.*save`)
	s.Press("yy", `END\?`)
}

func TestScreenFollowsTheWindow(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("animal", 80, 24)
	s.See("a dog")
	s.Resize(39, 16)
	s.See("too small")
	s.Resize(120, 50)
	s.See(`^ {21}sshgames(.*\n){49}.*esc menu`)
	must(t, s.WindowChange(0, 0))
	_, err := s.SendRequest("ping", true, nil) // Requests are answered in order.
	must(t, err)
	s.Press("y", `^ {21}sshgames(?s:.*)smart`)
}

func TestPlainTerminals(t *testing.T) {
	t.Parallel()
	c := serve(t, rolls(5)).guest()
	colour, notASCII := regexp.MustCompile(`\x1b\[(\d+;)*[349]\d[;m]`), regexp.MustCompile(`[^\x00-\x7f]`)
	for env, want := range map[string][2]bool{"TMUX=1": {true, true}, "NO_COLOR=1": {false, true}, "LANG=C": {true, false}, "TERM=vt100": {false, false}} {
		s := c.Open("yahtzee", 80, 24, env)
		s.See("3 of a kind!")
		s.Press(sshtest.Esc, "Leaderboards")
		if got := [2]bool{colour.MatchString(s.Output()), notASCII.MatchString(s.Output())}; got != want {
			t.Errorf("%s: colour and Unicode are %v", env, got)
		}
	}
	dumb := c.Open("yahtzee", 80, 24, "TERM=dumb")
	dumb.Press("x\x7fn"+sshtest.Enter, `(?m)\(Y/N\): n\n^Game Over`)
	if strings.Contains(dumb.Output(), "\x1b") {
		t.Errorf("a dumb terminal got %q", dumb.Output())
	}
}

func TestNoQueriesNoMouseAndOnlyTheTerminalsOwnColours(t *testing.T) {
	t.Parallel()
	s := serve(t).guest().Open("", 80, 24)
	const ctrlZ = "\x1a" // which must not suspend anything
	s.Press(ctrlZ+"jj"+sshtest.Enter+"n", "What is your animal")
	s.Send(sshtest.CtrlC)
	output, _ := s.End()
	allowed := regexp.MustCompile(`\x1b\[([\d;]*[HJK]|(1;)?(|1|2|7|3[125])m|\?(1049|25|7|2004)[hl])`)
	if rest := allowed.ReplaceAllString(output, ""); strings.Contains(rest, "\x1b") {
		t.Errorf("unexpected sequences in %q", rest)
	}
}

func TestTreeBrowser(t *testing.T) {
	t.Parallel()
	c := serve(t, smallTree).player("ada")
	c.Run("animal", "y\ny\nn\ntoad\nIs it warty\ny\n")
	s := c.Open("tree", 80, 24)
	s.See(`(?s)7 animals.*› Is it green\? \(7\).*yes Does it hop\?.*toad from ada`)
	s.Press("/ZEB", `› zebra`)
	s.Press(sshtest.Enter, `(?s)stripes\? yes.*Does it have hooves.*› ├ yes zebra`)
	s.Press("h", `› ├ yes Does it have hooves`)
	s.Press("n", `toad from ada: Is it warty\? yes`)
	s.Press(sshtest.Enter, `› ├ yes toad`)
}
