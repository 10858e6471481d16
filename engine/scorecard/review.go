package scorecard

import (
	"cmp"
	"fmt"
	"math"
	"strings"

	"sshgames/engine/scorecard/sheet"
	"sshgames/engine/scorecard/solver"
	"sshgames/internal/best"
)

// A Review is one player's game, held against perfect play.
type Review struct {
	Turns    []Turn
	Score    int
	Accuracy float64 // in percent
	Lost     float64 // expected points that the decisions gave up
	Luck     float64 // points that the dice added, or took away
}

// A Turn is the decisions that led to one box.
type Turn struct {
	Number    int // from 1
	Decisions []Decision
	Box       sheet.Box
	Points    int     // with any bonuses
	Total     int     // the score after the turn
	Cost      float64 // of all its decisions
}

// A Decision is what a player did with one roll.
type Decision struct {
	Turn        int
	Chose, Best sheet.Move // the same, unless there is a Cost
	Cost        float64    // in expected points
	Card        sheet.Card // with the dice as they lay
}

// ReviewOf runs the solver for every decision of a log, so a caller should keep what it returns.
func ReviewOf(log sheet.Log) (*Review, error) {
	var r Review
	var turn Turn
	card, err := log.Replay(func(before sheet.Card, move sheet.Move, after sheet.Card) {
		if before.Rolls() == 0 {
			turn = Turn{Number: len(r.Turns) + 1}
			return
		}
		better, cost := solver.Judge(&before, move)
		turn.Decisions = append(turn.Decisions, Decision{turn.Number, move, better, cost, before})
		turn.Cost += cost
		r.Lost += cost
		if move.Scores {
			turn.Box, turn.Total = move.Box, after.Sum().Total()
			turn.Points = turn.Total - before.Sum().Total()
			r.Turns = append(r.Turns, turn)
		}
	})
	r.Score, r.Accuracy = card.Sum().Total(), accuracy(r.Lost)
	r.Luck = float64(r.Score) - r.Par()
	return &r, err
}

// accuracy is the share of perfect play's average that is left after what decisions
// lost, in percent. It is rounded down to a tenth, so that only perfect play has 100,
// and is at least 1, since zero stands for a game that has no decisions.
func accuracy(lost float64) float64 {
	return max(math.Floor(1000*(1-lost/solver.Expected()))/10, 1)
}

// Par is what the player's decisions score on average, from which their Luck is counted.
func (r *Review) Par() float64 { return solver.Expected() - r.Lost }

// Summary words what decisions and luck came to, and the three costliest mistakes.
func (r *Review) Summary() []string {
	mistakes := make([]Decision, 0, 3)
	for _, turn := range r.Turns {
		for _, d := range turn.Decisions {
			mistakes = best.Keep(mistakes, d, cap(mistakes), func(a, b Decision) int { return cmp.Compare(b.Cost, a.Cost) })
		}
	}
	lines := []string{fmt.Sprintf("Perfect play averages %.1f. Decisions lost %.1f; luck %+.1f, since such play averages %.1f.", solver.Expected(), r.Lost, r.Luck, r.Par())}
	for _, d := range mistakes {
		if dice := d.Card.Dice(); d.Cost > 0 {
			lines = append(lines, fmt.Sprintf("-%.1f in turn %d, roll %d, with %v: %s; better: %s",
				d.Cost, d.Turn, d.Card.Rolls(), dice, d.Chose.Describe(dice), d.Best.Describe(dice)))
		}
	}
	return lines
}

// Lines words turns for line mode: each turn, and under it its decisions.
func Lines(turns []Turn) (lines []string) {
	for _, turn := range turns {
		lines = append(lines, turn.String()+".")
		for _, d := range turn.Decisions {
			lines = append(lines, "  "+strings.Join(d.Phrases(), " "))
			if d.Cost > 0 {
				lines = append(lines, "    That "+d.Reason()+".")
			}
		}
	}
	return lines
}

// String sums the turn up: "Turn 3: 25 in Full house, perfect".
func (t Turn) String() string {
	verdict := "perfect"
	if t.Cost > 0 {
		verdict = "lost " + Loss(t.Cost)
	}
	return fmt.Sprintf("Turn %d: %d in %v, %s", t.Number, t.Points, t.Box, verdict)
}

// Loss words a cost to a tenth of a point, and never as nothing.
func Loss(cost float64) string { return fmt.Sprintf("%.1f", max(cost, 0.1)) }

// Reason says what the best move does: "keeps two 5s for Fives". It runs the solver.
func (d Decision) Reason() string { return solver.Reason(&d.Card) }

// Phrases words the decision in parts, to be joined with spaces. A line may break between
// two of them, and then never breaks inside a list of dice.
func (d Decision) Phrases() []string {
	dice := d.Card.Dice()
	roll, chose := fmt.Sprintf("Roll %d, %v:", d.Card.Rolls(), dice), d.Chose.Describe(dice)
	if d.Cost == 0 {
		return []string{roll, chose + "."}
	}
	return []string{roll, chose, "(-" + Loss(d.Cost) + ").", "Better: " + d.Best.Describe(dice) + "."}
}
