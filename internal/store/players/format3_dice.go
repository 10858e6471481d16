package players

import (
	"bytes"
	"encoding/binary"
	"encoding/json"
	"errors"
)

type (
	// dice3 is either game of dice in format 3.
	dice3 struct {
		Seed    []byte    `json:"seed"`
		Shared  bool      `json:"shared,omitempty"`
		Columns []column3 `json:"columns,omitempty"`
		Hands   []hand3   `json:"hands,omitempty"`
		Rolls   int       `json:"rolls,omitempty"`
	}
	column3 struct {
		Log    string `json:"log"`
		Hinted bool   `json:"hinted"`
	}
	hand3 struct {
		Dice   [3]int `json:"dice"`
		Points uint64 `json:"points"`
	}
)

// diceRound reads a snapshot of format 2: a line with the day of a daily game, a version,
// and then varints and strings that each follow their length.
func diceRound(snapshot, secret []byte) (r round3, err error) {
	day, data, _ := bytes.Cut(snapshot, []byte("\n"))
	in := &reader2{Buffer: bytes.NewBuffer(data)}
	in.Next(1)
	fiveDice, phase, round, turn := in.number() == 1, in.number(), in.number(), in.number()
	in.skip(2) // the count of moves, and who rolled last
	r = round3{Host: in.text(), key: "quick", day: string(day)}
	if fiveDice {
		r.key = "scorecard"
	}
	var game, last dice3
	r.Seats, game = in.seats(fiveDice)
	r.Finishers, last = in.seats(fiveDice)
	if game.Rolls = (round-1)*len(game.Hands) + turn; phase == over2 {
		game = last
		game.Rolls = round * len(game.Hands)
	}
	if phase == playing2 || phase == over2 {
		game.Seed, game.Shared, r.Games = seed2(secret, r.day), r.day != "", 1
		r.Game, err = json.Marshal(game)
	}
	return r, errors.Join(in.err, err)
}

// A reader2 keeps its first error, and from then on reads zeros.
type reader2 struct {
	*bytes.Buffer
	err error
}

func (in *reader2) seats(fiveDice bool) (seats []seat3, game dice3) {
	for range min(in.number(), 6) {
		s := seat3{ID: in.text(), Name: in.text(), Bot: in.number(), Presence: in.number(), Wins: in.number()}
		flags, dice := in.number(), []byte(in.text())
		s.Guest, s.Missed, s.Eager = flags&1 != 0, flags&4 != 0, flags&8 != 0
		seats = append(seats, s)
		switch {
		case fiveDice:
			game.Columns = append(game.Columns, column3{in.text(), flags&2 != 0})
			in.Next(8) // the review follows from the log
			for range min(in.number(), 3) {
				in.skip(13)
				in.Next(8)
			}
		case len(dice) > 3:
			points, _ := binary.Uvarint(dice[3:])
			game.Hands = append(game.Hands, hand3{[3]int{int(dice[0]), int(dice[1]), int(dice[2])}, points})
		}
	}
	return seats, game
}

func (in *reader2) number() int {
	n, err := binary.ReadVarint(in)
	if err != nil {
		in.err = err
		in.Reset()
		return 0
	}
	return int(n)
}

func (in *reader2) skip(numbers int) {
	for range numbers {
		in.number()
	}
}

func (in *reader2) text() string { return string(in.Next(max(in.number(), 0))) }
