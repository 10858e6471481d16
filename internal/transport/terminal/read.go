package terminal

import (
	"io"
	"sync"
	"time"

	tea "charm.land/bubbletea/v2"
)

// How long the rest of a key may take to arrive. Esc is both a key and the start
// of others, so its wait is felt.
const (
	escapeWait   = 50 * time.Millisecond
	sequenceWait = 500 * time.Millisecond
)

// readKeys feeds the program until the input ends, and then ends the program.
func readKeys(in io.Reader, program *tea.Program) {
	r := &reader{program: program}
	buf := make([]byte, 256)
	for {
		n, err := in.Read(buf)
		r.decode(buf[:n])
		if err != nil {
			r.decode(nil)
			program.Send(tea.QuitMsg{})
			return
		}
	}
}

type reader struct {
	program *tea.Program

	mu      sync.Mutex // orders the read loop and the timer
	decoder decoder
	timer   *time.Timer
}

// decode sends on what input completes. With nil it gives up waiting for the
// rest of a key.
func (r *reader) decode(input []byte) {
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
		keys = r.decoder.feed(input)
	}
	if len(keys) > 0 {
		r.program.Send(keys)
	}
	if r.decoder.unfinished() {
		wait := sequenceWait
		if r.decoder.loneEscape() {
			wait = escapeWait
		}
		r.timer = time.AfterFunc(wait, func() { r.decode(nil) })
	}
}
