// Package terminal runs one Bubble Tea program over an SSH channel.
//
// It stands in for Bubble Tea's own reader and renderer, which keep two cell
// buffers the size of the client's window, buffer input without limit, query the
// terminal, and let the client's TERM reach the server's files.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"

	tea "charm.land/bubbletea/v2"
	"github.com/charmbracelet/colorprofile"
	"github.com/charmbracelet/x/ansi"
)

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
	go readKeys(client, h.program, &h.hasDraft)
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

// finish restores the terminal, after the program has ended with err.
func (h *host) finish(ctx context.Context, err error) error {
	h.mailbox.close()
	if ctx.Err() != nil {
		err = nil
	}
	_, restoreErr := io.WriteString(h.client, restore+h.parting())
	return errors.Join(h.err, err, restoreErr)
}

// ErrPanic marks the error that Run returns after a panic.
var ErrPanic = tea.ErrProgramPanic

func panicError(recovered any) error {
	return fmt.Errorf("%w: %v\n%s", ErrPanic, recovered, debug.Stack())
}
