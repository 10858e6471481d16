package server_test

import (
	"fmt"
	"io"
	"strings"
	"testing"
	"time"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

func TestSessionsAreCappedAcrossConnections(t *testing.T) {
	t.Parallel()
	few := with(func(c *wiring.Settings) { c.MaxSessionsPerAddress = 2 })
	h := serve(t, few)
	first, third := h.guest().Open("", 80, 24), h.guest()
	h.guest().Open("", 80, 24)
	if _, err := third.NewSession(); err == nil || !strings.Contains(err.Error(), "Too many sessions from your address") {
		t.Errorf("a third session got %v", err)
	}
	must(t, first.Close())
	sshtest.Eventually(t, "the place to come free", func() bool {
		_, err := third.NewSession()
		return err == nil
	})
	for c, i := serve(t, few, trusted).guest(), 0; i < 3; i++ {
		c.Open("", 80, 24)
	}
}

func TestPipeInDebtIsToldOnceAndLosesNothing(t *testing.T) {
	t.Parallel()
	const told = "its sessions are slowed"
	small := with(func(c *wiring.Settings) { c.WorkPerAddress = 20 * time.Millisecond })
	s := serve(t, small).guest().Start("")
	asked := 0
	sshtest.Eventually(t, "the address to be slowed", func() bool {
		for range 20 {
			s.Send("rules\nwhoami --json\n")
			s.Expect(`"name"`)
			asked++
		}
		return strings.Contains(s.Output(), told)
	})
	s.Send(strings.Repeat("whoami --json\n", 50) + "quit\n")
	output, status := s.End()
	if status != 0 || strings.Count(output, told) != 1 || strings.Count(output, `"name"`) != asked+50 {
		t.Errorf("status %d, told %d times, %d answers of %d", status, strings.Count(output, told), strings.Count(output, `"name"`), asked+50)
	}
	none := with(func(c *wiring.Settings) { c.WorkPerAddress = time.Nanosecond })
	expectRun(t, serve(t, none, trusted).guest(), "yahtzee", "y\nn\n", 0, "Final Score")
}

func TestTooMuchUnreadInputEndsOnlyThatConnection(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.MaxUnreadPerAddress = 1 }))
	classmate, pipe := h.guest().Open("animal", 80, 24), h.guest().Start("yahtzee")
	pipe.Send(strings.Repeat(" ", 2<<20))
	if output, status := pipe.End(); status != 1 || !strings.Contains(output, "waiting to be read") {
		t.Errorf("status %d and %q", status, output)
	}
	classmate.Press("y", "smart")
}

func TestPipeMaySendAndReceiveMoreThanAWindow(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.InputRate, c.MaxUnreadPerAddress, c.WorkPerAddress = 1<<30, 3, time.Minute }))
	s, err := h.guest().NewSession()
	must(t, err)
	const commands = 1500
	s.Stdin = strings.NewReader(strings.Repeat(fmt.Sprintf("%-4000s\n", "help"), commands))
	output, err := s.Output("")
	if got := strings.Count(string(output), "Commands (with none"); err != nil || got != commands || len(output) < 2<<20 {
		t.Errorf("%v after %d answers in %d bytes", err, got, len(output))
	}
}

func TestMuchChaffIsNotUnreadInput(t *testing.T) {
	t.Parallel()
	c := serve(t, with(func(c *wiring.Settings) { c.MaxUnreadPerAddress = 1 })).guest()
	s := c.Open("animal", 80, 24)
	for range 8 {
		for range 100 {
			_, _, err := c.SendRequest("keepalive@openssh.com", true, make([]byte, 4000))
			must(t, err)
		}
		s.Press("y", "smart")
		s.Press("y", "dog")
	}
}

func TestSessionThatIsNotReadHoldsUpNoClassmate(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.WriteTimeout = time.Hour }))
	_, err := io.WriteString(deafSession(t, h.guest(), "", false), strings.Repeat("help\n", 5000))
	must(t, err)
	for c, i := h.guest(), 0; i < 50; i++ {
		expectRun(t, c, "yahtzee", "", 0, "Final Score")
	}
}

func TestUnreadInputIsBoundedInSum(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.MaxUnread = 1 }))
	player, large, small := h.guest().Open("animal", 80, 24), h.guest().Start("yahtzee"), h.guest().Start("")
	small.Send(strings.Repeat(" ", 200<<10))
	large.Send(strings.Repeat(" ", 2<<20))
	if output, status := large.End(); status != 1 || !strings.Contains(output, "waiting to be read") {
		t.Errorf("status %d and %q", status, output)
	}
	player.Press("y", "smart")
	if strings.Contains(small.Output(), "waiting to be read") {
		t.Error("the smaller pipe was ended")
	}
}
