package main

import (
	"fmt"
	"net"
	"os"
	"path/filepath"
	"regexp"
	"slices"
	"strings"
	"sync"
	"syscall"
	"testing"

	"github.com/rogpeppe/go-internal/testscript"

	"sshgames/internal/tools/sshtest"
	"sshgames/kb"
)

func TestScripts(t *testing.T) {
	t.Parallel()
	testscript.Run(t, testscript.Params{Dir: "testdata", Setup: func(e *testscript.Env) error {
		e.Setenv("GORACE", "atexit_sleep_ms=0")
		return nil
	}})
}

func TestNoThankedLessonIsLostToTwentyKills(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	var thanked []string
	rounds := 20
	if testing.Short() {
		rounds = 4 // one for each moment of the kill
	}
	for round := range rounds {
		p := serve(t, data, "--trust", "127.0.0.1", "--guesses", "1")
		lessons := make(chan string)
		var teachers sync.WaitGroup
		for teacher := range 4 {
			s := sshtest.Dial(t, p.addr, "teacher").Start("animal")
			teachers.Go(func() {
				for n := 0; ; n++ {
					name := fmt.Sprintf("beast %d.%d.%d", round, teacher, n)
					if _, ok := s.PlayAnimal(name, "Is it "+name+"?"); !ok {
						return
					}
					s.Send("y\n")
					lessons <- name
				}
			})
		}
		go func() { teachers.Wait(); close(lessons) }()
		killAt := len(thanked) + 1 + round%4
		for name := range lessons {
			if thanked = append(thanked, name); len(thanked) == killAt {
				p.stop(os.Kill)
			}
		}
		if round > 0 && strings.Contains(p.printed(), "WARN") {
			t.Fatalf("start %d:\n%s", round, p.printed())
		}
	}
	s, err := kb.Read(t.Context(), filepath.Join(data, "animal.db"))
	must(t, err)
	for _, name := range thanked {
		if !slices.Contains(s.Tree, kb.Step{Animal: name}) {
			t.Errorf("%s was lost", name)
		}
	}
	if len(thanked) < rounds {
		t.Errorf("only %d lessons were taught", len(thanked))
	}
}

func TestSignalsTellPlayersRestoreTerminalsAndSave(t *testing.T) {
	t.Parallel()
	data, keys := t.TempDir(), map[string]bool{}
	for games, signal := range []os.Signal{os.Interrupt, syscall.SIGTERM, syscall.SIGHUP} {
		p := serve(t, data)
		keys[regexp.MustCompile(`SHA256:\S+`).FindString(p.printed())] = true
		screen := sshtest.Dial(t, p.addr, "a").Open("", 80, 24)
		if screen.See("› Daily Yahtzee"); !strings.Contains(screen.Output(), "35m") {
			t.Error("a server with an empty environment draws no colour")
		}
		lines := sshtest.Dial(t, p.addr, "b").Start("animal")
		lines.PlayAnimal("dog", "unused")
		silent, err := net.Dial("tcp", p.addr) // never finishes its handshake
		must(t, err)

		if status := p.stop(signal); status != 0 {
			t.Errorf("%v: status %d\n%s", signal, status, p.printed())
		}
		must(t, silent.Close())
		lines.Expect("shutting down")
		screen.See("shutting down")
		s, err := kb.Read(t.Context(), filepath.Join(data, "animal.db"))
		if err != nil || s.Games != games+1 || !screen.Restored() {
			t.Errorf("%v: %d games saved, %v; terminal restored: %v", signal, s.Games, err, screen.Restored())
		}
	}
	if len(keys) != 1 {
		t.Errorf("the host key changed: %v", keys)
	}
}

func oneLineFailure(t *testing.T, p *process, want string) {
	t.Helper()
	if output, status := p.finish(t); status == 0 || strings.Count(output, "\n") != 1 || !strings.Contains(output, want) {
		t.Errorf("status %d and %q, want one line with %q", status, output, want)
	}
}

func TestBusyPortAndBusyFolder(t *testing.T) {
	t.Parallel()
	data := t.TempDir()
	p := serve(t, data)
	oneLineFailure(t, command(t, "--listen", p.addr), "address already in use")
	oneLineFailure(t, command(t, "--listen", "127.0.0.1:0", "--data", data), "in use by another sshgames")
}

func TestPermissionsStopTheServerAndNothingIsTouched(t *testing.T) {
	t.Parallel()
	home, asNobody := anotherUser(t)
	unprivileged := func(data string) *process { return asNobody("--listen", "127.0.0.1:0", "--data", data) }

	must(t, os.Mkdir(filepath.Join(home, "readonly"), 0o555))
	oneLineFailure(t, unprivileged("readonly"), "readonly is not writable")

	must(t, os.WriteFile(filepath.Join(home, "animal.db"), []byte("precious"), 0o444))
	oneLineFailure(t, unprivileged("."), "animal.db: permission denied")
	if content, _ := os.ReadFile(filepath.Join(home, "animal.db")); string(content) != "precious" {
		t.Errorf("the file now holds %q", content)
	}
}
