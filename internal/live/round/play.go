package round

import (
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
)

// Start begins a game of a puzzle, for the host. From anybody else after a game, it
// tells the table that they would like a rematch.
func (r *Round) Start(by string, w engine.World, puzzle engine.Puzzle, shared bool) error {
	if s := r.Seat(by); s != nil && r.Phase == Over && by != r.Host && !s.Eager {
		s.Eager = true
		r.Tell(s.Name + " wants a rematch.")
		return nil
	}
	if err := r.checkHost(by, "start the game"); err != nil {
		return err
	}
	game, err := r.Kind.New(w, engine.Deal{Puzzle: puzzle, Seats: len(r.Seats), Number: r.Games, Shared: shared})
	if err != nil {
		return err
	}
	for i := range r.Seats {
		r.Seats[i].Missed, r.Seats[i].Eager = false, false
	}
	r.Phase, r.Finishers, r.Game, r.Turn = Playing, nil, game, game.Turn().Seat
	r.Games++
	r.Moves++
	r.Tell(w.Subject().Say(r.Kind.Opening))
	return nil
}

// TurnOf reports whether it is id's turn.
func (r *Round) TurnOf(id string) bool { return r.Phase == Playing && seatOf(r.Seats, id) == r.Turn }

// CheckTurn returns why id cannot move now, or nil.
func (r *Round) CheckTurn(id string) error {
	switch {
	case r.Seat(id) == nil:
		return ErrNoSeat
	case r.Phase == Waiting:
		return errors.New("the game has not begun")
	case r.Phase == Over:
		return errors.New("the game is over")
	case !r.TurnOf(id):
		return fmt.Errorf("%w: %s is playing", ErrNotYourTurn, r.Seats[r.Turn].Name)
	}
	return nil
}

// Play makes a player's move.
func (r *Round) Play(by string, m engine.Move) error {
	if err := r.CheckTurn(by); err != nil {
		return err
	}
	next, news, err := r.Game.Play(r.Sitters(), m)
	if err != nil {
		return err
	}
	r.Seats[r.Turn].Missed = false
	r.advance(next, news)
	return nil
}

// Auto does what the round has been waiting for: a bot's move, the turn of a player who
// is away, or between games the freeing of kept seats.
func (r *Round) Auto() {
	if r.Phase != Playing {
		r.free(engine.Dropped)
		return
	}
	next, news := r.Game.Auto(r.Sitters())
	r.Seats[r.Turn].Missed = r.Seats[r.Turn].Bot == 0
	r.advance(next, news)
}

func (r *Round) advance(next engine.Game, news []string) {
	turn := next.Turn()
	if turn != r.Game.Turn() {
		r.Moves++
	}
	r.Game, r.Turn = next, turn.Seat
	r.Tell(news...)
	if turn.Over {
		r.finish()
	}
}

// A Wait is what a round is waiting for.
type Wait int

// Auto is to be called when a Bot, Thinking, Absent or Holding wait has run out.
const (
	Idle      Wait = iota // somebody to start a game
	Bot                   // a seat that plays by itself
	Thinking              // a player
	Absent                // a player who missed their last turn
	Holding               // between games, dropped players whose seats are kept
	Deserted              // anybody at all: nobody is there, but a dropped player may come back
	Abandoned             // nothing: nobody is there or expected
)

// Pace says what the round is waiting for.
func (r *Round) Pace() Wait {
	dropped := slices.ContainsFunc(r.Seats, func(s Seat) bool { return s.Presence == engine.Dropped })
	anyone := slices.ContainsFunc(r.Seats, Seat.Present)
	switch {
	case !anyone && dropped:
		return Deserted
	case !anyone:
		return Abandoned
	case r.Phase != Playing && dropped:
		return Holding
	case r.Phase != Playing:
		return Idle
	}
	switch s := &r.Seats[r.Turn]; {
	case s.Bot != 0, s.Gone():
		return Bot
	case s.Missed:
		return Absent
	}
	return Thinking
}
