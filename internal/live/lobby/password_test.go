package lobby

import (
	"encoding/json"
	"time"

	"sshgames/engine"
)

const (
	secret        = "owl"
	breakTheTimer = "break the timer"
	breakTheDisk  = "break the disk"
	turnTime      = 30 * time.Second
)

// password is a game in which the seats take turns to guess one word.
var password = &engine.Kind{
	Offer: engine.Offer{Key: "password", Name: "Password"}, MaxSeats: 3, Opening: "Guess.", Set: engine.Seeded,
	New: func(_ engine.World, d engine.Deal) (engine.Game, error) { return guessing{Seats: d.Seats}, nil },
	Restore: func(_ engine.World, data []byte) (engine.Game, error) {
		var g guessing
		err := json.Unmarshal(data, &g)
		return g, err
	},
}

type guessing struct {
	Seats, Tries int
	Last         word
}

type word string

func (word) IsMove() {}

func (w word) MarshalText() ([]byte, error) {
	if w == breakTheDisk {
		panic("broken")
	}
	return []byte(w), nil
}

func (g guessing) Turn() engine.Turn {
	return engine.Turn{Seat: g.Tries % g.Seats, Step: g.Tries, Over: g.Last == secret}
}

func (g guessing) Play(seats []engine.Seat, m engine.Move) (engine.Game, []string, error) {
	next := guessing{g.Seats, g.Tries + 1, m.(word)}
	if next.Last == secret {
		return next, nil, nil
	}
	return next, []string{seats[g.Turn().Seat].Name + " guesses wrong."}, nil
}

func (g guessing) Auto([]engine.Seat) (engine.Game, []string) {
	if g.Last == breakTheTimer {
		panic("broken")
	}
	g.Tries++
	return g, []string{"Time is up."}
}

func (g guessing) Scores() []engine.Score {
	scores := make([]engine.Score, g.Seats)
	scores[max(g.Tries-1, 0)%g.Seats].Points = 1
	return scores
}

func (guessing) Verdict(s []engine.Standing) engine.Verdict {
	return engine.Verdict{Line: "Solved.", Headline: s[0].Name + " has solved it."}
}
