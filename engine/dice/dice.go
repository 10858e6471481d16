// Package dice draws the luck of a game from its seed.
package dice

import (
	"crypto/sha256"
	"math/rand/v2"
	"slices"
)

const sides = 6

// A Source supplies randomness. *rand.Rand from math/rand/v2 is one.
type Source interface {
	// IntN returns each of 0 to n-1 with equal chance.
	IntN(n int) int
}

// Roll returns the value of one die.
func Roll(src Source) int { return 1 + src.IntN(sides) }

// A Throw is one moment of a game at which dice are rolled.
type Throw struct {
	Seed       []byte
	Seat       int
	Turn, Roll int   // from 1
	Held       uint8 // a bit for each position that is not rolled
}

// Luck gives a throw its dice, which are to be rolled from left to right.
type Luck func(Throw) Source

// Fair fixes what each position shows at each throw, whichever others are held. So all
// who share a seed have the same luck, and a game that is taken up again rolls as it did.
func Fair(t Throw) Source {
	moment := slices.Concat(t.Seed, []byte{byte(t.Turn), byte(t.Roll)})
	if t.Seat > 0 {
		moment = append(moment, byte(t.Seat))
	}
	p := &positions{held: t.Held}
	p.values.Seed(sha256.Sum256(moment))
	return p
}

type positions struct {
	values rand.ChaCha8
	held   uint8 // from the next position on
}

func (p *positions) IntN(n int) int {
	for ; p.held&1 == 1; p.held >>= 1 {
		p.values.Uint64()
	}
	p.held >>= 1
	return int(p.values.Uint64() % uint64(n))
}
