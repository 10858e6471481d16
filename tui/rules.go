package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

// rules shows how each game is played, one game at a time.
type rules struct {
	*app
	back     screen
	game     cursor // in visit.Games
	top, end int    // the first line shown, and the furthest that it can be
}

// openRules begins at a game, or with nil at Yahtzee.
func (a *app) openRules(game *visit.Game, back screen) tea.Cmd {
	if game == nil {
		game = visit.FiveDice
	}
	return a.show(&rules{app: a, back: back, game: cursor(slices.Index(visit.Games, game))})
}

func (r *rules) title() string { return "Rules" }

func (r *rules) keys() []binding {
	return []binding{{r.leftRight, "other games"}, {"esc", "back"}}
}

func (r *rules) update(msg tea.Msg) tea.Cmd {
	switch keyOf(msg) {
	case "esc", "q", "?", "enter":
		return r.returnTo(r.back)
	case "left", "h":
		r.turn("up")
	case "right", "l", "tab":
		r.turn("down")
	case "up", "k":
		r.top = max(r.top-1, 0)
	case "down", "j", "space":
		r.top = min(r.top+1, r.end)
	}
	return nil
}

func (r *rules) turn(direction string) {
	r.game.move(direction, len(visit.Games))
	r.top = 0
}

func (r *rules) view(room size) []string {
	game := visit.Games[r.game]
	lines := append(r.begin(room), r.accent.on(game.Name)+r.faint.on(fmt.Sprintf("  %d of %d", r.game+1, len(visit.Games))))
	var text []string
	for _, paragraph := range game.Rules {
		text = append(append(text, ""), r.wrap(paragraph, room.width, r.plain)...)
	}
	rows := room.height - len(lines)
	r.end = max(len(text)-rows, 0)
	r.top = min(r.top, r.end)
	lines = append(lines, text[r.top:min(r.top+rows, len(text))]...)
	if r.top < r.end {
		lines[len(lines)-1] = r.faint.on(r.upDown, " more below")
	}
	return lines
}
