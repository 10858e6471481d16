package table

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
	"sshgames/internal/text"
)

// Start begins a game or a rematch, for the host. From anyone else after a game,
// it tells the table that they would like one.
func (t *Table) Start(by string) error {
	if s := t.Seat(by); s != nil && t.Phase == Over && by != t.Host && !s.eager {
		s.eager = true
		t.tell(s.Name + " wants a rematch.")
		return nil
	}
	if err := t.checkHost(by, "start the game"); err != nil {
		return err
	}
	for i, s := range t.Seats {
		t.Seats[i] = Seat{Player: s.Player, Bot: s.Bot, Presence: s.Presence, Wins: s.Wins}
	}
	t.Phase, t.Round, t.Turn, t.Roller, t.Results = Playing, 1, 0, -1, nil
	t.Moves++
	t.tell("The game begins.")
	return nil
}

// TurnOf reports whether it is id's turn.
func (t *Table) TurnOf(id string) bool {
	return t.Phase == Playing && t.Seat(id) == &t.Seats[t.Turn]
}

func (t *Table) checkTurn(id string) error {
	switch s := t.Seat(id); {
	case s == nil:
		return ErrNoSeat
	case t.Phase == Waiting:
		return errors.New("the game has not begun")
	case t.Phase == Over:
		return errors.New("the game is over")
	case s != &t.Seats[t.Turn]:
		return fmt.Errorf("%w: %s is playing", ErrNotYourTurn, t.Seats[t.Turn].Name)
	}
	return nil
}

// CheckHold returns the reason why id cannot hold a die now, if there is one.
func (t *Table) CheckHold(id string) error {
	if err := t.checkTurn(id); err != nil {
		return err
	}
	if t.Game == Quick {
		return errJustRoll
	}
	return t.Seats[t.Turn].Card.Check(scorecard.Move{Hold: 1})
}

var errJustRoll = errors.New("the quick game has no holds and no boxes: just roll")

// Play makes a player's move. The only move of the quick game is the zero one.
func (t *Table) Play(by string, move scorecard.Move, src dice.Source) error {
	if err := t.checkTurn(by); err != nil {
		return err
	}
	s := &t.Seats[t.Turn]
	if t.Game == Quick && move != (scorecard.Move{}) {
		return errJustRoll
	}
	if t.Game == Scorecard {
		if err := s.Card.Check(move); err != nil {
			return err
		}
		s.Review.Judge(&s.Card, move)
	}
	s.missed = false
	t.play(move, src)
	return nil
}

// Hint advises the player whose turn it is, whose game is then not ranked.
func (t *Table) Hint(by string) ([]string, error) {
	if err := t.checkTurn(by); err != nil {
		return nil, err
	}
	s := &t.Seats[t.Turn]
	switch {
	case t.Game == Quick:
		return nil, errors.New("the quick game is all luck, so there is nothing to advise")
	case s.Card.Rolls() == 0:
		return nil, scorecard.ErrNotRolled
	case !s.Unranked:
		s.Unranked = true
		t.tell(s.Name + " takes a hint: not ranked.")
	}
	return solver.Hint(&s.Card), nil
}

// play makes a legal move for the seat whose turn it is.
func (t *Table) play(move scorecard.Move, src dice.Source) {
	s := &t.Seats[t.Turn]
	t.Moves++
	t.Roller = t.Turn
	if t.Game == Quick {
		result := s.Dice.Roll(src)
		t.tell(fmt.Sprintf("%s rolls %v: %v. %s", s.Name, s.Dice, result, s.Dice.Score()))
		t.nextTurn()
		return
	}
	entry, _ := s.Card.Play(move, src)
	s.Log = s.Log.With(move, s.Card.Dice())
	switch {
	case move.Scores:
		t.tell(fmt.Sprintf("%s scores %d in %v%s. Score = %d", s.Name, entry.Points, move.Box, bonuses(entry), s.Score()))
		t.nextTurn()
	case move.Hold == 0:
		t.tell(fmt.Sprintf("%s rolls %v.", s.Name, s.Card.Dice()))
	default:
		t.tell(fmt.Sprintf("%s keeps %s, rolls %v.", s.Name, s.Card.Dice().Kept(move.Hold), s.Card.Dice()))
	}
}

func bonuses(e scorecard.Entry) (words string) {
	if e.UpperBonus > 0 {
		words += fmt.Sprintf(", upper bonus %d", e.UpperBonus)
	}
	if e.YahtzeeBonus > 0 {
		words += fmt.Sprintf(", Yahtzee bonus %d", e.YahtzeeBonus)
	}
	return words
}

func (t *Table) nextTurn() {
	if t.Turn = (t.Turn + 1) % len(t.Seats); t.Turn > 0 {
		return
	}
	if t.Round < t.Game.Rounds() {
		t.Round++
		return
	}
	for _, s := range t.Standings() {
		if s.Place == 1 && len(t.Seats) > 1 {
			s.Wins++
		}
	}
	t.Phase, t.Results = Over, slices.Clone(t.Seats)
	t.free(Left)
	t.tell(dice.GameOver + " " + t.Verdict())
}

// A Standing is a seat's place. Equal scores share one.
type Standing struct {
	Place int
	*Seat
}

// Standings ranks the game in progress, or else the last one.
func (t *Table) Standings() []Standing {
	seats := t.Seats
	if t.Phase == Over {
		seats = t.Results
	}
	all := make([]Standing, len(seats))
	for i := range seats {
		all[i].Seat = &seats[i]
	}
	slices.SortStableFunc(all, func(a, b Standing) int { return cmp.Compare(b.Score(), a.Score()) })
	for i := range all {
		if all[i].Place = i + 1; i > 0 && all[i].Score() == all[i-1].Score() {
			all[i].Place = all[i-1].Place
		}
	}
	return all
}

// Verdict words who won a game that is over.
func (t *Table) Verdict() string {
	standings := t.Standings()
	var winners []string
	for _, s := range standings {
		if s.Place == 1 {
			winners = append(winners, s.Name)
		}
	}
	points, last := text.Count(standings[0].Score(), "point"), len(winners)-1
	switch {
	case len(standings) == 1:
		return fmt.Sprintf("Final Score = %d", standings[0].Score())
	case last == 0:
		return winners[0] + " wins with " + points + "."
	}
	return strings.Join(winners[:last], ", ") + " and " + winners[last] + " tie with " + points + "."
}

// Review returns the coach's words on id's last game, if it had decisions in it.
func (t *Table) Review(id string) []string {
	i := seatOf(t.Results, id)
	if i < 0 || t.Game != Scorecard {
		return nil
	}
	s := &t.Results[i]
	return s.Review.Lines(s.Score())
}
