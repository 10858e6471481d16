package scorecard

import (
	"fmt"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine/scorecard"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A review steps through the turns of a finished five-dice game.
type review struct {
	*shell.Shell
	*scorecard.Review
	back shell.Screen
	turn draw.Cursor
}

func storedReview(s *shell.Shell, game records.PastGame, back shell.Screen) (shell.Screen, error) {
	full, err := game.Review()
	return &review{Shell: s, Review: full, back: back}, err
}

func (r *review) Traits() shell.Traits { return shell.Traits{Title: "Review"} }

func (r *review) Keys() shell.Keys { return shell.Keys{{r.UpDown, "turn"}, {"esc", "back"}} }

func (r *review) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); key {
	case "esc":
		r.Return(r.back)
	case "enter", "space":
		r.turn.Move("down", len(r.Turns))
	default:
		r.turn.Move(key, len(r.Turns))
		r.turn.Turn(key, len(r.Turns))
	}
}

// View draws the chosen turn, and beside it all the turns if there is room.
func (r *review) View(room draw.Size) []string {
	const list, listFrom = 30, 68
	if len(r.Turns) == 0 {
		return []string{"This game has no turns to review."}
	}
	if room.Width < listFrom || room.Height < len(r.Turns)+1 {
		return r.decisions(room)
	}
	lines := append(room.Gap(), r.Faint.On("Turn Box        Points  Lost"))
	for i, turn := range r.Turns {
		lines = append(lines, r.Row(fmt.Sprintf("%2d %-11s %5d %5s", turn.Number, boxLabels[turn.Box], turn.Points, loss(turn.Cost)), i == int(r.turn)))
	}
	lines = append(lines, r.Strong.On(fmt.Sprintf("     %-11s %5d %5s", "Total", r.Score, loss(r.Lost))), "", fmt.Sprintf("     Accuracy %.1f%%", r.Accuracy), fmt.Sprintf("     Luck %+.1f on %.1f", r.Luck, r.Par()))
	return draw.Beside(lines, list+draw.Gutter, r.decisions(draw.Size{Width: room.Width - list - draw.Gutter, Height: room.Height}))
}

// loss is a cost to a tenth of a point, which is blank only for perfect play.
func loss(cost float64) string {
	if cost == 0 {
		return ""
	}
	return scorecard.Loss(cost)
}

// decisions draws each roll of the chosen turn, what the player did with it, and what was
// better. The dice are drawn too if they fit.
func (r *review) decisions(room draw.Size) []string {
	if lines := r.drawTurn(room, true); len(lines) <= room.Height {
		return lines
	}
	return r.drawTurn(room, false)
}

func (r *review) drawTurn(room draw.Size, withDice bool) []string {
	turn := r.Turns[r.turn]
	lines := append(room.Gap(), r.Strong.On(r.Clip(turn.String(), room.Width)))
	for _, d := range turn.Decisions {
		lines = append(lines, room.Gap()...)
		if withDice {
			// Large dice would leave no room for three rolls.
			lines = append(lines, trayOf(d).draw(r.Theme, draw.Size{Width: room.Width})...)
		}
		lines = append(lines, r.Plain.WrapPhrases(d.Phrases(), room.Width)...)
		if d.Cost > 0 {
			lines = append(lines, wrapDice("That "+d.Reason()+".", room.Width, r.Good)...)
		}
	}
	return lines
}

func trayOf(d scorecard.Decision) tray {
	tr := tray{values: d.Card.Dice()}
	if !d.Chose.Scores {
		tr.held = d.Chose.Hold
	}
	if d.Cost > 0 && !d.Best.Scores {
		tr.advised = d.Best.Hold
	}
	return tr
}

// wrapDice wraps text with lists of dice in it, such as "2 3 3", each of which stays on one line.
func wrapDice(text string, width int, s draw.Style) []string {
	var words []string
	afterDie := false
	for word := range strings.FieldsSeq(text) {
		bare := strings.Trim(word, "().,:;")
		die := len(bare) == 1 && bare[0] >= '1' && bare[0] <= '6'
		if die && afterDie {
			words[len(words)-1] += " " + word
		} else {
			words = append(words, word)
		}
		afterDie = die
	}
	return s.WrapPhrases(words, width)
}
