package dicematch

import (
	"fmt"
	"math"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
)

// A Review is one player's five-dice game, held against perfect play.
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
	Box       scorecard.Box
	Points    int     // with any bonuses
	Total     int     // the score after the turn
	Cost      float64 // of all its decisions
}

// A Decision is what a player did with one roll.
type Decision struct {
	Roll        int // from 1
	Dice        scorecard.Dice
	Chose, Best scorecard.Move // the same, unless there is a Cost
	Cost        float64        // in expected points
	Reason      string         // for Best, if there is a Cost: "keeps two 5s for Fives"
}

// accuracy is the share of perfect play's average that is left after what decisions
// lost, in percent. It is rounded down to a tenth, so that only perfect play has 100,
// and is at least 1, since zero stands for a game that has no decisions.
func accuracy(lost float64) float64 {
	return max(math.Floor(1000*(1-lost/solver.Expected()))/10, 1)
}

// ReviewOf rebuilds the review from the Detail of a five-dice score. It runs the solver
// for every decision, so a caller should keep what it returns.
func ReviewOf(detail []byte) (Review, error) {
	var review Review
	var turn Turn
	game, err := scorecard.Log(detail).Replay(func(before scorecard.Game, move scorecard.Move, after scorecard.Game) {
		if before.Rolls() == 0 {
			turn = Turn{Number: len(review.Turns) + 1}
			return
		}
		d := judge(&before, move)
		turn.Decisions = append(turn.Decisions, d)
		turn.Cost += d.Cost
		review.Lost += d.Cost
		if move.Scores {
			turn.Box, turn.Total = move.Box, after.Sum().Total()
			turn.Points = turn.Total - before.Sum().Total()
			review.Turns = append(review.Turns, turn)
		}
	})
	if err != nil {
		return Review{}, err
	}
	review.Score, review.Accuracy = game.Sum().Total(), accuracy(review.Lost)
	review.Luck = (&solver.Review{Lost: review.Lost}).Luck(review.Score)
	return review, nil
}

func judge(g *scorecard.Game, move scorecard.Move) Decision {
	d := Decision{Roll: g.Rolls(), Dice: g.Dice(), Chose: move, Best: move}
	var judged solver.Review
	judged.Judge(g, move)
	if mistake := judged.Worst[0]; mistake.Cost > 0 {
		d.Best, d.Cost, d.Reason = mistake.Best, mistake.Cost, solver.Reason(g)
	}
	return d
}

// Accuracy returns how near a player's decisions in the last game came to perfect
// play, in percent, or zero if they had none to make.
func (v *View) Accuracy(playerID string) float64 {
	if s := v.finished(playerID); s != nil {
		return accuracy(s.Review.Lost)
	}
	return 0
}

// FullReview returns the review of a player's last game, if it had decisions in it.
func (v *View) FullReview(playerID string) (Review, bool) {
	s := v.finished(playerID)
	if s == nil {
		return Review{}, false
	}
	review, err := ReviewOf([]byte(s.Log))
	return review, err == nil
}

func (v *View) finished(playerID string) *table.Seat {
	for i := range v.Results {
		if s := &v.Results[i]; s.ID == playerID && s.Log != "" && s.Bot == 0 {
			return s
		}
	}
	return nil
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

// Phrases words the decision in parts, to be joined with spaces. A line may break between
// two of them, and then never breaks inside a list of dice.
func (d Decision) Phrases() []string {
	roll, chose := fmt.Sprintf("Roll %d, %v:", d.Roll, d.Dice), d.Chose.Describe(d.Dice)
	if d.Cost == 0 {
		return []string{roll, chose + "."}
	}
	return []string{roll, chose, "(-" + Loss(d.Cost) + ").", "Better: " + d.Best.Describe(d.Dice) + "."}
}
