package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/transport/terminal"
)

// ring returns the command that rings the terminal's bell, or nil if the player has turned it off.
func (a *app) ring() tea.Cmd {
	if a.visit.Preferences().NoBell {
		return nil
	}
	return terminal.Ring
}

// bellKey is the binding for toggleBell, which says what the key would do.
func (a *app) bellKey() binding {
	if a.visit.Preferences().NoBell {
		return binding{"m", "unmute"}
	}
	return binding{"m", "mute"}
}

// toggleBell turns the bell off, or on again.
func (a *app) toggleBell() error {
	preferences := a.visit.Preferences()
	preferences.NoBell = !preferences.NoBell
	return a.visit.SetPreferences(preferences)
}
