package main

import (
	"io"
	"os"
	"path/filepath"
	"strings"
	"syscall"
	"testing"

	"sshgames/internal/tools/sshtest"
)

func scratchIn(data string) []string {
	inData, _ := filepath.Glob(data + "/.partial-*")
	inBackups, _ := filepath.Glob(data + "/backups/.partial-*")
	return append(inData, inBackups...)
}

// startStuck starts a command that cannot finish, because the players.db in from is
// locked, and returns once it has made scratch in data.
func startStuck(t *testing.T, data, from string, args ...string) (p *process, lock io.Closer) {
	t.Helper()
	lock = connect(t, filepath.Join(from, "players.db"), `BEGIN EXCLUSIVE`)
	p = command(t, append(args, "--data", data)...)
	must(t, p.Start())
	t.Cleanup(func() { p.stop(os.Kill) })
	sshtest.Eventually(t, "scratch", func() bool { return len(scratchIn(data)) > 0 })
	return p, lock
}

func TestASignalClearsScratchAway(t *testing.T) {
	t.Parallel()
	for _, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		data, empty := releasedFolder(t), t.TempDir()
		for into, args := range map[string][]string{data: {"backup"}, empty: {"restore", data}} {
			p, lock := startStuck(t, into, data, args...)
			if status := p.stop(signal); status != 1 || len(scratchIn(into)) > 0 {
				t.Errorf("%v, %v: status %d, %q; left %v", args, signal, status, p.printed(), scratchIn(into))
			}
			must(t, lock.Close())
		}
		backups, _ := filepath.Glob(data + "/backups/*")
		restored, _ := filepath.Glob(empty + "/*.db")
		if len(backups)+len(restored) > 0 {
			t.Errorf("%v: half the work was kept: %v %v", signal, backups, restored)
		}
	}
}

func TestASignalEndsACommandThatWaitsForInput(t *testing.T) {
	t.Parallel()
	p := command(t, "import", "-")
	input, err := p.StdinPipe()
	must(t, err)
	must(t, p.Start())
	// This is more than a pipe holds, so the command is reading when it returns.
	_, err = io.WriteString(input, "Q: Is it big?\nA: whale"+strings.Repeat("\n", 1<<19))
	must(t, err)
	if status := p.stop(os.Interrupt); status != 1 || !strings.Contains(p.printed(), "interrupted") {
		t.Errorf("status %d and %q", status, p.printed())
	}
}

func TestWhatAKillLeftIsSweptLater(t *testing.T) {
	t.Parallel()
	for name, later := range map[string]func(data string){
		"backup": func(data string) { expectRun(t, data, 0, "-manual", "backup") },
		"start":  func(data string) { serve(t, data).stop(os.Interrupt) },
	} {
		data := releasedFolder(t)
		p, lock := startStuck(t, data, data, "backup")
		p.stop(os.Kill)
		must(t, lock.Close())
		if later(data); len(scratchIn(data)) > 0 {
			t.Errorf("a %s left %v", name, scratchIn(data))
		}
	}
}

func TestAHangupIsIgnoredUnderNohup(t *testing.T) {
	t.Parallel()
	p := command(t, "--listen", "127.0.0.1:0")
	p.Args = append([]string{"nohup", p.Path}, p.Args[1:]...)
	p.Path = sshtest.Program(t, "nohup")
	p.listen(t)
	must(t, p.Process.Signal(syscall.SIGHUP))
	teach(t, p, "cat")
	if strings.Contains(p.printed(), "shutting down") {
		t.Error(p.printed())
	}
}
