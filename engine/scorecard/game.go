package scorecard

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/engine/scorecard/sheet"
	"sshgames/engine/scorecard/solver"
)

// Rounds is how many turns each player has.
const Rounds = int(sheet.Boxes)

// forfeitTurns is how many turns the timer can play for somebody before the game is no longer theirs to win.
const forfeitTurns = 3

// A Game is a game of Yahtzee.
type Game struct {
	Columns []Column // one for each seat
	Shared  bool     // others play the same dice

	seed []byte
	luck dice.Luck
}

// A Column is one seat's game.
type Column struct {
	Log    sheet.Log `json:"log"`
	Hinted bool      `json:"hinted,omitempty"`
	Timed  int       `json:"timed,omitempty"` // turns that the timer played

	Card   sheet.Card `json:"-"`
	Review *Review    `json:"-"` // nil until the game is over
}

// Unranked reports whether the player has had help, from the coach or the timer.
func (c *Column) Unranked() bool { return c.Hinted || c.Timed > 0 }

// The moves.
type (
	// Play rolls the dice, or fills a box.
	Play sheet.Move
	// Hint pays for the coach's [Advice], which unranks the game.
	Hint struct{}
)

// IsMove makes it an [engine.Move].
func (Play) IsMove() {}

// IsMove makes it an [engine.Move].
func (Hint) IsMove() {}

// Turn is with the first seat that has filled the fewest boxes.
func (g Game) Turn() (t engine.Turn) {
	for i := range g.Columns {
		t.Step += len(g.Columns[i].Log)
		if g.Columns[i].Card.Filled() < g.Columns[t.Seat].Card.Filled() {
			t.Seat = i
		}
	}
	t.Over = g.Columns[t.Seat].Card.State().Full()
	return t
}

// InPlay returns the card of the seat whose turn it is. It must not be changed.
func (g Game) InPlay() *sheet.Card { return &g.Columns[g.Turn().Seat].Card }

// Round returns the number of the round that is being played, or of the last.
func (g Game) Round() int { return min(g.InPlay().Filled()+1, Rounds) }

// Play takes a [Play] or a [Hint].
func (g Game) Play(seats []engine.Seat, m engine.Move) (engine.Game, []string, error) {
	g.Columns = slices.Clone(g.Columns)
	seat := g.Turn().Seat
	switch m := m.(type) {
	case Play:
		if err := g.InPlay().Check(sheet.Move(m)); err != nil {
			return nil, nil, err
		}
		return g, g.play(seats[seat].Name, sheet.Move(m)), nil
	case Hint:
		if err := g.CheckHint(seats); err != nil || g.Columns[seat].Unranked() {
			return g, nil, err
		}
		g.Columns[seat].Hinted = true
		return g, []string{seats[seat].Name + " takes a hint: not ranked."}, nil
	}
	return nil, nil, engine.ErrMove
}

// Auto makes one move for a bot, and plays a person's whole turn as a good bot would.
func (g Game) Auto(seats []engine.Seat) (engine.Game, []string) {
	g.Columns = slices.Clone(g.Columns)
	c, seat := &g.Columns[g.Turn().Seat], seats[g.Turn().Seat]
	if seat.Bot != 0 {
		return g, g.play(seat.Name, solver.Choose(seat.Bot, &c.Card))
	}
	c.Timed++
	news := seat.TimerNews()
	for filled := c.Card.Filled(); c.Card.Filled() == filled; {
		news = append(news, g.play(seat.Name, solver.Choose(engine.Good, &c.Card))...)
	}
	return g, news
}

// play makes a legal move, in columns that are not shared with an earlier game.
func (g Game) play(player string, move sheet.Move) (news []string) {
	seat := g.Turn().Seat
	c := &g.Columns[seat]
	if move.Scores {
		entry, _ := c.Card.Play(move, nil)
		c.Log = c.Log.With(move, c.Card.Dice())
		g.review()
		return []string{fmt.Sprintf("%s scores %d in %v%s. Score = %d", player, entry.Points, move.Box, bonuses(entry), c.Card.Sum().Total())}
	}
	_, _ = c.Card.Play(move, g.luck(dice.Throw{Seed: g.seed, Seat: seat, Turn: g.Round(), Roll: c.Card.Rolls() + 1, Held: uint8(move.Hold)}))
	rolled := c.Card.Dice()
	c.Log = c.Log.With(move, rolled)
	if move.Hold == 0 {
		news = append(news, fmt.Sprintf("%s rolls %v.", player, rolled))
	} else {
		news = append(news, fmt.Sprintf("%s keeps %s, rolls %v.", player, rolled.Kept(move.Hold), rolled))
	}
	if rolled.IsYahtzee() {
		how := [...]string{1: "in a single roll", "in two rolls", "on the last roll"}[c.Card.Rolls()]
		news = append(news, fmt.Sprintf("YAHTZEE! Five %ds for %s, %s!", rolled[0], player, how))
	}
	return news
}

func bonuses(e sheet.Entry) (words string) {
	if e.UpperBonus > 0 {
		words += fmt.Sprintf(", upper bonus %d", e.UpperBonus)
	}
	if e.YahtzeeBonus > 0 {
		words += fmt.Sprintf(", Yahtzee bonus %d", e.YahtzeeBonus)
	}
	return words
}

// review gives each column its review, if the game is over.
func (g Game) review() {
	if !g.Turn().Over {
		return
	}
	for i := range g.Columns {
		g.Columns[i].Review, _ = ReviewOf(g.Columns[i].Log) // the log has made a card already
	}
}

// Scores have each card's log as their Detail.
func (g Game) Scores() []engine.Score {
	scores := make([]engine.Score, len(g.Columns))
	for i := range g.Columns {
		c := &g.Columns[i]
		scores[i] = engine.Score{Points: c.Card.Sum().Total(), Unranked: c.Unranked(), Forfeit: c.Timed >= forfeitTurns}
		if c.Review != nil {
			scores[i].Accuracy, scores[i].Detail = c.Review.Accuracy, []byte(c.Log)
		}
	}
	return scores
}

// Verdict goes to the most points.
func (Game) Verdict(s []engine.Standing) engine.Verdict { return engine.MostPoints(name, s) }

// CheckCoach returns why the coach is off at this table, if it is.
func (g Game) CheckCoach(seats []engine.Seat) error {
	people := 0
	for _, s := range seats {
		if s.Bot == 0 && s.Presence != engine.Left {
			people++
		}
	}
	switch {
	case g.Shared:
		return errors.New("this game has no hints, since others play the same dice; its review comes at the end")
	case people > 1:
		return errors.New("hints are off against other people; the review comes at the end")
	}
	return nil
}

// CheckHint returns why the player whose turn it is cannot have advice now, or nil.
func (g Game) CheckHint(seats []engine.Seat) error {
	if err := g.CheckCoach(seats); err != nil || g.InPlay().Rolls() > 0 {
		return err
	}
	return sheet.ErrNotRolled
}

// Advice is what the coach says about the dice as they lie.
type Advice struct {
	Move   sheet.Move
	Reason string   // follows "This": "keeps two 5s for Fives and the upper bonus"
	Lines  []string // the best move, and what the next few would cost
}

// Advice is for a player who has just played a [Hint].
func (g Game) Advice() Advice {
	card := g.InPlay()
	return Advice{solver.Choose(engine.Perfect, card), solver.Reason(card), solver.Hint(card)}
}
