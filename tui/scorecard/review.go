package scorecard

import (
	"fmt"
	"strings"

	"sshgames/engine/scorecard"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A review steps through the turns of a finished five-dice game.
type review struct {
	shell.Form
	*scorecard.Review
}

func storedReview(s *shell.Shell, game records.PastGame, leave func()) (shell.Screen, error) {
	full, err := game.Review()
	if err != nil {
		return nil, err
	}
	return newReview(s, full, leave), nil
}

func newReview(s *shell.Shell, full *scorecard.Review, leave func()) shell.Screen {
	keys := shell.Keys{{s.UpDown, "turn"}, {"esc", "back"}}
	r := &review{shell.Form{Shell: s, Title: "Review", Help: keys, Leave: leave, Rows: len(full.Turns)}, full}
	r.Draw = r.draw
	r.Press = func(key string) {
		if key == "enter" || key == "space" {
			key = "right"
		}
		r.Chosen.Turn(key, r.Rows)
	}
	return r
}

// draw shows the chosen turn, and beside it all the turns if there is room.
func (r *review) draw(room *draw.Pane) {
	const left, listFrom = 33, 68
	if len(r.Turns) == 0 {
		room.Line(r.Plain, "This game has no turns to review.")
		return
	}
	if room.Width >= listFrom && room.Height > len(r.Turns) {
		room.Space()
		room.Line(r.Faint, "Turn Box        Points  Lost")
		for i, turn := range r.Turns {
			row := fmt.Sprintf("%2d %-11s %5d %5s", turn.Number, boxLabels[turn.Box], turn.Points, loss(turn.Cost))
			room.Item(i == int(r.Chosen), row).End()
		}
		room.To(5).Lines(r.Strong, fmt.Sprintf("%-11s %5d %5s", "Total", r.Score, loss(r.Lost)), "")
		room.To(5).Lines(r.Plain, fmt.Sprintf("Accuracy %.1f%%", r.Accuracy), fmt.Sprintf("Luck %+.1f on %.1f", r.Luck, r.Par()))
		room = room.Column(left, room.Width-left)
	}
	trial := room.Trial()
	r.drawTurn(trial, true)
	r.drawTurn(room, trial.Free() >= 0)
}

// loss is a cost to a tenth of a point, which is blank only for perfect play.
func loss(cost float64) string {
	if cost == 0 {
		return ""
	}
	return scorecard.Loss(cost)
}

// drawTurn draws each roll of the chosen turn, what the player did with it, and what was better.
func (r *review) drawTurn(room *draw.Pane, withDice bool) {
	turn := r.Turns[r.Chosen]
	room.Space()
	room.Line(r.Strong, turn.String())
	for _, d := range turn.Decisions {
		room.Space()
		if withDice {
			trayOf(d).draw(room, 0) // large dice would leave no room for three rolls
		}
		room.Lines(r.Plain, draw.JoinPhrases(d.Phrases(), room.Width)...)
		if d.Cost > 0 {
			room.Lines(r.Good, wrapDice("That "+d.Reason()+".", room.Width)...)
		}
	}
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
func wrapDice(text string, width int) []string {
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
	return draw.JoinPhrases(words, width)
}
