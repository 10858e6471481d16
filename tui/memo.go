package tui

import (
	"strings"

	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
)

// A memo holds parts of earlier frames that are costly to make, and that the next player
// is likely to want too.
type memo struct {
	wrapped map[paragraph][]string
	panel   lobbyPanel
}

// A paragraph is a text at one width.
type paragraph struct {
	text  string
	width int
}

// A lobbyPanel is the lobby as the menu shows it.
type lobbyPanel struct {
	of    *visit.LobbyView
	width int
	lines []string
}

// wrap is [terminal.Wrap]. The lines must not be changed.
func (m *memo) wrap(text string, width int) []string {
	const most = 256
	lines, ok := m.wrapped[paragraph{text, width}]
	if !ok {
		if len(m.wrapped) == most {
			clear(m.wrapped)
		}
		text = strings.Clone(text) // it may be in the arena
		lines = terminal.Wrap(text, width)
		m.wrapped[paragraph{text, width}] = lines
	}
	return lines
}
