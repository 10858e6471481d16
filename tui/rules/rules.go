// Package rules is the screen that tells how each game is played.
package rules

import (
	"cmp"
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// rules shows one game at a time.
type rules struct {
	*shell.Shell
	back     shell.Screen
	game     draw.Cursor // among the offers
	offers   []visit.Offer
	top, end int // the first line shown, and the furthest that it can be
}

// New begins at an offer, or with nil at the first game, and leads back to a screen.
func New(s *shell.Shell, first *engine.Offer, back shell.Screen) shell.Screen {
	games := s.Visit.Games()
	r, first := &rules{Shell: s, back: back, offers: games.Offers()}, cmp.Or(first, &games[0].Offer)
	r.game = draw.Cursor(slices.IndexFunc(r.offers, func(o visit.Offer) bool { return o.Offer == first }))
	return r
}

func (r *rules) Traits() shell.Traits { return shell.Traits{Title: "Rules"} }

func (r *rules) Keys() shell.Keys {
	return shell.Keys{{r.LeftRight, "other games"}, {"esc", "back"}}
}

func (r *rules) Update(msg tea.Msg) {
	switch draw.KeyOf(msg) {
	case "esc", "q", "?", "enter":
		r.Return(r.back)
	case "left", "h":
		r.turn("up")
	case "right", "l", "tab":
		r.turn("down")
	case "up", "k":
		r.top = max(r.top-1, 0)
	case "down", "j", "space":
		r.top = min(r.top+1, r.end)
	}
}

func (r *rules) turn(direction string) {
	r.game.Move(direction, len(r.offers))
	r.top = 0
}

func (r *rules) View(room draw.Size) []string {
	game := r.offers[r.game]
	lines := append(room.Gap(), r.Accent.On(r.Visit.Subject().Say(game.Name))+r.Faint.On(fmt.Sprintf("  %d of %d", r.game+1, len(r.offers))))
	var text []string
	for _, paragraph := range game.Rules {
		text = append(append(text, ""), r.Plain.Wrap(r.Visit.Subject().Say(paragraph), room.Width)...)
	}
	rows := room.Height - len(lines)
	r.end = max(len(text)-rows, 0)
	r.top = min(r.top, r.end)
	lines = append(lines, text[r.top:min(r.top+rows, len(text))]...)
	if r.top < r.end {
		lines[len(lines)-1] = r.Faint.On(r.UpDown + " more below")
	}
	return lines
}
