// Package tui is the full-screen front end: one Bubble Tea model, with a file for
// each screen. A screen shows a state and passes on a move; the rules are in engine.
package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/arcade"
	"sshgames/internal/terminal"
)

// A screen fills the window between the title and the keys.
type screen interface {
	title() string
	keys() []binding
	view(room size) []string
	update(msg tea.Msg) tea.Cmd
}

// A binding is a key on the bottom line.
type binding struct{ key, does string }

// app is the model, and what its screens share.
type app struct {
	*theme
	visit  *arcade.Visit
	route  arcade.Route
	window size
	menu   *menu
	screen screen
}

// New returns the model for one visit, which starts where route says.
func New(visit *arcade.Visit, route arcade.Route, look terminal.Look) tea.Model {
	a := &app{theme: themes[look], visit: visit, route: route, window: size{80, 24}}
	a.menu = &menu{app: a}
	a.screen = a.menu
	return a
}

func (a *app) Init() tea.Cmd { return a.open(a.route) }

func (a *app) open(route arcade.Route) tea.Cmd {
	switch route.Place {
	case arcade.Yahtzee:
		return a.openYahtzee()
	case arcade.Animal:
		return a.openAnimal()
	case arcade.Tree:
		return a.openBrowser()
	}
	return a.home()
}

func (a *app) show(s screen) tea.Cmd {
	a.screen = s
	return nil
}

func (a *app) home() tea.Cmd { return a.show(a.menu) }

func (a *app) Update(msg tea.Msg) (tea.Model, tea.Cmd) {
	if window, ok := msg.(tea.WindowSizeMsg); ok {
		a.window = size{window.Width, window.Height}
		return a, nil
	}
	if key := keyOf(msg); key == "ctrl+c" || key == "ctrl+d" {
		return a, tea.Quit
	}
	return a, a.screen.update(msg)
}

// keyOf names the key that msg is, or returns "". Caps Lock makes no difference.
func keyOf(msg tea.Msg) string {
	key, ok := msg.(tea.KeyPressMsg)
	switch {
	case !ok:
		return ""
	case len(key.Text) == 1 && key.Text[0] >= 'A' && key.Text[0] <= 'Z':
		return string(key.Code)
	}
	return key.String()
}
