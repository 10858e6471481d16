package terminal

import (
	"io"
	"strings"
	"sync"
	"sync/atomic"

	tea "charm.land/bubbletea/v2"
)

// redraw is the key that paints the whole screen again. No model sees it.
var redraw = tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl}

type (
	// typed is several keys of one packet, which get one frame between them.
	typed   []tea.Msg
	resized struct{}
	// failed ends the program with an error.
	failed struct{ err error }
)

// host wraps the model, and paints after each update.
type host struct {
	program *tea.Program
	model   tea.Model
	out     io.Writer
	worker  Worker
	window  *Window
	mailbox Mailbox
	painter painter
	err     error

	hasDraft atomic.Bool // as of the last frame
}

func (h *host) Init() tea.Cmd {
	// Bubble Tea starts a goroutine and a timer for frames even with no renderer. This ends them.
	if h.err = h.program.ReleaseTerminal(); h.err != nil {
		return tea.Quit
	}
	return h.step(func() tea.Cmd { return tea.Batch(h.model.Init(), h.resize()) })
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return h, nil // Bubble Tea's own, which describe no real terminal
	case tea.RawMsg:
		return h, nil // It could put the painter out of step.
	case failed:
		h.err = msg.err
		return h, tea.Quit
	case resized:
		return h, h.step(h.resize)
	case typed:
		return h, h.step(func() tea.Cmd {
			var cmds []tea.Cmd
			for i, key := range msg {
				if i > 0 && !h.nextPiece() {
					break
				}
				if cmd := h.pass(key); cmd != nil {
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
// Tea's own commands, that leaves Batch and Quit: no screen can suspend the server.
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
	if key, ok := msg.(tea.KeyPressMsg); ok && key == redraw {
		h.painter.reset(h.painter.size)
		return nil
	}
	h.model, cmd = h.model.Update(msg)
	return cmd
}

func (h *host) resize() tea.Cmd {
	size := h.window.take()
	h.painter.reset(size)
	return h.pass(size)
}

// nextPiece lets others work between two keys, and reports whether the session goes on.
func (h *host) nextPiece() bool {
	h.worker.End()
	return h.worker.Begin()
}

// step runs an update and paints the result, as a piece of work.
func (h *host) step(update func() tea.Cmd) (cmd tea.Cmd) {
	if h.err != nil || !h.worker.Begin() {
		return nil
	}
	defer h.worker.End()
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
	h.err = h.paint()
	return cmd
}

func (h *host) paint() (err error) {
	c, _ := canvases.Get().(*canvas)
	defer canvases.Put(c)
	var caret Caret
	c.view, caret = appendView(c.view[:0], h.model)
	c.frame = h.painter.show(c.frame[:0], c.view, caret)
	if model, ok := h.model.(Ringer); ok && model.Rings() {
		c.frame = append(c.frame, '\a')
	}
	h.worker.End()
	if len(c.frame) > 0 {
		_, err = h.out.Write(c.frame)
	}
	return err
}

func appendView(buf []byte, model tea.Model) (_ []byte, caret Caret) {
	if framer, ok := model.(Framer); ok {
		return framer.AppendFrame(buf)
	}
	view := model.View()
	if view.Cursor != nil {
		caret = Caret{view.Cursor.Position, true}
	}
	return append(buf, view.Content...), caret
}

// A canvas is room for a view, and for the bytes that paint it.
type canvas struct{ view, frame []byte }

// canvases are lent out, so that an idle connection holds none.
var canvases = sync.Pool{New: func() any { return new(canvas) }}
