// Package terminal runs one Bubble Tea program over an SSH channel.
//
// It stands in for Bubble Tea's own reader and renderer, which keep two cell
// buffers the size of the client's window, buffer input without limit, query the
// terminal, and let the client's TERM reach the server's files.
package terminal

import (
	"context"
	"errors"
	"io"
	"strings"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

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

// ErrPanic marks the error that Run returns after a panic.
var ErrPanic = tea.ErrProgramPanic

// A dropped connection leaves the terminal as takeOver set it, so that sets little.
// A terminal with no alternate screen keeps the last frame unless restore erases it.
const (
	takeOver = ansi.SetModeAltScreenSaveCursor + ansi.SetModeBracketedPaste
	restore  = ansi.ResetStyle + ansi.CursorHomePosition + ansi.EraseScreenBelow +
		ansi.ResetModeBracketedPaste + ansi.ShowCursor + ansi.ResetModeAltScreenSaveCursor
)

// Run shows model on the client's terminal until it quits, the input ends or ctx
// is done, and then restores the terminal. A panic in the model is an error.
//
// Each key and each message is a piece of the client's work.
//
// Frames are written from the program's own goroutine, so a client that stops
// reading holds up nobody else and has at most one frame pending. The caller
// must see that such a write fails in the end, and close client after Run.
func Run(ctx context.Context, model Model, client Worker, window *Window) error {
	if _, err := io.WriteString(client, takeOver); err != nil {
		return err
	}
	// This frame lies under the event loop for the whole visit, so the rest is done in
	// others. Go halves a stack only while less than a quarter of it is in use.
	h := newHost(ctx, model, client, window)
	go h.read()
	_, err := h.program.Run()
	return h.finish(ctx, err)
}

func newHost(ctx context.Context, model Model, client Worker, window *Window) *host {
	h := &host{model: model, client: client, window: window}
	h.program = tea.NewProgram(h,
		tea.WithContext(ctx), tea.WithoutRenderer(), tea.WithoutSignalHandler(),
		tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}), tea.WithColorProfile(colorprofile.ANSI),
		tea.WithFilter(h.shortcut),
	)
	h.mailbox = NewMailbox(h.program.Send)
	window.onChange(func() { h.program.Send(resized{}) })
	return h
}

// finish restores the terminal, after the program has ended with err. It asks nothing of
// a model that has failed.
func (h *host) finish(ctx context.Context, err error) error {
	h.mailbox.close()
	if ctx.Err() != nil {
		err = nil
	}
	last := restore
	if h.err == nil && len(h.model.Parting()) > 0 {
		last += strings.Join(h.model.Parting(), "\r\n") + "\r\n\r\n"
	}
	_, restoreErr := io.WriteString(h.client, last)
	return errors.Join(h.err, err, restoreErr)
}
