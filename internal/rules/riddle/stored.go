package riddle

import (
	"encoding/json"
	"errors"
	"slices"

	"sshgames/engine/table"
)

// stored is a game as it is written. Its fields must keep their meanings.
type stored struct {
	Board
	Secret Secret `json:"secret,omitzero"`
	Passes int    `json:"passes,omitempty"`
}

// Encode returns the whole state, the secret included.
func (g *Game) Encode() ([]byte, error) { return json.Marshal(stored{g.Board, g.secret, g.passes}) }

// Decode reads what Encode wrote, and refuses a state that no game could reach.
func Decode(data []byte) (*Game, error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	if err := s.check(); err != nil {
		return nil, err
	}
	return &Game{Board: s.Board, secret: s.Secret, passes: s.Passes}, nil
}

// meeting stands in for the setting of a secret that was stored without one. It returns
// the secret with the guess among its kinds or its likes, if that is so today.
func meeting(s Secret, g Guess) Secret {
	// The ID alone does not show the secret under a new name, since an import gives out IDs anew.
	const closeLikeness, sameLikeness = 0.7, 0.9
	a := g.Animal
	switch likeness := s.likeness(a); {
	case a.Name == "":
	case slices.Contains(a.KindOf, s.Name), a.ID == s.ID && likeness >= sameLikeness:
		s.Kinds = []string{a.Name, g.Typed}
	case likeness >= closeLikeness:
		s.Alike = []string{a.Name}
	}
	return s
}

func (s *stored) check() error {
	playing := s.Phase == table.Playing
	badSeat := func(seat Seat) bool {
		return seat.ID == "" || !slices.Contains([]table.Presence{table.Here, table.Dropped, table.Left}, seat.Presence)
	}
	switch {
	case !playing && s.Phase != table.Waiting && s.Phase != table.Over, s.Round < 0:
		return errors.New("the riddle is in no phase")
	case len(s.Seats) > table.MaxSeats, s.Alone && len(s.Seats) != 1, slices.ContainsFunc(s.Seats, badSeat):
		return errors.New("the riddle's seats are impossible")
	case playing && (s.Turn < 0 || s.Turn >= len(s.Seats)):
		return errors.New("it is nobody's turn")
	case playing && s.Secret.Name == "", s.Phase == table.Over && s.Animal == "":
		return errors.New("the riddle has no animal")
	case len(s.Turns) > Questions, playing && len(s.Turns) == Questions:
		return errors.New("the riddle has too many questions")
	case s.Shrugged && len(s.Unanswered) == 0, slices.ContainsFunc(s.Turns, func(t Turn) bool { return forms[t.Answer].mark == "" }):
		return errors.New("the riddle has an impossible answer")
	}
	return nil
}
