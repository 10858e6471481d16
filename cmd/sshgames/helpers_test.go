package main

import (
	"bytes"
	"context"
	"errors"
	"os"
	"os/exec"
	"regexp"
	"sync"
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
	must(t, p.Start())
	t.Cleanup(func() { p.stop(os.Kill) })
	started := regexp.MustCompile(`listening on (\S+)\n.*ssh -p \d+ 127.0.0.1\n.*SHA256:\S+\n`)
	sshtest.Eventually(t, "the server to start", func() bool { return started.MatchString(p.printed()) })
	p.addr = started.FindStringSubmatch(p.printed())[1]
	return p
}

func (p *process) stop(signal os.Signal) (status int) {
	_ = p.Process.Signal(signal)
	_ = p.Wait()
	return p.ProcessState.ExitCode()
}
