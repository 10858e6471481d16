package kb_test

import (
	"bytes"
	"context"
	"fmt"
	"log/slog"
	"math/rand/v2"
	"net/netip"
	"os"
	"path/filepath"
	"testing"
	"testing/synctest"
	"time"

	"sshgames/kb"
)

// onDisk returns those of the texts that are in the bytes of the file or its side files.
func (b base) onDisk(texts ...string) (found []string) {
	b.tb.Helper()
	paths, err := filepath.Glob(b.path + "*")
	must(b.tb, err)
	var all []byte
	for _, path := range paths {
		content, err := os.ReadFile(path)
		must(b.tb, err)
		all = append(all, content...)
	}
	for _, s := range texts {
		if bytes.Contains(all, []byte(s)) {
			found = append(found, s)
		}
	}
	return found
}

// crowd has players teach and play in turn, so that their rows share pages, and the
// pages split. It returns each one's ID, name and address.
func (b base) crowd(players int, at func(player int) time.Time) (traces [][]string) {
	for i := range players {
		traces = append(traces, []string{fmt.Sprintf("id-%03d-x", i), fmt.Sprintf("pupil%03dx", i), fmt.Sprintf("2001:db8::%x:1", 0x1000+i)})
	}
	rng := rand.New(rand.NewPCG(1, 1))
	for n := range 4 * players {
		i := (n + rng.IntN(3)) % players
		b.contribute(kb.Teacher{ID: traces[i][0], Name: traces[i][1]}, traces[i][2], fmt.Sprintf("beast%c%c", 'a'+n/18, 'a'+n%18), at(i))
		for range 10 {
			i := rng.IntN(players)
			b.Record(kb.Outcome{Animal: "dog", Owner: kb.Owner{ID: traces[i][0], Address: netip.MustParseAddr(traces[i][2])}, At: at(i)})
		}
	}
	return traces
}

func TestAForgottenTeacherIsGoneFromTheBytes(t *testing.T) {
	t.Parallel()
	b := open(t, tempPath(t))
	for _, traces := range b.crowd(60, func(int) time.Time { return time.Now() }) {
		if found := b.onDisk(traces[0], traces[2]); len(found) != 2 {
			t.Fatalf("before forgetting, the file has only %q", found)
		}
		must(t, b.ForgetTeacher(t.Context(), traces[0], "a former player"))
		if found := b.onDisk(traces...); found != nil {
			t.Errorf("the files still have %q", found)
		}
	}
	if lessons := b.reopen().Lessons(1000); len(lessons) != 240 || lessons[0].Teacher.Name != "a former player" {
		t.Errorf("%d lessons, the last by %v", len(lessons), lessons[0].Teacher)
	}
}

func TestExpiredAddressesAreGoneFromTheBytes(t *testing.T) {
	t.Parallel()
	synctest.Test(t, func(t *testing.T) {
		const hours = 6
		b := open(t, tempPath(t))
		// A sixth of the players expire in each of the coming hours.
		traces := b.crowd(60, func(i int) time.Time {
			return time.Now().Add(time.Duration(i%hours)*time.Hour + time.Minute - kb.OwnersKept)
		})
		for hour := range hours {
			time.Sleep(time.Hour) // on the test's own clock
			synctest.Wait()
			for i, player := range traces {
				if kept := b.onDisk(player[2]) != nil; kept != (i%hours > hour) {
					t.Errorf("after %d hours, %s is on disk: %v", hour+1, player[2], kept)
				}
			}
		}
	})
}

func TestAddressesThatExpiredWhileClosedAreGoneAfterOpening(t *testing.T) {
	path, _ := fixture(t, "format-3.db")
	b, err := kb.Open(path, kb.Options{Log: slog.New(slog.DiscardHandler), BeforeUpgrade: func(context.Context) error { return nil }})
	must(t, err)
	defer func() { must(t, b.Close()) }()
	if found := (base{tb: t, path: path}).onDisk("192.0.2.1", "2001:db8::1", "Is it a hound?"); len(found) != 1 {
		t.Errorf("the files have %q, want the question alone", found)
	}
}
