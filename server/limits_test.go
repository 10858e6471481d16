package server_test

import (
	"fmt"
	"io"
	"math"
	"net"
	"strings"
	"testing"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
	"sshgames/internal/wiring"
)

// refusal connects, and returns why the server would not have it.
func (h *host) refusal() string {
	c, err := ssh.Dial("tcp", h.addr, sshtest.Config("someone"))
	if err != nil {
		return err.Error()
	}
	must(h.tb, c.Close())
	return ""
}

// silent opens a TCP connection, and waits until the server has admitted it.
func (h *host) silent() net.Conn {
	conn, err := net.Dial("tcp", h.addr)
	must(h.tb, err)
	h.tb.Cleanup(func() { _ = conn.Close() })
	must(h.tb, conn.SetDeadline(time.Now().Add(sshtest.Patience)))
	_, err = conn.Read(make([]byte, 1))
	must(h.tb, err)
	return conn
}

func TestConnectionLimitsSayWhy(t *testing.T) {
	t.Parallel()
	for _, c := range []struct {
		limit        func(*wiring.Settings)
		why          string
		bindsTrusted bool
	}{
		{func(c *wiring.Settings) { c.MaxConns = 2 }, "server is full", true},
		{func(c *wiring.Settings) { c.MaxConnsPerAddress = 2 }, "Too many connections from your address", false},
		{func(c *wiring.Settings) { c.MaxHandshakes = 2 }, "busy letting others in", false},
	} {
		for _, trust := range []bool{false, true} {
			options := []option{with(c.limit)}
			if trust {
				options = append(options, trusted)
			}
			h := serve(t, options...)
			first, _ := h.silent(), h.silent()
			if got := h.refusal(); strings.Contains(got, c.why) != (!trust || c.bindsTrusted) {
				t.Errorf("trusted %v: got %q for %q", trust, got, c.why)
			}
			must(t, first.Close())
			sshtest.Eventually(t, "the place to come free", func() bool { return h.refusal() == "" })
		}
	}
}

func TestRateOfNewConnections(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.ConnRate, c.MaxConnsPerAddress = 1, 3 }))
	sshtest.Eventually(t, "a refusal", func() bool { return strings.Contains(h.refusal(), "Too many new connections") })
}

func TestUnfinishedLoginsAndUnusedConnectionsAreClosed(t *testing.T) {
	t.Parallel()
	h := serve(t, with(func(c *wiring.Settings) { c.HandshakeTimeout = 2 * time.Second }))
	silent, unused := h.silent(), h.guest()
	_, err := unused.NewSession() // and never a shell
	must(t, err)
	_, err = io.Copy(io.Discard, silent)
	must(t, err)
	expectClosed(t, unused)
}

func expectClosed(t *testing.T, c *sshtest.Client) {
	t.Helper()
	closed := make(chan error, 1)
	go func() { closed <- c.Wait() }()
	sshtest.Eventually(t, "the server to close the connection", func() bool { return len(closed) > 0 })
}

func TestNoShellForwardingOrSubsystem(t *testing.T) {
	t.Parallel()
	h := serve(t)
	c := h.guest()
	expectRun(t, c, "sh -c id", "", 1, `(?s)^Unknown command "sh".*join CODE`)
	expectRun(t, c, "join", "", 1, "Usage: join CODE")
	expectRun(t, c, strings.Repeat("x", 5000), "", 1, "too long")
	expectRun(t, c, "help", "", 0, "whoami")
	s, err := c.NewSession()
	must(t, err)
	_, forwardErr := c.Dial("tcp", h.addr)
	_, listenErr := c.Listen("tcp", "127.0.0.1:0")
	agent, _ := s.SendRequest("auth-agent-req@openssh.com", true, nil)
	if s.RequestSubsystem("sftp") == nil || forwardErr == nil || listenErr == nil || agent {
		t.Errorf("something was granted: %v, %v, %v", forwardErr, listenErr, agent)
	}
}

func TestChannelsOnOneConnection(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted, with(func(c *wiring.Settings) { c.MaxChannels = 2 }))
	shared, observer := h.guest(), h.player("ada").Open("", 80, 24)
	first, second := shared.Open("", 80, 24), shared.Open("yahtzee", 80, 24)
	observer.See("3 players online")
	if _, err := shared.NewSession(); err == nil || !strings.Contains(err.Error(), "Too many sessions") {
		t.Errorf("a third channel got %v", err)
	}
	must(t, first.Close())
	observer.See("2 players online")
	second.See("Score")
}

func TestRequestsBeforeTheShellBlockNothingAndAreNotKept(t *testing.T) {
	t.Parallel()
	s, err := serve(t).guest().NewSession()
	must(t, err)
	must(t, s.RequestPty("xterm", 0, 0, nil))
	for i := range 500 {
		must(t, s.WindowChange(i, i))
		if s.Setenv(fmt.Sprint("JUNK", i), "x") == nil {
			t.Fatal("an unknown variable was accepted")
		}
	}
	must(t, s.WindowChange(math.MaxInt32, math.MaxInt32))
	if s.Setenv("LANG", strings.Repeat("x", 1000)) == nil {
		t.Error("a long value was accepted")
	}
	// The input is empty, which ends the program after its first frame.
	if output, err := s.Output("yahtzee"); err != nil || !strings.Contains(string(output), "\x1b[200;212H") || len(output) > 4096 {
		t.Errorf("%v, and %d bytes: %.999q", err, len(output), output)
	}
}

func TestIdlenessCountsFromTheLastKey(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted, with(func(c *wiring.Settings) { c.IdleTimeout = 500 * time.Millisecond }))
	c := h.guest()
	screen, lines := c.Open("", 80, 24), c.Start("animal")
	sshtest.Eventually(t, "the idle player to be let go, through keepalives and lobby news", func() bool {
		_, _, _ = c.SendRequest("keepalive@openssh.com", true, nil)
		h.guest().Run("yahtzee", "")
		return strings.Contains(screen.Output(), "idle for too long")
	})
	if lines.Expect("idle for too long"); !screen.Restored() {
		t.Error("the terminal was not restored")
	}
}

func TestFloodEndsATerminalSlowsAPipeAndSparesTheTrusted(t *testing.T) {
	t.Parallel()
	flood := "\x1b[200~" + strings.Repeat("x", 200_000) + "\x1b[201~"
	h := serve(t)
	s := h.guest().Open("animal", 80, 24)
	if s.Press(flood, "Too much input"); !s.Restored() {
		t.Error("the terminal was not restored")
	}
	expectRun(t, h.guest(), "yahtzee", strings.Repeat(" ", 70_000)+"\nn\n", 0, `(?s)more slowly.*Final Score`)
	serve(t, trusted).guest().Open("animal", 80, 24).Press(flood+"n", "What is your animal")
}

// OpenSSH hides the timing of keys among packets that carry no channel data.
func TestChaffTripsNoLimit(t *testing.T) {
	t.Parallel()
	c := serve(t, with(func(c *wiring.Settings) { c.InputRate = 8 })).guest()
	s := c.Open("animal", 80, 24)
	for range 2000 {
		_, _, err := c.SendRequest("keepalive@openssh.com", false, []byte("PING!"))
		must(t, err)
	}
	s.Press("y", "smart")
}

func TestClientThatNeverReadsIsCutOff(t *testing.T) {
	t.Parallel()
	h := serve(t, trusted, with(func(c *wiring.Settings) { c.WriteTimeout = 300 * time.Millisecond }))
	c := h.guest()
	_, _ = io.WriteString(deafSession(t, c, "", false), strings.Repeat("help\n", 5000))
	expectClosed(t, c)
	expectRun(t, h.guest(), "yahtzee", "", 0, "Final Score")
}

func TestPanicEndsOneSessionOnly(t *testing.T) {
	t.Parallel()
	h := serve(t, rolls(1, 2, 3, 0))
	bystander, victim := h.guest().Open("animal", 80, 24), h.guest().Open("yahtzee", 80, 24)
	victim.See("series of 3!")
	if victim.Press("y", "internal error"); !victim.Restored() {
		t.Error("the terminal was not restored")
	}
	expectRun(t, h.guest(), "yahtzee", "y\n", 1, "internal error")
	bystander.Press("y", "smart")
}
