package sshtest

import (
	"regexp"
	"strings"

	"github.com/charmbracelet/x/vt"
)

// Keys that are not text.
const (
	Enter = "\r"
	Esc   = "\x1b[27u" // unambiguous, so that the next key may follow at once
	Up    = "\x1b[A"
	Down  = "\x1b[B"
	CtrlC = "\x03"
)

// A Screen is a session with a terminal, seen through a terminal emulator.
type Screen struct {
	*Session
	terminal *vt.Emulator
}

// Open runs a command on an xterm of the given size. Each of env is NAME=value,
// and TERM is one of them.
func (c *Client) Open(command string, width, height int, env ...string) *Screen {
	c.tb.Helper()
	s := &Screen{c.session(), vt.NewEmulator(width, height)}
	s.screen = s.terminal
	term := "xterm-256color"
	for _, setting := range env {
		name, value, _ := strings.Cut(setting, "=")
		if name == "TERM" {
			term = value
		}
		_ = s.Setenv(name, value) // the server refuses most
	}
	if err := s.RequestPty(term, height, width, nil); err != nil {
		c.tb.Fatal(err)
	}
	s.start(command)
	return s
}

// OpenRaw runs a command on an 80x24 terminal, without the cost of emulating it.
func (c *Client) OpenRaw(command string) *Session {
	c.tb.Helper()
	s := c.session()
	if err := s.RequestPty("xterm-256color", 24, 80, nil); err != nil {
		c.tb.Fatal(err)
	}
	s.start(command)
	return s
}

// See waits until the screen matches a regular expression, and returns the match.
func (s *Screen) See(pattern string) (match []string) {
	s.tb.Helper()
	re := regexp.MustCompile(pattern)
	if !s.until(func() bool { match = re.FindStringSubmatch(s.terminal.String()); return match != nil }) {
		s.tb.Fatalf("no %q on the screen:\n%s", pattern, s.Text())
	}
	return match
}

// Press types keys, and waits for the screen to match.
func (s *Screen) Press(keys, pattern string) []string {
	s.tb.Helper()
	s.Send(keys)
	return s.See(pattern)
}

// Text returns what the screen shows.
func (s *Screen) Text() string {
	s.mu.Lock()
	defer s.mu.Unlock()
	return s.terminal.String()
}

// Restored reports whether the terminal is as a shell would want it.
func (s *Screen) Restored() bool {
	s.mu.Lock()
	defer s.mu.Unlock()
	return !s.terminal.IsAltScreen() && !s.terminal.CursorHidden()
}

// SeeCaret waits until the cursor is shown just after some text, of single code points.
func (s *Screen) SeeCaret(after string) {
	s.tb.Helper()
	if !s.until(func() bool { return !s.terminal.CursorHidden() && strings.HasSuffix(s.beforeCursor(), after) }) {
		s.tb.Fatalf("the cursor is not after %q:\n%s", after, s.Text())
	}
}

func (s *Screen) beforeCursor() string {
	var row strings.Builder
	at := s.terminal.CursorPosition()
	for x := range at.X {
		if cell := s.terminal.CellAt(x, at.Y); cell != nil {
			row.WriteString(cell.Content)
		}
	}
	return row.String()
}

// SeeNoCaret waits until the cursor is hidden.
func (s *Screen) SeeNoCaret() {
	s.tb.Helper()
	if !s.until(s.terminal.CursorHidden) {
		s.tb.Fatalf("the cursor is shown:\n%s", s.Text())
	}
}

// Resize changes the window.
func (s *Screen) Resize(width, height int) {
	s.mu.Lock()
	s.terminal.Resize(width, height)
	s.mu.Unlock()
	_ = s.WindowChange(height, width)
}
