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
	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/kb"
	"sshgames/kb/terms"
)

// Portray describes any animal, alike whether or not a riddle is about it.
func (v *Visit) Portray(typed string) (kb.Portrait, error) {
	name, _ := v.Subject().Name(typed) // a stored name may break the rules for new ones
	for _, name := range []string{text.Clean(typed), name} {
		if p, ok := v.visitor.Animals.Portray(name); ok {
			return p, nil
		}
	}
	if similar, ok := v.visitor.Animals.Similar(name); ok {
		return kb.Portrait{}, v.Subject().Errorf("there is no animal %.40q; perhaps you mean %s", name, v.Subject().The(similar))
	}
	return kb.Portrait{}, v.Subject().Errorf("there is no animal %.40q", name)
}

// About is [riddle.About].
func (v *Visit) About(animal kb.Portrait, typed string) (riddle.Turn, []string, error) {
	return riddle.About(v.visitor.Animals, animal, typed)
}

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
			t.visit.wish(kb.Wish{Question: question})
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
		t.visit.wish(kb.Wish{Question: turn.Question, Animal: g.Animal})
	}
	return fmt.Sprintf("Thank you. Others will look at answer %d.", number), err
}

// wish is for those who may teach, since other players will read the question.
func (v *Visit) wish(w kb.Wish) {
	k := knowledge{visitor: v.visitor}
	if k.MayTeach() != nil || v.visitor.Filter.BlocksLesson(w.Question) {
		return
	}
	_ = v.visitor.Sign(func(round.Player) error {
		w.Voice, w.At = voiceOf(v.visitor), time.Now()
		v.visitor.Animals.Wish(w)
		return nil
	})
}

func voiceOf(v *arcade.Visitor) terms.Voice {
	return terms.Voice{Owner: knowledge{visitor: v}.owner(), Trusted: v.Trusted}
}

// pollster puts riddles' wishes to one visitor.
type pollster struct{ *arcade.Visitor }

func (p pollster) Wanted(name string) string {
	if question := p.Animals.Wanted(name, voiceOf(p.Visitor)); !p.Filter.BlocksLesson(question) {
		return question
	}
	return ""
}

func (p pollster) Confide(name string, answer kb.Answer) {
	p.Animals.Confide(name, answer, voiceOf(p.Visitor))
}

func (v *Visit) riddleOf(code string) (engine.Puzzle, error) {
	a := v.visitor
	puzzle, err := a.Players.Puzzle(a.Ctx, riddle.Kind.Key, code, func() ([]byte, error) { return nil, players.Refusal("that challenge has closed") })
	return puzzle, a.Failed("read that challenge", err)
}

// told returns what the setter of the riddle has answered by now. The game goes on without it.
func (t *Table) told() []riddle.Turn {
	if code := t.View().Puzzle; len(code) == friends.CodeLength {
		puzzle, _ := t.visit.riddleOf(code)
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

// Inbox adds to the circle's the questions that wait for the visitor's answer.
func (v *Visit) Inbox() (friends.Inbox, error) {
	in, err := v.Circle.Inbox()
	for _, ch := range in.Chosen {
		if open, _ := v.OpenQuestions(ch.Code); len(open) > 0 {
			news := ch.Title + ": " + text.Count(len(open), "question") + " that only you can answer."
			in.Items = slices.Insert(in.Items, in.Unread, friends.Item{Kind: "question", Text: news, Code: ch.Code})
		}
	}
	return in, err
}

// OpenQuestions returns what the server could not answer in a challenge whose animal the visitor chose.
func (v *Visit) OpenQuestions(code string) ([]string, error) {
	_, _, open, err := v.openQuestions(code)
	return open, err
}

func (v *Visit) openQuestions(typed string) (code string, puzzle engine.Puzzle, open []string, err error) {
	a := v.visitor
	ch, err := v.FindChallenge(typed)
	if err != nil {
		return "", nil, nil, err
	}
	stored, _, err := a.Players.Challenge(a.Ctx, v.Player().ID, ch.Code)
	if err != nil {
		return "", nil, nil, a.Failed("read that challenge", err)
	}
	if !stored.Chosen || stored.Setter.ID != v.Player().ID {
		return "", nil, nil, v.Subject().Errorf("only the player who chose a riddle's animal can answer for it")
	}
	var games []riddle.Game
	for _, e := range stored.Entrants {
		if a.Preferences.Load().Blocks(e.ID) {
			continue
		}
		// A game that cannot be read is left out.
		a.Lobby.Settle(a.Ctx, e.ID)
		state, _ := a.Players.Progress(a.Ctx, players.Slot{PlayerID: e.ID, Game: ch.Game, Puzzle: ch.Code})
		if r, err := round.Restore(riddle.Kind, a.World(), state); err == nil && r.Game != nil {
			games = append(games, r.Game.(riddle.Game))
		}
	}
	puzzle, err = v.riddleOf(ch.Code)
	return ch.Code, puzzle, riddle.Open(puzzle, games), err
}

// Tell answers one of the [Visit.OpenQuestions], for that challenge alone.
func (v *Visit) Tell(code string, told riddle.Turn) error {
	a := v.visitor
	a.Changing.Lock() // so that two answers at once both stay
	defer a.Changing.Unlock()
	code, puzzle, open, err := v.openQuestions(code)
	if err == nil {
		puzzle, err = riddle.Tell(puzzle, open, told)
	}
	if err != nil {
		return err
	}
	return a.Failed("save the answer", a.Players.AmendPuzzle(a.Ctx, riddle.Kind.Key, code, puzzle))
}
