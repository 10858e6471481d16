// Package solver plays five-dice Yahtzee. It knows the strategy with the highest
// expected score for a lone player, and has the bots and the coach that use it.
//
// The expected score from the start of a turn, for every state of the card, is
// computed ahead of time and embedded. Advice within a turn is worked out from
// that as it is needed.
package solver

import (
	_ "embed"
	"encoding/binary"
	"math"
	"math/bits"
	"sync"

	"sshgames/engine/scorecard/sheet"
)

//go:generate go run ./generate values.bin

// embedded holds a little-endian float32 for each state. It is read in place, so
// it costs nothing until its pages are touched.
//
//go:embed values.bin
var embedded string

const (
	uppers = sheet.UpperGoal + 1
	// The Yahtzee box is open, holds 0 or holds 50; the other twelve are open or not.
	states = 3 << 12 * uppers
)

func index(s sheet.State) int {
	const below = 1<<sheet.Yahtzee - 1
	others := int(s.Filled&below | s.Filled>>1&^below)
	switch {
	case s.Fifty:
		others |= 2 << 12
	case !s.Open(sheet.Yahtzee):
		others |= 1 << 12
	}
	return others*uppers + s.Upper
}

// optimal is the future of a player who makes no mistakes.
func optimal(s sheet.State) float64 {
	at := 4 * index(s)
	return float64(math.Float32frombits(binary.LittleEndian.Uint32([]byte(embedded[at : at+4]))))
}

// Expected returns the mean score of optimal play.
func Expected() float64 { return optimal(sheet.State{}) }

// Solve computes the embedded table afresh, and the mean score of optimal play.
// It works back from the full card, since a card's value needs only those of
// cards with one more box filled.
func Solve() (encoded []byte, expected float64) {
	solved := make([]float64, states)
	f := func(s sheet.State) float64 { return solved[index(s)] }
	for boxes := int(sheet.Boxes) - 1; boxes >= 0; boxes-- {
		var wg sync.WaitGroup
		for filled := range uint16(1 << sheet.Boxes) {
			if bits.OnesCount16(filled) == boxes {
				wg.Go(func() {
					for _, s := range statesWith(filled) {
						solved[index(s)] = startOfTurn(s, f)
					}
				})
			}
		}
		wg.Wait()
	}
	for _, value := range solved {
		encoded = binary.LittleEndian.AppendUint32(encoded, math.Float32bits(float32(value)))
	}
	return encoded, f(sheet.State{})
}

func startOfTurn(s sheet.State, f future) float64 {
	var v values
	v.keep(s, sheet.MaxRolls, f)
	return v[0]
}

func statesWith(filled uint16) (all []sheet.State) {
	for upper := range uppers {
		s := sheet.State{Filled: filled, Upper: upper}
		all = append(all, s)
		if s.Fifty = true; !s.Open(sheet.Yahtzee) {
			all = append(all, s)
		}
	}
	return all
}
