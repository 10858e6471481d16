package terminal

import "io"

// A Worker is a client whose work is rationed. Whoever serves it marks out each piece
// of work, such as one key or one line, and ends the piece before waiting for the client.
// Both calls for a piece must come from one goroutine.
type Worker interface {
	// Begin waits until work may go on, unless a piece is under way. It reports false
	// if the session has ended instead.
	Begin() bool
	// End ends the piece, and reports whether one was under way.
	End() bool
}

// WorkerOf returns client if it is a [Worker], and otherwise one that never waits.
func WorkerOf(client io.ReadWriter) Worker {
	if worker, ok := client.(Worker); ok {
		return worker
	}
	return unrationed{}
}

type unrationed struct{}

func (unrationed) Begin() bool { return true }
func (unrationed) End() bool   { return false }
