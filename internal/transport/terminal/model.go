package terminal

import tea "charm.land/bubbletea/v2"

// A Model is what [Run] shows. Its methods are called from one goroutine, Start first.
type Model interface {
	// Start hands over a mailbox, so that the model needs no goroutine to wait for a timer or for news.
	Start(*Mailbox)
	// Update takes a key, pasted text, the window's size, or a message from the mailbox.
	Update(tea.Msg) (quit bool)
	// Draw appends the whole screen to an empty buffer, which it must not keep.
	Draw(buf []byte) Frame
	// Parting returns any lines that are to stay on the terminal after the end.
	Parting() []string
}

// A Frame is the screen at one moment.
type Frame struct {
	Text  []byte
	Caret Caret
	Bell  bool // rings once, with this frame
	// Draft says that there is typing which Esc would lose. Esc then waits longer to see
	// whether it begins another key.
	Draft bool
}
