package table

import (
	"encoding"
	"encoding/binary"
	"errors"
	"fmt"
	"math"
	"slices"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// The errors of [Table.UnmarshalBinary] wrap one of these.
var (
	ErrDamaged = errors.New("the saved table is damaged")
	ErrNewer   = errors.New("the table was saved by a newer version")
)

// UnmarshalBinary replaces the table with one that [Table.MarshalBinary] wrote. It
// refuses any state that the table's methods could not go on from.
func (t *Table) UnmarshalBinary(data []byte) error {
	switch {
	case len(data) == 0 || data[0] == 0:
		return fmt.Errorf("%w: it has no version", ErrDamaged)
	case data[0] > version:
		return fmt.Errorf("%w: its format is %d, and this program reads up to %d", ErrNewer, data[0], version)
	}
	d := decoder{data: data[1:]}
	read := d.table()
	if len(d.data) > 0 {
		d.fail(errors.New("it goes on past its end"))
	}
	if d.err == nil {
		d.err = read.check()
	}
	if d.err != nil {
		return fmt.Errorf("%w: %w", ErrDamaged, d.err)
	}
	*t = read
	return nil
}

// A decoder keeps its first error. From then on it has no data, and what it
// returns is in range but means nothing.
type decoder struct {
	data []byte
	err  error
}

var errCutShort = errors.New("it is cut short")

func (d *decoder) fail(err error) {
	if d.err == nil {
		d.data, d.err = nil, err
	}
}

func (d *decoder) table() (t Table) {
	t.Game = oneOf(d, "game", Quick, Scorecard)
	t.Phase = oneOf(d, "phase", Waiting, Playing, Over)
	t.Round = d.number("round", 0, t.Game.Rounds())
	t.Turn = d.number("turn", 0, MaxSeats-1)
	t.Moves = d.number("number of moves", 0, math.MaxInt)
	t.Roller = d.number("roller", -1, MaxSeats-1)
	t.Host = string(d.bytes())
	t.Seats = d.seats(t.Game)
	if results := d.seats(t.Game); len(results) > 0 {
		t.Results = results
	}
	return t
}

func (d *decoder) seats(game Game) []Seat {
	seats := make([]Seat, d.number("number of seats", 0, MaxSeats))
	for i := range seats {
		s := &seats[i]
		s.ID = string(d.bytes())
		s.Name = string(d.bytes())
		s.Bot = oneOf(d, "strength", 0, solver.Easy, solver.Good, solver.Perfect)
		s.Presence = oneOf(d, "presence", Here, Dropped, Left)
		s.Wins = d.number("number of wins", 0, math.MaxInt32)
		d.flags(&s.Guest, &s.Unranked, &s.missed, &s.eager)
		if game == Quick {
			d.part(&s.Dice)
		} else {
			d.part(&s.Card)
			s.Log = scorecard.Log(d.bytes())
			d.review(&s.Review)
		}
	}
	return seats
}

func (d *decoder) review(r *solver.Review) {
	r.Lost = d.cost()
	for i := range d.number("number of mistakes", 0, len(r.Worst)) {
		m := &r.Worst[i]
		m.Turn = d.number("mistake's turn", 1, Scorecard.Rounds())
		m.Roll = d.number("mistake's roll", 1, scorecard.MaxRolls)
		for j := range m.Dice {
			m.Dice[j] = d.number("die", 1, 6)
		}
		m.Chose = d.move()
		m.Best = d.move()
		m.Cost = d.cost()
	}
}

func (d *decoder) move() (m scorecard.Move) {
	d.flags(&m.Scores)
	m.Hold = scorecard.Hold(d.number("hold", 0, int(scorecard.HoldAll)))
	// The rules ignore the box of a move that rolls, so that one may be anything.
	least, most := math.MinInt, math.MaxInt
	if m.Scores {
		least, most = 0, int(scorecard.Boxes)-1
	}
	m.Box = scorecard.Box(d.number("box", least, most))
	return m
}

func (d *decoder) number(what string, least, most int) int {
	n, size := binary.Varint(d.data)
	switch {
	case size == 0:
		d.fail(errCutShort)
	case size < 0 || n < int64(least) || n > int64(most):
		d.fail(fmt.Errorf("its %s is out of range", what))
	default:
		d.data = d.data[size:]
		return int(n)
	}
	return least
}

func oneOf[T ~int](d *decoder, what string, known ...T) T {
	n := T(d.number(what, 0, math.MaxInt))
	if slices.Contains(known, n) {
		return n
	}
	d.fail(fmt.Errorf("its %s is unknown", what))
	return known[0]
}

func (d *decoder) flags(all ...*bool) {
	set := d.number("set of flags", 0, 1<<len(all)-1)
	for i, flag := range all {
		*flag = set&(1<<i) != 0
	}
}

func (d *decoder) cost() float64 {
	const size = 8
	if len(d.data) < size {
		d.fail(errCutShort)
		return 0
	}
	f := math.Float64frombits(binary.LittleEndian.Uint64(d.data))
	d.data = d.data[size:]
	if math.IsNaN(f) || math.IsInf(f, 0) || f < 0 {
		d.fail(errors.New("the cost of a mistake is out of range"))
	}
	return f
}

func (d *decoder) bytes() []byte {
	size := d.number("length of a text", 0, math.MaxInt)
	if size > len(d.data) {
		d.fail(errCutShort)
		return nil
	}
	b := d.data[:size]
	d.data = d.data[size:]
	return b
}

func (d *decoder) part(into encoding.BinaryUnmarshaler) {
	if err := into.UnmarshalBinary(d.bytes()); err != nil {
		d.fail(err)
	}
}
