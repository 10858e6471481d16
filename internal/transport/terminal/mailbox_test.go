package terminal

import (
	"io"
	"runtime"
	"strconv"
	"testing"
	"testing/synctest"
	"time"

	tea "charm.land/bubbletea/v2"
)

// counter draws how many keys and notes it has had.
type counter struct {
	bare
	mailbox *Mailbox
	count   int
}

type note struct{}

func (c *counter) Start(m *Mailbox) { c.mailbox = m }

func (c *counter) Draw(buf []byte) Frame {
	return Frame{Text: strconv.AppendInt(append(buf, "─ so far\n"...), int64(c.count), 10)}
}

func (c *counter) Update(msg tea.Msg) bool {
	switch msg.(type) {
	case tea.KeyPressMsg, note:
		c.count++
	}
	return false
}

// A lockstep client takes each write only when the test receives from written.
type lockstep struct {
	keys    chan string
	written chan struct{}
}

func (l lockstep) Read(p []byte) (int, error) {
	key, ok := <-l.keys
	if !ok {
		return 0, io.EOF
	}
	return copy(p, key), nil
}

func (l lockstep) Write(p []byte) (int, error) {
	l.written <- struct{}{}
	return len(p), nil
}

// runCounter returns once the first frame is written. The program ends with the test.
func runCounter(t *testing.T) (*counter, lockstep) {
	t.Helper()
	model, client := &counter{}, lockstep{make(chan string), make(chan struct{})}
	go func() {
		defer close(client.written)
		if err := Run(t.Context(), model, duplex{client, client}, &Window{MaxWidth: 80, MaxHeight: 24}); err != nil {
			t.Error(err)
		}
	}()
	t.Cleanup(func() {
		close(client.keys)
		for open := true; open; {
			_, open = <-client.written
		}
	})
	<-client.written // the terminal is taken over
	<-client.written
	return model, client
}

func TestAWaitingProgramHasThreeGoroutines(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		const programs = 20
		before := runtime.NumGoroutine()
		for range programs {
			model, _ := runCounter(t)
			model.mailbox.PostAfter(time.Minute, note{})
		}
		synctest.Wait()
		if each := (runtime.NumGoroutine() - before + programs/2) / programs; each != 3 {
			t.Errorf("each has %d, want the event loop, Bubble Tea's for commands, and the reader", each)
		}
	})
}

func TestMailArrivesOnTimeAndNeverBlocksItsSender(t *testing.T) {
	synctest.Test(t, func(t *testing.T) {
		model, client := runCounter(t)
		start := time.Now()
		model.mailbox.PostAfter(time.Second, note{})
		model.mailbox.Post(note{})
		synctest.Wait() // until the program is stuck in a write
		model.mailbox.Post(note{})
		for _, want := range []time.Duration{0, 0, time.Second} {
			<-client.written
			if got := time.Since(start); got != want {
				t.Errorf("a frame came after %v, want %v", got, want)
			}
		}
		if model.count != 3 || len(model.mailbox.timers) != 0 {
			t.Errorf("%d notes arrived, and %d timers are kept", model.count, len(model.mailbox.timers))
		}
	})
}
