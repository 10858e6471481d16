package budget

import (
	"bytes"
	"io"
	"net/netip"
	"strings"
	"testing"
	"testing/synctest"
	"time"
)

type readerFunc func([]byte) (int, error)

func (f readerFunc) Read(p []byte) (int, error) { return f(p) }

func TestUnreadInputIsBoundedAcrossConnections(t *testing.T) {
	a := NewLedger(limits).Join(here)
	first, second, typist := a.NewInbox(nil), a.NewInbox(nil), a.NewInbox(nil)
	pipe := first.Open(bytes.NewReader(make([]byte, 700_000)), nil)
	second.Open(nil, nil)
	typist.Open(nil, nil)
	if !first.Received(700_000) || second.Received(700_000) || !typist.Received(100) {
		t.Error("not just the connection that passed the bound was refused")
	}
	if _, err := io.CopyN(io.Discard, pipe, 500_000); err != nil || !second.Received(1) {
		t.Errorf("reading made no room: %v", err)
	}
	if pipe.Close(); a.unread.Load() != 700_101 {
		t.Errorf("%d bytes are unread", a.unread.Load())
	}
}

func TestChaffAndHeadersAreNotUnreadInput(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox := NewLedger(limits).Join(here).NewInbox(nil)
		silence, end := io.Pipe()
		defer func() { _ = end.Close() }()
		errors := strings.NewReader("sent to the wrong stream")
		go discard(inbox.Open(silence, errors))
		busy := inbox.Open(readerFunc(func([]byte) (int, error) { return 1, nil }), nil)
		for i := range 10_000 {
			time.Sleep(time.Millisecond)
			if !inbox.Received(1000) {
				t.Fatalf("refused after %d kB", i)
			}
			_, _ = busy.Read(make([]byte, 2))
		}
		if synctest.Wait(); errors.Len() > 0 {
			t.Error("the error stream was left to fill")
		}
	})
}

// withIdleReader returns an inbox one of whose sessions waits in a read until the test ends.
func withIdleReader(t *testing.T) *Inbox {
	t.Helper()
	inbox := NewLedger(limits).Join(here).NewInbox(nil)
	silence, end := io.Pipe()
	t.Cleanup(func() { _ = end.Close() })
	go discard(inbox.Open(silence, nil))
	return inbox
}

// expectBound fails unless packets, with a pause after each, are let in up to the limit and no further.
func expectBound(t *testing.T, inbox *Inbox, pause time.Duration) {
	t.Helper()
	accepted := 0
	for accepted < 100 && inbox.Received(64<<10) {
		accepted++
		time.Sleep(pause)
	}
	if accepted != 16 {
		t.Errorf("%d times 64 KiB were let in", accepted)
	}
}

func TestIdleSessionDoesNotExcuseAFullOne(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox := withIdleReader(t)
		inbox.Open(nil, nil)
		expectBound(t, inbox, time.Second)
	})
}

func TestInputCountsWhileItsReaderHasYetToWake(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		inbox := withIdleReader(t)
		time.Sleep(time.Minute)
		expectBound(t, inbox, 0)
	})
}

func TestAddressThatHoldsTheMostMakesRoomForOthers(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		l, evicted := NewLedger(limits), make(chan string, 10)
		send := func(name string, address byte, bytes int) bool {
			var in *Input
			inbox := l.Join(netip.PrefixFrom(netip.AddrFrom4([4]byte{192, 0, 2, address}), 32)).NewInbox(func() {
				evicted <- name
				time.Sleep(time.Second)
				in.Close()
			})
			in = inbox.Open(nil, nil)
			return inbox.Received(bytes)
		}
		for address := range byte(3) {
			send("a lone pipe", address, 900_000)
		}
		send("the smaller of two", 3, 400_000)
		send("the larger of two", 3, 600_000)
		began := time.Now()
		go func() {
			time.Sleep(time.Millisecond)
			if !send("a player", 5, smallBacklog) || time.Since(began) > time.Millisecond {
				t.Error("a player was held up")
			}
		}()
		if !send("a newcomer", 4, 700_000) || time.Since(began) < time.Second {
			t.Error("the newcomer was refused, or did not wait for the room to be free")
		}
		if len(evicted) != 1 || <-evicted != "the larger of two" || l.backlog.total != 3_800_000 {
			t.Errorf("the wrong connections made room, and %d bytes are held", l.backlog.total)
		}
	})
}
