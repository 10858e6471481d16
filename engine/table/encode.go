package table

import (
	"encoding/binary"
	"math"
	"slices"

	"sshgames/engine/scorecard"
	"sshgames/engine/solver"
)

// version is the first byte of an encoded table. Encodings outlive the program
// that wrote them, so a change to one needs a new version, and the old ones must
// still be read. The numbers of the games, phases, presences, strengths and boxes
// are part of the encoding.
const version = 1

// MarshalBinary returns the table's whole state. Like [Table.Clone], it leaves out
// the news that has not been collected. It never fails.
func (t *Table) MarshalBinary() ([]byte, error) {
	roomPerSeat := 320
	if t.Game == Quick {
		roomPerSeat = 64
	}
	e := encoder{make([]byte, 0, (1+len(t.Seats)+len(t.Results))*roomPerSeat)}
	e.data = append(e.data, version)
	e.numbers(int(t.Game), int(t.Phase), t.Round, t.Turn, t.Moves, t.Roller)
	e.text(t.Host)
	e.seats(t.Game, t.Seats)
	e.seats(t.Game, t.Results)
	return e.data, nil
}

type encoder struct{ data []byte }

func (e *encoder) seats(game Game, seats []Seat) {
	e.numbers(len(seats))
	for i := range seats {
		s := &seats[i]
		e.text(s.ID)
		e.text(s.Name)
		e.numbers(int(s.Bot), int(s.Presence), s.Wins)
		e.flags(s.Guest, s.Unranked, s.missed, s.eager)
		var room [32]byte
		if game == Quick {
			part, _ := s.Dice.AppendBinary(room[:0])
			e.bytes(part)
		} else {
			part, _ := s.Card.AppendBinary(room[:0])
			e.bytes(part)
			e.text(string(s.Log))
			e.review(&s.Review)
		}
	}
}

func (e *encoder) review(r *solver.Review) {
	used := r.Worst[:]
	if i := slices.Index(used, solver.Mistake{}); i >= 0 {
		used = used[:i]
	}
	e.float(r.Lost)
	e.numbers(len(used))
	for _, m := range used {
		e.numbers(m.Turn, m.Roll)
		e.numbers(m.Dice[:]...)
		e.move(m.Chose)
		e.move(m.Best)
		e.float(m.Cost)
	}
}

func (e *encoder) move(m scorecard.Move) {
	e.flags(m.Scores)
	e.numbers(int(m.Hold), int(m.Box))
}

func (e *encoder) numbers(all ...int) {
	for _, n := range all {
		e.data = binary.AppendVarint(e.data, int64(n))
	}
}

func (e *encoder) flags(all ...bool) {
	set := 0
	for i, flag := range all {
		if flag {
			set |= 1 << i
		}
	}
	e.numbers(set)
}

func (e *encoder) float(f float64) {
	e.data = binary.LittleEndian.AppendUint64(e.data, math.Float64bits(f))
}

func (e *encoder) text(s string) {
	e.numbers(len(s))
	e.data = append(e.data, s...)
}

func (e *encoder) bytes(b []byte) {
	e.numbers(len(b))
	e.data = append(e.data, b...)
}
