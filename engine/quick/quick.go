// Package quick has the rules of Three-dice Yahtzee: ten rounds at a table, or as many
// as the player likes alone.
package quick

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/engine/dice"
)

// Rounds is how many turns each player has at a table.
const Rounds = 10

const name = "Three-dice Yahtzee"

// Kind describes the game.
var Kind = &engine.Kind{
	Offer: engine.Offer{
		Key: "quick", Name: name, About: "Pure luck, for as long as you like.", Command: "yahtzee",
		Rules: []string{
			"Roll three dice. Three of a kind scores 3, a series such as 3 4 5 scores 2, and a pair scores 1.",
			"Alone, you roll for as long as you like. At a table, the highest total after ten rounds wins.",
		},
	},
	Pastime: true, MinSeats: 1, MaxSeats: 6, Unit: "point", Opening: "The game begins.",
	Stake:   4, // three dice leave nothing to skill
	BotName: func(engine.Strength) string { return "Bot" },
	Set:     engine.Seeded, Restore: restore,
	New: func(w engine.World, d engine.Deal) (engine.Game, error) {
		return Game{Hands: make([]Hand, d.Seats), seed: d.Puzzle, luck: w.Luck}, nil
	},
}

// A Game is the game at a table.
type Game struct {
	Hands []Hand
	Rolls int // by all the seats together
	// Results has every roll's, in order. A game that was stored without them has too few.
	Results []Result

	seed []byte
	luck dice.Luck
}

// Roll is the only move.
type Roll struct{}

// IsMove makes it an [engine.Move].
func (Roll) IsMove() {}

// Turn goes round the seats.
func (g Game) Turn() engine.Turn {
	return engine.Turn{Seat: g.Rolls % len(g.Hands), Step: g.Rolls, Over: g.Rolls == Rounds*len(g.Hands)}
}

// Round returns the number of the round that is being played, or of the last.
func (g Game) Round() int { return min(g.Rolls/len(g.Hands)+1, Rounds) }

// Roller returns the seat that rolled last, or -1.
func (g Game) Roller() int {
	if g.Rolls == 0 {
		return -1
	}
	return (g.Rolls - 1) % len(g.Hands)
}

// Play rolls.
func (g Game) Play(seats []engine.Seat, m engine.Move) (engine.Game, []string, error) {
	if m != (Roll{}) {
		return nil, nil, engine.ErrMove
	}
	next, news := g.roll(seats)
	return next, []string{news}, nil
}

// Auto rolls too, so the timer does nothing that the player would not have.
func (g Game) Auto(seats []engine.Seat) (engine.Game, []string) {
	next, news := g.roll(seats)
	return next, append(seats[g.Turn().Seat].TimerNews(), news)
}

func (g Game) roll(seats []engine.Seat) (Game, string) {
	seat := g.Turn().Seat
	g.Hands = slices.Clone(g.Hands)
	h := &g.Hands[seat]
	h.Roll(g.luck(dice.Throw{Seed: g.seed, Seat: seat, Turn: g.Round(), Roll: 1}))
	g.Rolls, g.Results = g.Rolls+1, append(slices.Clip(g.Results), h.Result())
	return g, fmt.Sprintf("%s rolls %v: %v. %s", seats[seat].Name, h, h.Result(), h.Score())
}

// Scores are the hands' points.
func (g Game) Scores() []engine.Score {
	scores := make([]engine.Score, len(g.Hands))
	for i, h := range g.Hands {
		scores[i].Points = h.Points
	}
	return scores
}

// Verdict goes to the most points.
func (Game) Verdict(s []engine.Standing) engine.Verdict { return engine.MostPoints(name, s) }

type stored struct {
	Seed    []byte   `json:"seed"`
	Hands   []Hand   `json:"hands"`
	Rolls   int      `json:"rolls"`
	Results []Result `json:"results,omitempty"`
}

// MarshalJSON includes the seed.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(stored{g.seed, g.Hands, g.Rolls, g.Results})
}

func restore(w engine.World, data []byte) (engine.Game, error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	impossible := func(h Hand) bool { return slices.Min(h.Dice[:]) < 0 || slices.Max(h.Dice[:]) > 6 }
	if len(s.Hands) == 0 || s.Rolls < 0 || s.Rolls > Rounds*len(s.Hands) || slices.ContainsFunc(s.Hands, impossible) {
		return nil, errors.New("no game has such hands")
	}
	return Game{s.Hands, s.Rolls, s.Results, s.Seed, w.Luck}, nil
}
