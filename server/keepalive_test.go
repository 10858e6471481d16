package server

import (
	"sync/atomic"
	"testing"
	"testing/synctest"
	"time"
)

func TestKeepAliveAsksOnlyTheSilentAndGivesUpOnTheLost(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		var k keepAlive
		var asked, lost atomic.Int32
		var gone atomic.Bool
		closed := make(chan struct{})
		ask := func() {
			asked.Add(1)
			if gone.Load() {
				<-closed
				return
			}
			k.heard()
		}
		k.start(time.Minute, ask, func() { lost.Add(1) })
		expect := func(after time.Duration, wantAsked, wantLost int32) {
			t.Helper()
			time.Sleep(after)
			synctest.Wait()
			if asked.Load() != wantAsked || lost.Load() != wantLost {
				t.Errorf("asked %d times and lost %d, want %d and %d", asked.Load(), lost.Load(), wantAsked, wantLost)
			}
		}
		for range 10 {
			expect(50*time.Second, 0, 0)
			k.heard()
		}
		expect(10*time.Minute, 10, 0)
		gone.Store(true)
		expect(4*time.Minute-time.Second, 11, 0)
		expect(time.Second, 11, 1)
		expect(time.Hour, 11, 1)
		close(closed)
	})
}
