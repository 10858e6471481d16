package sheet

import "errors"

// A Log is the moves of one game and the dice that they rolled, from which the game can
// be played again. The zero Log is that of a new game. Its bytes may be stored, since
// they have no version and so will not change: a byte for each move, and after a roll
// a byte for each die that was rolled.
type Log string

// firstBox is the byte of a move that fills Ones. Lower ones are holds.
const firstBox = byte(HoldAll) + 1

var errBadLog = errors.New("sheet: the bytes are not the log of a game")

// With returns the log with one more move, which left the dice as they are given.
func (l Log) With(m Move, after Dice) Log {
	if m.Scores {
		return l + Log([]byte{firstBox + byte(m.Box)})
	}
	step := append(make([]byte, 0, 1+len(after)), byte(m.Hold))
	for i, value := range after {
		if !m.Hold.Has(i) {
			step = append(step, byte(value))
		}
	}
	return l + Log(step)
}

// LastBox returns the box that the last move filled, if it filled one.
func (l Log) LastBox() (Box, bool) {
	if l == "" || l[len(l)-1] < firstBox {
		return 0, false
	}
	return Box(l[len(l)-1] - firstBox), true
}

// Replay plays the log on a new game, and returns that game. If step is not nil, it is
// given each legal move, with the game as it was before the move and as it is after it.
func (l Log) Replay(step func(before Card, m Move, after Card)) (Card, error) {
	var g Card
	for r := (logReader{rest: l}); r.rest != ""; {
		before, m := g, r.move()
		if _, err := g.Play(m, &r); err != nil || r.failed {
			return Card{}, errBadLog
		}
		if step != nil {
			step(before, m, g)
		}
	}
	return g, nil
}

// A logReader is the source of the dice that a log holds.
type logReader struct {
	rest   Log
	failed bool
}

func (r *logReader) move() Move {
	b := r.rest[0]
	r.rest = r.rest[1:]
	if b < firstBox {
		return Move{Hold: Hold(b)}
	}
	return ScoreIn(Box(b - firstBox))
}

func (r *logReader) IntN(sides int) int {
	if r.rest == "" || r.rest[0] == 0 || int(r.rest[0]) > sides {
		r.failed = true
		return 0
	}
	value := int(r.rest[0])
	r.rest = r.rest[1:]
	return value - 1
}
