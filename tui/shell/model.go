package shell

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
)

// model is the shell as the terminal sees it.
type model struct {
	Shell
	first visit.Destination
	hint  keyHint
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
