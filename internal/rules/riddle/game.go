package riddle

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/engine/table"
	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	maxUnanswered = 20
	// idleRounds is how often every seat may let its time run out before a riddle ends.
	idleRounds = 3
)

// ErrNoAnimal is the error for a guess at a name that no animal has.
var ErrNoAnimal = errors.New("I know no animal of that name") //nolint:staticcheck // "I" is always a capital

// A Game is a riddle, or a series of them at one table. Only its methods may change it.
type Game struct {
	Board
	secret Secret
	passes int // since the last turn
	news   []string
}

// A Guess is a name that a player typed.
type Guess struct {
	Typed  string
	Animal kb.Portrait // from the glossary, or else as it is now; zero if neither has it
	// Question, if any, is what the words may also ask: "Is it a cat?" can mean the
	// family. It is answered if the guess is wrong.
	Question string
}

// NewTable returns a table at which its host waits for others.
func NewTable(host table.Player) *Game {
	return &Game{Board: Board{Seats: []Seat{{ID: host.ID, Name: host.Name, Guest: host.Guest}}, Host: host.ID}}
}

// NewAlone returns a riddle for one player, which has begun.
func NewAlone(player table.Player, secret Secret) *Game {
	g := NewTable(player)
	g.Alone = true
	g.begin(secret)
	return g
}

// Public returns a copy of the board, which later moves leave alone.
func (g *Game) Public() *Board {
	b := g.Board
	b.Seats, b.Turns, b.Unanswered = slices.Clone(b.Seats), slices.Clip(b.Turns), slices.Clip(b.Unanswered)
	return &b
}

// News returns what has happened since it was last called, a line each.
func (g *Game) News() (news []string) {
	news, g.news = g.news, nil
	return news
}

func (g *Game) tell(format string, name string) { g.news = append(g.news, fmt.Sprintf(format, name)) }

// Start begins a riddle, for the host. From anybody else after a riddle, it tells the
// table that they would like another.
func (g *Game) Start(by string, secret Secret) error {
	switch s := g.Seat(by); {
	case s == nil:
		return table.ErrNoSeat
	case g.Phase == table.Playing:
		return errors.New("the riddle has already begun")
	case by != g.Host && g.Phase == table.Over && !s.Eager:
		s.Eager = true
		g.tell("%s wants another riddle.", s.Name)
		return nil
	case by != g.Host:
		return fmt.Errorf("only the host, %s, can start", g.HostName())
	case !g.Alone && len(g.Seats) < 2:
		return errors.New("a riddle at a table takes two players, so wait for a friend")
	}
	g.begin(secret)
	g.news = append(g.news, "I am thinking of an animal.")
	return nil
}

// begin lets the seats take it in turn to ask first.
func (g *Game) begin(secret Secret) {
	for i := range g.Seats {
		g.Seats[i].Missed, g.Seats[i].Eager = false, false
	}
	g.Board = Board{
		Alone: g.Alone, Phase: table.Playing, Seats: g.Seats, Host: g.Host,
		Turn: g.Round % len(g.Seats), Moves: g.Moves + 1, Round: g.Round + 1, Glossary: secret.Glossary,
	}
	secret.Glossary = nil // so that it is stored once
	g.secret, g.passes = secret, 0
}

// CheckTurn returns why id cannot ask now, if there is a reason.
func (b *Board) CheckTurn(id string) error {
	switch {
	case b.Seat(id) == nil:
		return table.ErrNoSeat
	case b.Phase == table.Waiting:
		return errors.New("the riddle has not begun")
	case b.Phase == table.Over:
		return errors.New("the riddle is over")
	case !b.TurnOf(id):
		return fmt.Errorf("%w: %s is asking", table.ErrNotYourTurn, b.Seats[b.Turn].Name)
	}
	return nil
}

// Ask answers a question. One that the secret cannot answer is free, and keeps the turn.
func (g *Game) Ask(by, question string) error {
	if err := g.CheckTurn(by); err != nil {
		return err
	}
	if earlier, asked := g.Earlier(question); asked {
		return repeated(earlier)
	}
	turn := Turn{Question: question, Answer: g.secret.answer(question)}
	switch {
	case turn.Answer != Unknown:
		g.take(turn)
	case slices.Contains(g.Unanswered, question):
		return fmt.Errorf("%s I still don't know, so that was free too", question)
	default:
		g.Unanswered = append(g.Unanswered[max(len(g.Unanswered)+1-maxUnanswered, 0):], question)
		g.Shrugged = true
		g.announce("", turn)
	}
	return nil
}

// Guess judges a name. The secret's other names, its plural and its kinds are right too.
func (g *Game) Guess(by string, guess Guess) error {
	if err := g.CheckTurn(by); err != nil {
		return err
	}
	secret := g.secret
	if g.Glossary == nil {
		secret = meeting(secret, guess)
	}
	turn := secret.judge(guess)
	earlier, guessed := g.find(func(t Turn) bool { return t.Animal == turn.Animal })
	_, asked := g.Earlier(guess.Question)
	switch instead := g.secret.answer(guess.Question); {
	case turn.Answer == Unknown:
		return ErrNoAnimal
	case turn.Answer == Right:
	case guessed:
		return repeated(earlier)
	case guess.Question != "" && !asked && instead != Unknown:
		turn.Question, turn.Answer = guess.Question, instead
	}
	g.take(turn)
	return nil
}

func repeated(t Turn) error { return fmt.Errorf("%v That was asked before, so it was free", t) }

func (g *Game) take(turn Turn) {
	seat := &g.Seats[g.Turn]
	g.Turns = append(g.Turns, turn)
	g.passes, g.Shrugged, seat.Missed = 0, false, false
	g.announce(fmt.Sprintf("%d. ", len(g.Turns)), turn)
	switch {
	case turn.Answer == Right:
		g.Winner = seat.Name
		seat.Wins++
		g.end()
	case len(g.Turns) == Questions:
		g.end()
	default:
		g.advance()
	}
}

func (g *Game) announce(number string, turn Turn) {
	if !g.Alone {
		number += g.Seats[g.Turn].Name + ": "
	}
	g.news = append(g.news, number+turn.String())
}

// GiveUp ends a riddle for one player, and so tells them the animal.
func (g *Game) GiveUp(by string) error {
	if !g.Alone {
		return errors.New("nobody can give up for a whole table")
	}
	if err := g.CheckTurn(by); err != nil {
		return err
	}
	g.end()
	return nil
}

func (g *Game) end() {
	g.Phase, g.Animal, g.secret = table.Over, g.secret.Name, Secret{}
	g.Moves++
	g.news = append(g.news, g.Verdict())
}

// Headline words a win at a table for the feed, and is otherwise empty.
func (b *Board) Headline() string {
	if b.Alone || b.Winner == "" {
		return ""
	}
	return b.Winner + " won a riddle: it was " + text.A(b.Animal) + "."
}
