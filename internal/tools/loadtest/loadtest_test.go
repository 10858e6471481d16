package main

import (
	"io"
	"runtime"
	"slices"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/internal/store/datadir"
)

func serve(t *testing.T) (port uint16) {
	t.Helper()
	if runtime.GOOS != "linux" {
		t.Skip("players connect from all over 127.0.0.0/8")
	}
	port, stop, err := listenOurs(datadir.Dir(t.TempDir()))
	if err != nil {
		t.Fatal(err)
	}
	t.Cleanup(func() {
		if err := stop(); err != nil {
			t.Error(err)
		}
	})
	return port
}

func TestEveryKeyOfEverySceneIsAnswered(t *testing.T) {
	port := serve(t)
	for _, s := range []scene{menuScene, yahtzeeScene, animatedScene, animalScene, fiveDiceScene, dailyScene, riddleScene} {
		t.Run(s.command, func(t *testing.T) {
			p, err := s.enter(port)
			if err != nil {
				t.Fatal(err)
			}
			defer crowd{p}.leave()
			for n := range len(fiveDiceGame()) + 5 {
				if _, answered := p.step(n); !answered {
					t.Fatalf("key %d, %q, drew nothing", n, s.keys[n%len(s.keys)])
				}
			}
		})
	}
}

func TestAQuickTableKeepsItsTurnsThroughARematch(t *testing.T) {
	table, err := quickTable(serve(t))
	defer crowd{table}.leave()
	if err != nil {
		t.Fatal(err)
	}
	crowd{table}.settle()
	for n := range len(table.script) + 2*tableSeats {
		table.script[n%len(table.script)].keys += "x" // which cuts the animation short
		if took, answered := table.step(n); !answered || took >= patience {
			t.Fatalf("key %d was not called for, or drew nothing", n)
		}
	}
}

func TestATeacherIsThanked(t *testing.T) {
	d := newDesk(serve(t), 0)
	defer d.vacate()
	if err := d.lesson("beast 1"); err != nil {
		t.Fatal(err)
	}
}

// answerAfter is a player whose keys take these times, one after another.
func answerAfter(delays ...time.Duration) party {
	keys, in := io.Pipe()
	out, frames := io.Pipe()
	p := newPlayer(nil, session{in: in, out: out})
	go p.watch()
	go func() {
		for _, d := range delays {
			_, _ = keys.Read(make([]byte, 1))
			time.Sleep(d)
			_, _ = io.WriteString(frames, "frame")
		}
		_, _ = keys.Read(make([]byte, 1))
		_, _ = keys.Close(), frames.Close()
	}()
	return party{players: []*player{p}, script: []press{{p, "j"}}}
}

func TestKeysBehindASlowOneCountTheirWait(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		got := crowd{answerAfter(3*time.Second, 0, 0, 0)}.run(6*time.Second, time.Second)
		want := []time.Duration{3 * time.Second, 2 * time.Second, time.Second, 0, patience, patience}
		if !slices.Equal(got.waits, want) || got.unanswered != 2 {
			t.Errorf("got %v, %v, want waits of %v, 2 of them unanswered", got.waits, got, want)
		}
	})
}
