package terminal

import (
	"fmt"
	"runtime/debug"
	"sync"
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

// redraw is the key that paints the whole screen again. No model sees it.
var redraw = tea.KeyPressMsg{Code: 'l', Mod: tea.ModCtrl}

// The host takes these messages for itself, and each *packet.
type (
	started    struct{}
	resized    struct{}
	overdue    struct{} // the rest of a key has not come
	endOfInput struct{}
)

// A canvas is room for a view, and for the bytes that paint it.
type canvas struct{ view, frame []byte }

// Buffers are lent out, so that a key makes no garbage and an idle connection holds little.
var (
	canvases = sync.Pool{New: func() any { return new(canvas) }}
	packets  = sync.Pool{New: func() any { return new(packet) }}
)

// A host stands between Bubble Tea and the model: it decodes the input, and paints after
// each update. All but read runs on the program's goroutine.
type host struct {
	program *tea.Program
	model   Model
	client  Worker
	window  *Window
	mailbox *Mailbox
	decoder decoder
	painter painter

	waiting *time.Timer // for the rest of a key, or nil
	due     time.Time   // when that wait is over
	draft   bool        // as of the last frame
	quit    bool
	err     error
}

// read feeds the program until the input ends.
func (h *host) read() {
	for err := error(nil); err == nil; {
		p := packets.Get().(*packet)
		err = p.readFrom(h.client)
		h.program.Send(p)
	}
	h.program.Send(endOfInput{})
}

func (h *host) Init() tea.Cmd {
	// Bubble Tea starts a goroutine and a timer for frames even with no renderer. This ends them.
	if h.err = h.program.ReleaseTerminal(); h.err != nil {
		return tea.Quit
	}
	_, cmd := h.Update(started{})
	return cmd
}

func (h *host) View() tea.View { return tea.View{} }

// Update has one command, which is to quit.
func (h *host) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if !h.quit && h.err == nil {
		h.handle(msg)
	}
	if h.quit || h.err != nil {
		return h, tea.Quit
	}
	return h, nil
}

// shortcut updates the model before Bubble Tea can, which would go on to wake two
// goroutines and set a timer, all for the renderer that is not there.
func (h *host) shortcut(_ tea.Model, msg tea.Msg) tea.Msg {
	if _, quit := h.Update(msg); quit != nil {
		return quit()
	}
	return nil
}

func (h *host) handle(msg tea.Msg) {
	defer h.client.End()
	defer func() {
		if r := recover(); r != nil {
			h.err = fmt.Errorf("%w: %v\n%s", ErrPanic, r, debug.Stack())
		}
	}()
	switch p := msg.(type) {
	case nil, tea.WindowSizeMsg, tea.ColorProfileMsg, tea.EnvMsg: // Bubble Tea's own, of no real terminal
	case *packet:
		h.step(h.decoder.feedPacket(p)...)
		packets.Put(p)
		h.awaitRest()
	case overdue:
		if h.waiting != nil && !time.Now().Before(h.due) { // A packet may have overtaken this message.
			h.step(h.decoder.flush()...)
		}
	case endOfInput:
		h.step(h.decoder.flush()...)
		h.quit = true
	default:
		h.step(msg)
	}
}

// awaitRest sets a limit to the wait for whatever the input has left unfinished.
func (h *host) awaitRest() {
	if h.waiting != nil {
		h.waiting.Stop()
		h.waiting = nil
	}
	wait := escapeWait
	switch {
	case h.decoder.pasting:
		wait = pasteWait
	case !h.decoder.loneEscape():
		return
	case h.draft:
		wait = draftWait
	}
	h.due = time.Now().Add(wait)
	h.waiting = time.AfterFunc(wait, func() { h.program.Send(overdue{}) })
}

// step applies each message as a piece of work, and paints one frame for them all.
func (h *host) step(msgs ...tea.Msg) {
	for i, msg := range msgs {
		h.client.End() // Others may work between two keys.
		if !h.client.Begin() {
			return
		}
		h.apply(msg)
		if h.quit || i == len(msgs)-1 {
			h.paint()
			return
		}
	}
}

func (h *host) apply(msg tea.Msg) {
	switch key, _ := msg.(tea.KeyPressMsg); {
	case msg == started{}:
		h.model.Start(h.mailbox)
		fallthrough
	case msg == resized{}:
		size := h.window.take()
		h.painter.reset(size)
		h.quit = h.model.Update(size)
	case key == redraw:
		h.painter.reset(h.painter.size)
	default:
		h.quit = h.model.Update(msg)
	}
}

// paint ends the piece of work before it writes.
func (h *host) paint() {
	c := canvases.Get().(*canvas)
	defer canvases.Put(c)
	frame := h.model.Draw(c.view[:0])
	c.view, c.frame, h.draft = frame.Text, h.painter.show(c.frame[:0], frame.Text, frame.Caret), frame.Draft
	if frame.Bell {
		c.frame = append(c.frame, '\a')
	}
	h.client.End()
	if len(c.frame) > 0 {
		_, h.err = h.client.Write(c.frame)
	}
}
