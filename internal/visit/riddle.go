package visit

import (
	"fmt"
	"slices"
	"strings"
	"time"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/internal/store/players"
	"sshgames/internal/visit/friends"
	"sshgames/kb"
)

// Ask makes a move of a riddle. Others may read its words, so they must pass the filter, and
// at a table a free question counts as chat. One that gets no answer is noted as a wish.
func (t *Table) Ask(move engine.Move) error {
	v, view := t.visit.visitor, t.View()
	ask, asks := move.(riddle.Ask)
	if !asks {
		return t.Play(move)
	}
	if v.Filter.BlocksLesson(ask.Words) {
		return v.Blocked()
	}
	if !view.Solo() {
		if err := v.May(v.Rates.Chat); err != nil {
			return err
		}
	}
	ask.Told = t.told()
	if err := t.Play(ask); err != nil {
		return err
	}
	if g, ok := t.View().Game.(riddle.Game); ok && g.Shrugged {
		if !view.Solo() {
			_ = v.Spend(v.Rates.Chat, "")
		}
		// A word or two is no question to put to others.
		if question := g.Unanswered[len(g.Unanswered)-1]; len(strings.Fields(question)) > 2 {
			t.visit.knowledge().wish(kb.Wish{Question: question})
		}
	}
	return nil
}

// Dispute tells the moderators that the player disagrees with the answer of a turn, counted
// from 1, and has players of Animal asked. It returns what to say to the player.
func (t *Table) Dispute(number int) (string, error) {
	view := t.View()
	g, ok := view.Game.(riddle.Game)
	if view.Watching() || !ok {
		return "", round.ErrNoSeat
	}
	turn, err := g.Disputable(number)
	if err == nil {
		err = t.visit.visitor.Report(players.Report{Kind: "answer", Text: g.Animal + ": " + turn.String()})
	}
	if err == nil && turn.Animal == "" {
		t.visit.knowledge().wish(kb.Wish{Question: turn.Question, Animal: g.Animal})
	}
	return fmt.Sprintf("Thank you. Others will look at answer %d.", number), err
}

// wish is for those who may teach, since other players will read the question.
func (k knowledge) wish(w kb.Wish) {
	if k.MayTeach() != nil || k.visitor.Filter.BlocksLesson(w.Question) {
		return
	}
	_ = k.visitor.Sign(func(round.Player) error {
		w.Voice, w.At = k.voice(), time.Now()
		k.Wish(w)
		return nil
	})
}

// told returns what the setter of the riddle has answered by now. The game goes on without it.
func (t *Table) told() []riddle.Turn {
	if code := t.View().Puzzle; len(code) == friends.CodeLength {
		puzzle, _ := t.visit.visitor.ChallengePuzzle(riddle.Kind, code)
		return riddle.Told(puzzle)
	}
	return nil
}

// Answered returns the questions that the player got no answer to, and that the riddle's
// setter has answered since. It reads the database, so it is not for every frame.
func (t *Table) Answered() (questions []string) {
	g, _ := t.View().Game.(riddle.Game)
	for _, told := range t.told() {
		if slices.Contains(g.Unanswered, told.Question) {
			questions = append(questions, told.Question)
		}
	}
	return questions
}
