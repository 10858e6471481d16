package shell

import (
	"cmp"
	"fmt"
	"hash/maphash"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

// model is the shell as the terminal sees it.
type model struct {
	Shell
	first  visit.Destination
	hint   keyHint
	canvas draw.Canvas
}

// New returns the model for a visit, which starts at a destination. It calls routes once,
// for the function that takes the player to a destination and returns its screen.
func New(v *visit.Visit, first visit.Destination, look terminal.Look, routes func(*Shell) func(visit.Destination) Screen) terminal.Model {
	m := &model{Shell: Shell{Theme: draw.Themes[look], Visit: v, Window: draw.Size{Width: 80, Height: 24}}, first: first}
	m.route = routes(&m.Shell)
	return m
}

func (m *model) Start(mailbox *terminal.Mailbox) {
	m.mailbox = mailbox
	m.Go(m.first)
	m.listen()
}

func (m *model) listen() { m.Visit.WhenWoken(func() { m.mailbox.Post(Woken{}) }) }

func (m *model) Update(msg tea.Msg) (quit bool) {
	if m.quitting {
		return true
	}
	switch event := msg.(type) {
	case tea.WindowSizeMsg:
		m.Window = draw.Size(event)
	case Woken:
		defer m.listen()
	case tea.KeyPressMsg:
		traits := m.screen.Traits()
		if key := draw.KeyOf(msg); key == "ctrl+c" || key == "ctrl+d" && traits.Focus == nil && !traits.Draft {
			m.Quit()
			return true
		}
		m.hint.shown = false
		if traits.Focus == nil || !terminal.Edits(event) {
			m.hint.pressed++
		}
	}
	m.screen.Update(msg)
	return m.quitting
}

func (m *model) Parting() []string { return m.parting }

// A larger window than this shows the same screen, centred.
const (
	UsualWidth = 78
	MostRows   = 40
)

const (
	leastWidth, leastHeight = 40, 16
	ruledFrom               = 20 // rows, for a rule under the title
	uselessKey              = "That key does nothing. Try those below."
)

func (m *model) Draw(buf []byte) terminal.Frame {
	traits := m.screen.Traits()
	width := min(m.Window.Width, cmp.Or(traits.Width, UsualWidth))
	size := draw.Size{Width: width, Height: m.Window.Height}
	page := m.canvas.Begin(m.Theme, (m.Window.Width-width)/2, size, traits.Focus)
	if m.Window.Width < leastWidth || m.Window.Height < leastHeight {
		page.Wrap(m.Plain, fmt.Sprintf("Window too small. It needs %dx%d.", leastWidth, leastHeight))
	} else {
		m.drawScreen(page, traits.Title)
	}
	frame := m.canvas.Finish(buf)
	frame.Draft = traits.Draft || traits.Focus != nil && traits.Focus.Value() != ""
	frame.Bell, m.ringing = m.ringing, false
	return frame
}

// drawScreen puts the keys on the window's last lines. It draws the head last, since that may have to take the hint.
func (m *model) drawScreen(page *draw.Pane, title string) {
	head := page.Take(1)
	if page.Height >= ruledFrom {
		head.Height++
	}
	page.Skip(head.Height)
	keys, trial := m.screen.Keys(), page.Trial()
	keys.draw(trial)
	body := page.Take(min(page.Free()-trial.Row, MostRows))
	page.Skip(page.Free() - trial.Row)
	keys.draw(page)
	m.screen.View(body)

	// The hint goes above the keys, or if the screen needs that row, on the head's last.
	due := m.hint.due(maphash.String(frameSeed, title) ^ m.canvas.Hash(frameSeed))
	if due && body.Free() > 0 {
		body.Skip(body.Free() - 1)
		body.Line(m.Bad, uselessKey)
		due = false
	}
	if !due || head.Height > 1 {
		m.drawTitle(head, title)
	}
	if due {
		head.Line(m.Bad, uselessKey)
	}
	head.Rule()
}

func (m *model) drawTitle(head *draw.Pane, title string) {
	const name = "sshgames"
	head.Put(m.Accent, name)
	used := len(name)
	if title != "" {
		head.Put(m.Faint, " ", m.Pointer, " ").Put(m.Strong, title)
		used += 3 + draw.Cells(title)
	}
	if who := m.Visit.Player().Name; used+2+draw.Cells(who) <= head.Width {
		head.Right(head.Width, m.Faint, who)
	}
	head.End()
}

// draw breaks lines only between two keys.
func (k Keys) draw(room *draw.Pane) {
	const between = 2
	at := 0
	for _, key := range k {
		cells := draw.Cells(key[0]) + 1 + len(key[1])
		if at > 0 && at+cells > room.Width {
			room.End()
			at = 0
		}
		room.To(at).Put(room.Strong, key[0]).Put(room.Plain, " ", key[1])
		at += cells + between
	}
	room.End()
}

var frameSeed = maphash.MakeSeed()

// A keyHint points to the keys that work, after one that changed nothing on the screen.
// It stays until the next key.
type keyHint struct {
	frame   uint64 // a hash of the last, without the hint
	pressed int    // keys since then; several may undo one another
	shown   bool
}

// due takes note of a frame's hash, and reports whether it needs the hint.
func (h *keyHint) due(frame uint64) bool {
	h.shown = h.shown || h.pressed == 1 && frame == h.frame
	h.frame, h.pressed = frame, 0
	return h.shown
}
