package terminal

import (
	"io"
	"sync"
	"sync/atomic"
	"time"

	tea "charm.land/bubbletea/v2"
)

// How long the rest of a key may take to arrive. Esc is both a key and the start of
// others, so its wait is felt, and is short unless a wrong guess would lose a draft.
const (
	escapeWait = 100 * time.Millisecond
	draftWait  = 500 * time.Millisecond
	pasteWait  = 500 * time.Millisecond
)

// readKeys feeds the program until the input ends, and then ends the program.
func readKeys(in io.Reader, program *tea.Program, hasDraft *atomic.Bool) {
	r := &reader{program: program, hasDraft: hasDraft}
	buf := make([]byte, 256)
	for {
		began := time.Now()
		n, err := in.Read(buf)
		r.decode(time.Since(began), buf[:n])
		if err != nil {
			r.decode(0, nil)
			program.Send(tea.QuitMsg{})
			return
		}
	}
}

type reader struct {
	program  *tea.Program
	hasDraft *atomic.Bool

	mu      sync.Mutex // orders the read loop and the timer
	decoder decoder
	timer   *time.Timer
}

// decode sends on what input completes, which came after a pause. With nil it gives
// up waiting for the rest of a key.
func (r *reader) decode(pause time.Duration, input []byte) {
	r.mu.Lock()
	defer r.mu.Unlock()
	defer func() {
		if recovered := recover(); recovered != nil {
			r.program.Send(failed{panicError(recovered)})
		}
	}()
	if r.timer != nil {
		r.timer.Stop()
	}
	var keys typed
	if input == nil {
		keys = r.decoder.flush()
	} else {
		keys = r.decoder.feedAfter(pause, input)
	}
	switch {
	case len(keys) == 1:
		r.program.Send(keys[0])
	case len(keys) > 1:
		r.program.Send(keys)
	}
	switch {
	case r.decoder.loneEscape():
		r.after(escapeWait, r.escapeWaited)
	case r.decoder.pasting:
		r.after(pasteWait, r.giveUp)
	}
}

func (r *reader) after(wait time.Duration, then func()) { r.timer = time.AfterFunc(wait, then) }

func (r *reader) giveUp() { r.decode(0, nil) }

// escapeWaited asks about a draft only now, when the keys before Esc have been applied.
func (r *reader) escapeWaited() {
	if !r.hasDraft.Load() {
		r.giveUp()
		return
	}
	r.mu.Lock()
	defer r.mu.Unlock()
	if r.decoder.loneEscape() {
		r.timer.Stop()
		r.after(draftWait-escapeWait, r.giveUp)
	}
}
