// Package dice has dice, and the rules and wording of three-dice Yahtzee.
package dice

import (
	"cmp"
	"strconv"
)

// A Source supplies randomness. *rand.Rand from math/rand/v2 is one.
type Source interface {
	// IntN returns each of 0 to n-1 with equal chance.
	IntN(n int) int
}

const defaultSides = 6

// A Die has sides and shows a value. The zero Die has six sides and shows 1.
type Die struct {
	sides int
	face  int // the value less one
}

// New returns a die that shows 1. It panics unless sides is positive.
func New(sides int) Die {
	if sides < 1 {
		panic("dice: a die needs at least one side")
	}
	return Die{sides: sides}
}

// Sides returns the number of sides.
func (d Die) Sides() int { return cmp.Or(d.sides, defaultSides) }

// Value returns the number shown, from 1 to Sides.
func (d Die) Value() int { return d.face + 1 }

// Roll gives the die a new value.
func (d *Die) Roll(src Source) { d.face = src.IntN(d.Sides()) }

// Compare returns -1, 0 or +1 as d shows less than, the same as or more than other.
func (d Die) Compare(other Die) int { return cmp.Compare(d.face, other.face) }

// Sub returns the value of d less that of other.
func (d Die) Sub(other Die) int { return d.face - other.face }

// String returns the value as a numeral.
func (d Die) String() string { return strconv.Itoa(d.Value()) }
