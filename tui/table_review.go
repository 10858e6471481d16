package tui

import (
	"fmt"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/visit"
)

// A review steps through the turns of a finished five-dice game.
type review struct {
	visit.Review
	turn cursor
}

func (r *review) keys(t *theme) []binding { return []binding{{t.upDown, "turn"}, {"esc", "back"}} }

func (r *review) press(key string) {
	switch key {
	case "left", "h":
		key = "up"
	case "right", "l", "space", "enter":
		key = "down"
	}
	r.turn.move(key, len(r.Turns))
}

// view draws the chosen turn, and beside it all the turns if there is room.
func (r *review) view(t *theme, room size) []string {
	const list, listFrom = 30, 68
	if len(r.Turns) == 0 {
		return []string{"This game has no turns to review."}
	}
	if room.width < listFrom || room.height < len(r.Turns)+1 {
		return r.decisions(t, room)
	}
	lines := append(t.begin(room), t.faint.on("Turn Box        Points  Lost"))
	for i, turn := range r.Turns {
		lines = append(lines, t.row(fmt.Sprintf("%2d %-11s %5d %5s", turn.Number, boxLabels[turn.Box], turn.Points, loss(turn.Cost)), i == int(r.turn)))
	}
	lines = append(lines, t.strong.on(fmt.Sprintf("     %-11s %5d %5s", "Total", r.Score, loss(r.Lost))),
		"", fmt.Sprintf("     Accuracy %.1f%%", r.Accuracy), fmt.Sprintf("     Luck %+.1f", r.Luck))
	return t.beside(lines, list+gutter, r.decisions(t, size{room.width - list - gutter, room.height}))
}

// loss is a cost to a tenth of a point, which is blank only for perfect play.
func loss(cost float64) string {
	if cost == 0 {
		return ""
	}
	return fmt.Sprintf("%.1f", max(cost, 0.1))
}

// decisions draws each roll of the chosen turn, what the player did with it, and what was
// better. The dice are drawn too if they fit.
func (r *review) decisions(t *theme, room size) []string {
	if lines := r.drawTurn(t, room, true); len(lines) <= room.height {
		return lines
	}
	return r.drawTurn(t, room, false)
}

func (r *review) drawTurn(t *theme, room size, withDice bool) []string {
	turn := r.Turns[r.turn]
	lines := append(t.begin(room), t.strong.on(t.clip(turn.String(), room.width)))
	for _, d := range turn.Decisions {
		lines = append(lines, room.gap()...)
		if withDice {
			// Large dice would leave no room for three rolls.
			lines = t.drawTray(lines, trayOf(d), size{width: room.width})
		}
		lines = append(lines, t.wrapPhrases(d.Phrases(), room.width, t.plain)...)
		if d.Cost > 0 {
			lines = append(lines, t.wrapDice("That "+d.Reason+".", room.width, t.good)...)
		}
	}
	return lines
}

func trayOf(d visit.Decision) tray {
	tr := tray{values: d.Dice}
	if !d.Chose.Scores {
		tr.held = d.Chose.Hold
	}
	if d.Cost > 0 && !d.Best.Scores {
		tr.advised = d.Best.Hold
	}
	return tr
}

// storedReview is a review as a screen of its own.
type storedReview struct {
	*app
	review review
	back   screen
}

// openReview shows the review of a stored game, and goes back to a screen on Esc.
func (a *app) openReview(r visit.Review, back screen) tea.Cmd {
	return a.show(&storedReview{app: a, review: review{Review: r}, back: back})
}

func (s *storedReview) title() string { return "Review" }

func (s *storedReview) keys() []binding { return s.review.keys(s.theme) }

func (s *storedReview) view(room size) []string { return s.review.view(s.theme, room) }

func (s *storedReview) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	if key == "esc" {
		return s.show(s.back)
	}
	s.review.press(key)
	return nil
}
