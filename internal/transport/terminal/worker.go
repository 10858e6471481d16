package terminal

import "io"

// A Worker is a client whose work is rationed. Whoever serves it marks out each piece
// of work, such as one key or one line, and ends the piece before waiting for the client.
// Both calls for a piece must come from one goroutine.
type Worker interface {
	io.ReadWriter
	// Begin waits until work may go on, unless a piece is under way. It reports false
	// if the session has ended instead.
	Begin() bool
	// End ends the piece, and reports whether one was under way.
	End() bool
}
