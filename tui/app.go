// Package tui is the full-screen front end: one Bubble Tea model, with a file for
// each screen. A screen shows a state and passes on a move; the rules are in engine.
package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
)

// A screen fills the window between the title and the keys.
type screen interface {
	title() string
	keys() []binding
	view(room size) []string
	update(msg tea.Msg) tea.Cmd
}

// A sharedScreen shows something that others can change. While wantsWaking is
// true, it is sent woken after each change.
type sharedScreen interface{ wantsWaking() bool }

// A lobbyScreen shows the lobby. While showsLobby is true, it is sent woken after
// each change there.
type lobbyScreen interface{ showsLobby() bool }

// A binding is a key on the bottom line.
type binding struct{ key, does string }

// app is the model, and what its screens share.
type app struct {
	*theme
	visit  *visit.Visit
	first  visit.Destination
	window size
	menu   *menu
	screen screen
	hint   keyHint

	parting []string // lines to paste, printed again after the last frame

	mailbox   *terminal.Mailbox // nil under Bubble Tea's own runner
	listening bool              // the next change will bring a woken
	ringing   bool              // the next frame brings the bell
	quitting  bool
}

// New returns the model for one visit, which starts at a destination.
func New(v *visit.Visit, first visit.Destination, look terminal.Look) tea.Model {
	a := &app{theme: themes[look], visit: v, first: first, window: size{80, 24}}
	a.menu = newMenu(a)
	a.screen = a.menu
	return a
}

func (a *app) Init() tea.Cmd { return a.goTo(a.first) }

func (a *app) goTo(to visit.Destination) tea.Cmd { return visit.Go(a.visit, to, a) }

func (a *app) home() tea.Cmd { return a.goTo(visit.Destination{To: visit.Menu}) }

func (a *app) show(s screen) tea.Cmd {
	a.screen = s
	a.visit.FollowLobby(a.followsLobby())
	return a.listen()
}

// returnTo shows a screen that was put aside, and has it catch up.
func (a *app) returnTo(s screen) tea.Cmd { return tea.Batch(a.show(s), s.update(woken{})) }

// Screens embed the app, so a method of the app must not share a name with one of
// their optional interfaces: every screen would then implement it.
func (a *app) followsLobby() bool {
	s, ok := a.screen.(lobbyScreen)
	return ok && s.showsLobby()
}

func (a *app) listens() bool {
	s, ok := a.screen.(sharedScreen)
	return ok && s.wantsWaking() || a.followsLobby()
}

func (a *app) quit() tea.Cmd {
	a.visit.LeaveTable()
	a.quitting = true
	return tea.Quit
}

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if a.quitting {
		return a, nil
	}
	switch msg := msg.(type) {
	case tea.WindowSizeMsg:
		a.window = size{msg.Width, msg.Height}
	case woken:
		a.listening = false
		return a, tea.Batch(a.screen.update(msg), a.listen())
	}
	if key := keyOf(msg); key == "ctrl+c" || key == "ctrl+d" && a.focused() == nil && !a.HasDraft() {
		return a, a.quit()
	}
	a.noteKey(msg)
	return a, a.screen.update(msg)
}
