package scorecard

import (
	"fmt"
	"strings"

	"sshgames/engine"
	"sshgames/engine/scorecard/sheet"
)

// Slip is the most points that a turn can lose and still be close to perfect.
const Slip = 2

// Share has the score, and a mark for each turn that gives away no die and no box.
func (g Game) Share(emoji bool) []string {
	perfect, near, far := "*", "+", "-"
	if emoji {
		perfect, near, far = "🟩", "🟨", "🟥"
	}
	r := g.Columns[0].Review
	var marks strings.Builder
	for _, turn := range r.Turns {
		switch {
		case turn.Cost == 0:
			marks.WriteString(perfect)
		case turn.Cost <= Slip:
			marks.WriteString(near)
		default:
			marks.WriteString(far)
		}
	}
	return []string{fmt.Sprintf("%d points, %.1f%% accuracy", r.Score, r.Accuracy), marks.String()}
}

// SoFar has as many turns as the other player has finished, so it shows them no die before they have had it.
func (g Game) SoFar(theirs engine.Game) engine.Sharer {
	turns := theirs.(Game).InPlay().Filled()
	var shown Column
	_, _ = g.Columns[0].Log.Replay(func(before sheet.Card, move sheet.Move, after sheet.Card) { // the log has made a card already
		if before.Filled() < turns {
			shown.Log, shown.Card = shown.Log.With(move, after.Dice()), after
		}
	})
	return Game{Columns: []Column{shown}}
}

// Recount has a line for each turn, and under it each decision in which the two had the same dice and chose differently.
func (g Game) Recount(name string, beside engine.Game) (lines []string) {
	theirs := g.Columns[0].Review
	own, compared := beside.(Game)
	if !compared {
		return Lines(theirs.Turns)
	}
	for i, mine := range own.Columns[0].Review.Turns {
		other := theirs.Turns[i]
		lines = append(lines, fmt.Sprintf("Turn %d: you %d in %v, %s %d in %v. %d to %d.",
			mine.Number, mine.Points, mine.Box, name, other.Points, other.Box, mine.Total, other.Total))
		for roll, d := range mine.Decisions[:min(len(mine.Decisions), len(other.Decisions))] {
			if o, dice := other.Decisions[roll], d.Card.Dice(); o.Card.Dice() == dice && o.Chose.Describe(dice) != d.Chose.Describe(dice) {
				lines = append(lines, fmt.Sprintf("  With %v. You: %s. %s: %s.", dice, d.judged(), name, o.judged()))
			}
		}
	}
	return lines
}

func (d Decision) judged() string {
	if d.Cost == 0 {
		return d.Chose.Describe(d.Card.Dice()) + " (best)"
	}
	return d.Chose.Describe(d.Card.Dice()) + " (-" + Loss(d.Cost) + ")"
}
