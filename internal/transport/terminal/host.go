package terminal

import (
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
	model   Model
	client  Worker
	window  *Window
	mailbox *Mailbox
	painter painter
	quit    bool
	err     error

	hasDraft atomic.Bool // as of the last frame
}

func (h *host) Init() tea.Cmd {
	// Bubble Tea starts a goroutine and a timer for frames even with no renderer. This ends them.
	if h.err = h.program.ReleaseTerminal(); h.err != nil {
		return tea.Quit
	}
	return h.step(func() {
		h.model.Start(h.mailbox)
		h.resize()
	})
}

func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	switch msg := msg.(type) {
	case tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg:
		return h, nil // Bubble Tea's own, which describe no real terminal
	case failed:
		h.err = msg.err
		return h, tea.Quit
	case resized:
		return h, h.step(h.resize)
	case typed:
		return h, h.step(func() {
			for i, key := range msg {
				if h.quit || i > 0 && !h.nextPiece() {
					break
				}
				h.pass(key)
			}
		})
	}
	return h, h.step(func() { h.pass(msg) })
}

// shortcut updates the model before Bubble Tea can, which would go on to wake two
// goroutines and set a timer, all for the renderer that is not there.
func (h *host) shortcut(_ tea.Model, msg tea.Msg) tea.Msg {
	switch msg.(type) {
	case nil, tea.QuitMsg:
		return msg
	}
	if _, quit := h.Update(msg); quit != nil {
		return quit()
	}
	return nil
}

func (h *host) View() tea.View { return tea.View{} }

// parting asks nothing of a model that has failed.
func (h *host) parting() string {
	if h.err != nil || len(h.model.Parting()) == 0 {
		return ""
	}
	return strings.Join(h.model.Parting(), "\r\n") + "\r\n\r\n"
}

func (h *host) pass(msg tea.Msg) {
	if key, ok := msg.(tea.KeyPressMsg); ok && key == redraw {
		h.painter.reset(h.painter.size)
		return
	}
	h.quit = h.model.Update(msg)
}

func (h *host) resize() {
	size := h.window.take()
	h.painter.reset(size)
	h.pass(size)
}

// nextPiece lets others work between two keys, and reports whether the session goes on.
func (h *host) nextPiece() bool {
	h.client.End()
	return h.client.Begin()
}

// step runs an update and paints the result, as a piece of work. Its only command is to quit.
func (h *host) step(update func()) (cmd tea.Cmd) {
	if h.err != nil || !h.client.Begin() {
		return nil
	}
	defer h.client.End()
	defer func() {
		if r := recover(); r != nil {
			h.err = panicError(r)
		}
		if h.err != nil || h.quit {
			cmd = tea.Quit
		}
	}()
	update()
	h.err = h.paint()
	return nil
}

func (h *host) paint() (err error) {
	c, _ := canvases.Get().(*canvas)
	defer canvases.Put(c)
	frame := h.model.Draw(c.view[:0])
	h.hasDraft.Store(frame.Draft)
	c.view, c.frame = frame.Text, h.painter.show(c.frame[:0], frame.Text, frame.Caret)
	if frame.Bell {
		c.frame = append(c.frame, '\a')
	}
	h.client.End()
	if len(c.frame) > 0 {
		_, err = h.client.Write(c.frame)
	}
	return err
}

// A canvas is room for a view, and for the bytes that paint it.
type canvas struct{ view, frame []byte }

// canvases are lent out, so that an idle connection holds none.
var canvases = sync.Pool{New: func() any { return new(canvas) }}
