// Package scorecard has the rules of five-dice Yahtzee at a table, its coach and its
// review. Under it, sheet is one player's card, and solver the perfect strategy.
package scorecard

import (
	"encoding/json"
	"errors"

	"sshgames/engine"
)

const name = "Yahtzee"

// Kind describes the game.
var Kind = &engine.Kind{
	Offer: engine.Offer{
		Key: "scorecard", Name: name, About: "Five dice, a scorecard and a coach.", Command: "scorecard",
		Rules: []string{
			"Roll five dice up to three times, holding any that you like. Then fill one of 13 boxes, with 0 if the dice do not fit it. The highest total wins.",
			"Ones to Sixes score the sum of that face, and 35 more once together they reach 63.",
			"3 of a kind, 4 of a kind and Chance score the sum of all the dice.",
			"A Full house (three and two alike) scores 25, a Small straight (four in a row) 30, a Large straight (five in a row) 40, and a Yahtzee (five alike) 50.",
			"A further Yahtzee earns 100 if that box holds 50. It must go in its own upper box; failing that, in any lower box at full value; failing that, as a 0 in an upper box.",
		},
	},
	Daily: &engine.Daily{Offer: engine.Offer{
		Key: "daily", Name: "Daily Yahtzee", About: "The same dice for everybody today.", Command: "daily",
		Rules: []string{
			"A game of Yahtzee in which everybody has the same luck. Each die of each roll is the same for all, whatever they held before.",
			"You get one attempt a day, with no hints. If you leave, it waits for you until the day ends, at midnight UTC.",
			"It ends with where you stand today, and your accuracy: how near you came to perfect play. Finish every day to build a streak. It is on no leaderboard.",
		},
	}, Bands: []engine.Band{
		{Label: "300+", Merit: 300}, {Label: "250-299", Merit: 250}, {Label: "200-249", Merit: 200}, {Label: "150-199", Merit: 150}, {Label: "0-149"},
	}},
	MinSeats: 1, MaxSeats: 6, Opening: "The game begins.", Stake: 32, Unit: "point",
	BotName: func(s engine.Strength) string { return s.String() + " bot" },
	Set:     engine.Seeded, Restore: restore,
	New: func(w engine.World, d engine.Deal) (engine.Game, error) {
		return Game{Columns: make([]Column, d.Seats), Shared: d.Shared, seed: d.Puzzle, luck: w.Luck}, nil
	},
}

// stored holds each card as its log, from which all else follows.
type stored struct {
	Seed    []byte   `json:"seed"`
	Shared  bool     `json:"shared,omitempty"`
	Columns []Column `json:"columns"`
}

// MarshalJSON includes the seed.
func (g Game) MarshalJSON() ([]byte, error) { return json.Marshal(stored{g.seed, g.Shared, g.Columns}) }

func restore(w engine.World, data []byte) (_ engine.Game, err error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	if len(s.Columns) == 0 {
		return nil, errors.New("the game has no cards")
	}
	g := Game{Columns: s.Columns, Shared: s.Shared, seed: s.Seed, luck: w.Luck}
	for i := range g.Columns {
		c := &g.Columns[i]
		if c.Card, err = c.Log.Replay(nil); err != nil {
			return nil, err
		}
	}
	turn := g.Turn().Seat
	for i := range g.Columns {
		card, turns := &g.Columns[i].Card, g.Columns[turn].Card.Filled()
		if i < turn {
			turns++
		}
		if card.Filled() != turns || card.Rolls() > 0 && i != turn {
			return nil, errors.New("a card does not fit the round")
		}
	}
	g.review()
	return g, nil
}
