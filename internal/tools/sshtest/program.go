package sshtest

import (
	"io"
	"os"
	"os/exec"
	"testing"

	"github.com/charmbracelet/x/vt"
	"github.com/creack/pty"
)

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
	if err != nil {
		tb.Fatal(err)
	}
	s := &Screen{newSession(tb), vt.NewEmulator(80, 24)}
	s.screen, s.In = s.terminal, terminal
	go func() {
		_, _ = io.Copy(s, terminal) // ends with an error when the program does
		_, _ = cmd.Wait(), terminal.Close()
		s.finish(cmd.ProcessState.ExitCode())
	}()
	return s
}
