// Package terminal runs one Bubble Tea program over an SSH channel.
//
// It stands in for Bubble Tea's own reader and renderer, which keep two cell
// buffers the size of the client's window, buffer input without limit, query the
// terminal, and let the client's TERM reach the server's files. Models stay
// ordinary, and run under the stock renderer too.
package terminal

import (
	"context"
	"errors"
	"fmt"
	"io"
	"runtime/debug"
	"strings"
	"sync"
	"sync/atomic"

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
// Frames are written from the program's own goroutine, so a client that stops
// reading holds up nobody else and has at most one frame pending. The caller
// must see that such a write fails in the end, and close client after Run.
func Run(ctx context.Context, model tea.Model, client io.ReadWriter, window *Window) error {
	if _, err := io.WriteString(client, takeOver); err != nil {
		return err
	}
	h := &host{model: model, out: client, window: window}
	program := tea.NewProgram(h,
		tea.WithContext(ctx), tea.WithoutRenderer(), tea.WithoutSignalHandler(),
		tea.WithInput(nil), tea.WithOutput(io.Discard),
		tea.WithEnvironment([]string{}), tea.WithColorProfile(colorprofile.ANSI),
		tea.WithFilter(h.shortcut),
		tea.WithFPS(1), // its frame timer runs even with no renderer
	)
	window.onChange(func() { program.Send(resized{}) })
	go readKeys(client, program, &h.hasDraft)

	_, err := program.Run()
	if ctx.Err() != nil {
		err = nil
	}
	_, restoreErr := io.WriteString(client, restore+h.parting())
	return errors.Join(h.err, err, restoreErr)
}

// A Parter is a model that leaves some lines on the terminal after it has ended.
type Parter interface{ Parting() []string }

// A Drafter is a model that can hold typing which Esc would lose. While it does, Esc
// waits longer to see whether it begins another key.
type Drafter interface{ HasDraft() bool }

// Ring is the command that rings the terminal's bell.
func Ring() tea.Msg { return tea.RawMsg{Msg: bell} }

const bell = "\a"

// redraw is the key that paints the whole screen again. No model sees it.
var redraw tea.Msg = tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl}

type (
	// typed is all the input of one packet, which gets one frame between it.
	typed   []tea.Msg
	resized struct{}
	// failed ends the program with an error.
	failed struct{ err error }
)

// host wraps the model, and paints after each update.
type host struct {
	model   tea.Model
	out     io.Writer
	window  *Window
	painter painter
	err     error

	hasDraft atomic.Bool // as of the last frame
}

func (h *host) Init() tea.Cmd {
	return h.step(func() tea.Cmd { return tea.Batch(h.model.Init(), h.resize()) })
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return h, nil // Bubble Tea's own, which describe no real terminal
	case tea.RawMsg:
		// Anything else that a model wrote could put the painter out of step.
		if msg.Msg == bell && h.err == nil {
			if _, err := io.WriteString(h.out, bell); err != nil {
				return h.Update(failed{err})
			}
		}
		return h, nil
	case failed:
		h.err = msg.err
		return h, tea.Quit
	case resized:
		return h, h.step(h.resize)
	case typed:
		return h, h.step(func() tea.Cmd {
			var cmds []tea.Cmd
			for _, key := range msg {
				if key == redraw {
					h.painter = painter{size: h.painter.size}
				} else if cmd := h.pass(key); cmd != nil {
					cmds = append(cmds, cmd)
				}
			}
			return tea.Batch(cmds...)
		})
	}
	return h, h.step(func() tea.Cmd { return h.pass(msg) })
}

// shortcut updates the model before Bubble Tea can, which would go on to wake two
// goroutines and set a timer, all for the renderer that is not there. Of Bubble
// Tea's own commands, that leaves Batch, Quit and the bell: no screen can suspend the server.
func (h *host) shortcut(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case nil, tea.BatchMsg, tea.QuitMsg:
		return msg
	}
	if _, cmd := h.Update(msg); cmd != nil {
		return tea.BatchMsg{cmd}
	}
	return nil
}

func (h *host) View() tea.View { return tea.View{} }

// parting asks nothing of a model that has failed.
func (h *host) parting() string {
	model, ok := h.model.(Parter)
	if !ok || h.err != nil || len(model.Parting()) == 0 {
		return ""
	}
	return strings.Join(model.Parting(), "\r\n") + "\r\n\r\n"
}

func (h *host) pass(msg tea.Msg) (cmd tea.Cmd) {
	h.model, cmd = h.model.Update(msg)
	return cmd
}

func (h *host) resize() tea.Cmd {
	size := h.window.take()
	h.painter = painter{size: size}
	return h.pass(size)
}

// step runs an update and paints the result.
func (h *host) step(update func() tea.Cmd) (cmd tea.Cmd) {
	if h.err != nil {
		return nil
	}
	defer func() {
		if r := recover(); r != nil {
			h.err = panicError(r)
		}
		if h.err != nil {
			cmd = tea.Quit
		}
	}()
	cmd = update()
	if model, ok := h.model.(Drafter); ok {
		h.hasDraft.Store(model.HasDraft())
	}
	frame, _ := frames.Get().(*[]byte)
	defer frames.Put(frame)
	if *frame = h.painter.show((*frame)[:0], h.model.View()); len(*frame) > 0 {
		_, h.err = h.out.Write(*frame)
	}
	return cmd
}

// frames lends out buffers, so that an idle connection holds none.
var frames = sync.Pool{New: func() any { return new([]byte) }}

// ErrPanic marks the error that Run returns after a panic.
var ErrPanic = tea.ErrProgramPanic

func panicError(recovered any) error {
	return fmt.Errorf("%w: %v\n%s", ErrPanic, recovered, debug.Stack())
}
