package visit

import (
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/live/dicematch"
)

// The review of a five-dice game. [DiceView] has FullReview and Accuracy for the last one at a table.
type (
	// A Review is a game held against perfect play.
	Review = dicematch.Review
	// A ReviewTurn is one of its thirteen turns.
	ReviewTurn = dicematch.Turn
	// A Decision is what the player did with one roll.
	Decision = dicematch.Decision
)

// ReviewOf rebuilds the review of a stored five-dice game from its Detail.
func ReviewOf(detail []byte) (Review, error) { return dicematch.ReviewOf(detail) }

// Advice is what the coach says about the dice as they lie.
type Advice struct {
	Move   scorecard.Move // the Hold or the Box to point at
	Reason string         // follows "This": "keeps two 5s for Fives and the upper bonus"
	Lines  []string       // the best move, and what the next few would cost
}

// Advise asks the coach, which unranks the game. If [DiceView.HintUnranks], a front end
// asks the player first.
func (t *DiceTable) Advise() (Advice, error) {
	view := t.View()
	lines, err := t.move(dicematch.Hint{})
	if err != nil {
		return Advice{}, err
	}
	card := view.CardInPlay()
	return Advice{solver.Perfect.Choose(card), solver.Reason(card), lines}, nil
}

// MayHint reports whether the coach would advise the visitor now. If not, Advise says why.
func (v *DiceView) MayHint() bool {
	return v.Game == table.Scorecard && v.MyTurn() && v.CardInPlay().Rolls() > 0 && v.CheckCoach(v.You) == nil
}

// HintUnranks reports whether advice now would cost the visitor a ranked game.
func (v *DiceView) HintUnranks() bool {
	return v.MayHint() && !v.MySeat().Guest && !v.MySeat().Unranked
}
