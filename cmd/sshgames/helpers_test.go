package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"os/signal"
	"path/filepath"
	"regexp"
	"sync"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"sshgames/internal/tools/sshtest"
)

// TestMain puts this test binary on the PATH as sshgames, where it runs main.
func TestMain(m *testing.M) {
	testscript.Main(m, map[string]func(){"sshgames": main})
}

func must(t *testing.T, err error) {
	t.Helper()
	if err != nil {
		t.Fatal(err)
	}
}

// A process is the real program. It is killed when the test ends.
type process struct {
	*exec.Cmd
	addr string

	mu     sync.Mutex
	output bytes.Buffer
}

func (p *process) Write(b []byte) (int, error) {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.Write(b)
}

func (p *process) printed() string {
	p.mu.Lock()
	defer p.mu.Unlock()
	return p.output.String()
}

// command prepares the program with an environment that is empty but for what
// keeps the race detector from sleeping at exit.
func command(t *testing.T, args ...string) *process {
	t.Helper()
	if signal.Ignored(syscall.SIGHUP) { // The program would inherit that from tests run under nohup.
		signal.Notify(make(chan os.Signal, 1), syscall.SIGHUP)
	}
	ctx, cancel := context.WithTimeout(t.Context(), 4*sshtest.Patience)
	t.Cleanup(cancel)
	p := &process{Cmd: exec.CommandContext(ctx, "sshgames", args...)}
	p.Env, p.Dir = []string{"GORACE=atexit_sleep_ms=0"}, t.TempDir()
	p.Stdout, p.Stderr = p, p
	return p
}

// finish runs the program to its end.
func (p *process) finish(t *testing.T) (output string, status int) {
	t.Helper()
	if err := p.Run(); err != nil && !errors.As(err, new(*exec.ExitError)) {
		t.Fatal(err)
	}
	return p.printed(), p.ProcessState.ExitCode()
}

func serve(t *testing.T, data string, flags ...string) *process {
	t.Helper()
	p := command(t, append([]string{"--listen", "127.0.0.1:0", "--data", data}, flags...)...)
	p.listen(t)
	return p
}

// listen starts the program, and waits until it serves.
func (p *process) listen(t *testing.T) {
	t.Helper()
	must(t, p.Start())
	t.Cleanup(func() { p.stop(os.Kill) })
	started := regexp.MustCompile(`listening on (\S+)\n.*ssh -p \d+ 127.0.0.1\n.*SHA256:\S+\n`)
	sshtest.Eventually(t, "the server to start", func() bool { return started.MatchString(p.printed()) })
	p.addr = started.FindStringSubmatch(p.printed())[1]
}

func (p *process) stop(with os.Signal) (status int) {
	_ = p.Process.Signal(with)
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}

// anotherUser prepares commands that permissions bind, which they do not bind root.
// They run as nobody, in a home that nobody can reach.
func anotherUser(t *testing.T) (home string, prepare func(args ...string) *process) {
	t.Helper()
	home, err := os.MkdirTemp("", "sshgames-test-")
	must(t, err)
	t.Cleanup(func() { _ = os.RemoveAll(home) })
	must(t, os.Chmod(home, 0o777))
	self, err := os.ReadFile(command(t).Path)
	must(t, err)
	syscall.ForkLock.RLock() // a child that inherited the open file would make it busy
	err = os.WriteFile(filepath.Join(home, "sshgames"), self, 0o755)
	syscall.ForkLock.RUnlock()
	must(t, err)
	return home, func(args ...string) *process {
		p := command(t, args...)
		p.Path, p.Dir = filepath.Join(home, "sshgames"), home
		if os.Geteuid() == 0 {
			p.SysProcAttr = &syscall.SysProcAttr{Credential: &syscall.Credential{Uid: 65534, Gid: 65534}}
		}
		return p
	}
}
