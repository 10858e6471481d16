package tui

import tea "charm.land/bubbletea/v2"

// ring rings the terminal's bell with the next frame, unless the player has turned it off.
// Only Bubble Tea's own runner needs a command for that.
func (a *app) ring() tea.Cmd {
	switch {
	case a.visit.Preferences().NoBell:
	case a.mailbox == nil:
		return tea.Raw("\a")
	default:
		a.ringing = true
	}
	return nil
}

// Rings makes the app a terminal.Ringer.
func (a *app) Rings() (rings bool) {
	rings, a.ringing = a.ringing, false
	return rings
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
