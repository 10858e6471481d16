package dice

import (
	"encoding/binary"
	"errors"
	"math"
	"slices"
)

var errDamaged = errors.New("dice: the bytes are not a player's dice and points")

// AppendBinary appends the player's dice and points to b. It never fails. The
// encoding has no version of its own, so it will not change.
func (p Player) AppendBinary(b []byte) ([]byte, error) {
	for _, die := range p.dice {
		b = append(b, byte(die.Value()))
	}
	return binary.AppendUvarint(b, uint64(p.points)), nil
}

// UnmarshalBinary reads what AppendBinary wrote. If it fails, p is unchanged.
func (p *Player) UnmarshalBinary(data []byte) error {
	var read Player
	if len(data) <= len(read.dice) {
		return errDamaged
	}
	values, rest := data[:len(read.dice)], data[len(read.dice):]
	points, size := binary.Uvarint(rest)
	if size != len(rest) || points > math.MaxInt32 || !slices.IsSorted(values) {
		return errDamaged
	}
	for i, value := range values {
		if value < 1 || value > defaultSides {
			return errDamaged
		}
		read.dice[i].face = int(value) - 1
	}
	read.points = int(points)
	*p = read
	return nil
}
