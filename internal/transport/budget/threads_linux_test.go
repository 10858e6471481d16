package budget

import (
	"testing"
	"time"
)

func TestAnotherGoroutineSeesWhetherAThreadWorks(t *testing.T) {
	var system systemThreads
	pinned, finish := make(chan thread), make(chan struct{})
	defer close(finish)
	go func() {
		own, _ := system.pin()
		defer system.unpin()
		for began := system.spent(own); system.spent(own) < began+time.Millisecond; {
			continue
		}
		if !system.runnable(own) {
			t.Error("a running thread is not runnable")
		}
		pinned <- own
		<-finish
	}()
	other := <-pinned
	if spent := system.spent(other); spent < time.Millisecond {
		t.Errorf("the thread has spent %v", spent)
	}
	// Its clock stands still once it is blocked.
	for last := time.Duration(0); system.runnable(other) || last != system.spent(other); {
		last = system.spent(other)
	}
}
