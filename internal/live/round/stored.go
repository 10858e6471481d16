package round

import (
	"encoding/json"
	"errors"
	"slices"

	"sshgames/engine"
)

// Restore reads the JSON of a round, and refuses one that could not go on. Whoever was
// there has dropped, or if they were a guest, left.
func Restore(kind *engine.Kind, w engine.World, data []byte) (*Round, error) {
	r := &Round{Kind: kind}
	stored := struct {
		*Round
		Game json.RawMessage `json:"game"`
	}{Round: r}
	err := json.Unmarshal(data, &stored)
	if err == nil && stored.Game != nil {
		r.Game, err = kind.Restore(w, stored.Game)
	}
	if err != nil {
		return nil, err
	}
	if r.Game != nil {
		r.Phase, r.Turn = Playing, r.Game.Turn().Seat
		if r.Game.Turn().Over {
			r.Phase = Over
		}
	}
	if err := r.check(); err != nil {
		return nil, err
	}
	for i := range r.Seats {
		if s := &r.Seats[i]; s.Present() && s.Guest {
			s.Presence = engine.Left
		} else if s.Present() {
			s.Presence = engine.Dropped
		}
	}
	if r.Phase != Playing {
		r.free(engine.Left)
	}
	return r, nil
}

func (r *Round) check() error {
	impossible := func(s Seat) bool {
		return s.Presence < engine.Here || s.Presence > engine.Left || s.Bot < 0 || s.Bot > engine.Perfect
	}
	switch {
	case len(r.Seats) > r.Kind.MaxSeats, slices.ContainsFunc(slices.Concat(r.Seats, r.Finishers), impossible):
		return errors.New("its seats are impossible")
	case r.Game != nil && len(r.Game.Scores()) != len(r.Players()):
		return errors.New("its seats do not fit its game")
	}
	return nil
}

// For returns a round for one person as another's. An attempt is stored as nobody's, so
// that it holds no name, and can pass to a player whose record is merged.
func (r *Round) For(p Player) *Round {
	c := r.Clone()
	c.Host, c.Finishers = p.ID, slices.Clone(r.Finishers)
	for _, seats := range [][]Seat{c.Seats, c.Finishers} {
		if len(seats) > 0 {
			wins := seats[0].Wins
			seats[0] = seatFor(p)
			seats[0].Wins = wins
		}
	}
	return c
}
