package sshtest

import (
	"io"
	"os"
	"os/exec"
	"regexp"
	"strconv"
	"strings"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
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
	must(c.tb, s.RequestPty(term, height, width, nil))
	s.start(command)
	return s
}

// OpenRaw runs a command on an 80x24 terminal, without the cost of emulating it.
func (c *Client) OpenRaw(command string) *Session {
	c.tb.Helper()
	s := c.session()
	must(c.tb, s.RequestPty("xterm-256color", 24, 80, nil))
	s.start(command)
	return s
}

// See waits until the screen matches a regular expression, and returns the match.
func (s *Screen) See(pattern string) (match []string) {
	s.tb.Helper()
	re := regexp.MustCompile(pattern)
	s.await(strconv.Quote(pattern), func() bool { match = re.FindStringSubmatch(s.terminal.String()); return match != nil })
	return match
}

func (s *Screen) await(what string, met func() bool) {
	s.tb.Helper()
	if !s.until(met) {
		s.tb.Fatalf("no %s on the screen:\n%s", what, s.Text())
	}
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
	s.await("cursor after "+strconv.Quote(after), func() bool {
		row, at := "", s.terminal.CursorPosition()
		for x := range at.X {
			if cell := s.terminal.CellAt(x, at.Y); cell != nil {
				row += cell.Content
			}
		}
		return !s.terminal.CursorHidden() && strings.HasSuffix(row, after)
	})
}

// SeeNoCaret waits until the cursor is hidden.
func (s *Screen) SeeNoCaret() {
	s.tb.Helper()
	s.await("hidden cursor", s.terminal.CursorHidden)
}

// Resize changes the window.
func (s *Screen) Resize(width, height int) {
	s.mu.Lock()
	s.terminal.Resize(width, height)
	s.mu.Unlock()
	_ = s.WindowChange(height, width)
}

// Program returns the path of an installed program. Without it the test is
// skipped, or in CI fails.
func Program(tb testing.TB, name string) string {
	tb.Helper()
	path, err := exec.LookPath(name)
	if err != nil && os.Getenv("CI") != "" {
		tb.Fatal(err)
	} else if err != nil {
		tb.Skip(err)
	}
	return path
}

// OnTerminal runs a program on an 80x24 pseudo-terminal.
func OnTerminal(tb testing.TB, cmd *exec.Cmd) *Screen {
	tb.Helper()
	terminal, err := pty.StartWithSize(cmd, &pty.Winsize{Cols: 80, Rows: 24})
	must(tb, err)
	s := &Screen{newSession(tb), vt.NewEmulator(80, 24)}
	s.screen, s.In = s.terminal, terminal
	go func() {
		_, _ = io.Copy(s, terminal) // ends with an error when the program does
		_, _ = cmd.Wait(), terminal.Close()
		s.finish(cmd.ProcessState.ExitCode())
	}()
	return s
}
