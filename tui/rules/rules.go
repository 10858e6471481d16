// Package rules is the screen that tells how each game is played.
package rules

import (
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/internal/visit"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// New shows one game at a time. It begins at an offer, or with nil at the first game. It leaves out
// games that cannot be played here, unless it is to begin at one, whose table may still be open.
func New(s *shell.Shell, first *engine.Offer, leave func()) shell.Screen {
	playable := s.Visit.Playable()
	if first == nil {
		first = &playable[0].Offer
	}
	offers := slices.DeleteFunc(s.Visit.Games().Offers(), func(o visit.Offer) bool {
		return o.Offer != first && !slices.Contains(playable, o.Game)
	})
	shown := draw.Cursor(slices.IndexFunc(offers, func(o visit.Offer) bool { return o.Offer == first }))
	var scroll draw.Scroll

	f := &shell.Form{Shell: s, Title: "Rules", Help: shell.Keys{{s.LeftRight, "other games"}, {"esc", "back"}}, Leave: leave}
	f.Press = func(key string) {
		before := shown
		shown.Turn(key, len(offers))
		if shown != before {
			scroll = draw.Scroll{}
		}
		scroll.Move(key)
		if key == "?" || key == "enter" {
			leave()
		}
	}
	f.Draw = func(room *draw.Pane) {
		game, say := offers[shown], s.Visit.Subject().Say
		room.Space()
		room.Put(s.Accent, say(game.Name)).Line(s.Faint, fmt.Sprintf("  %d of %d", shown+1, len(offers)))
		scroll.Draw(room, func(sheet *draw.Pane) {
			for _, paragraph := range game.Rules {
				sheet.Skip(1)
				sheet.Wrap(s.Plain, say(paragraph))
			}
		})
	}
	return f
}
