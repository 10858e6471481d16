// Package sheet has the rules of one player's card in five-dice Yahtzee: the thirteen boxes, both
// bonuses, the forced Joker, and a turn of up to three rolls.
package sheet

import (
	"fmt"
	"slices"
	"strings"
)

// A Box is a line of the scorecard.
type Box int

// The boxes, in the order of the card. Ones to Sixes are the upper section.
const (
	Ones Box = iota
	Twos
	Threes
	Fours
	Fives
	Sixes
	ThreeOfAKind
	FourOfAKind
	FullHouse
	SmallStraight
	LargeStraight
	Yahtzee
	Chance

	// Boxes is how many there are.
	Boxes
)

// The full name of each box comes first.
var names = [Boxes][]string{
	{"Ones", "1s", "aces"}, {"Twos", "2s"}, {"Threes", "3s"}, {"Fours", "4s"}, {"Fives", "5s"}, {"Sixes", "6s"},
	{"3 of a kind", "three of a kind", "3k"}, {"4 of a kind", "four of a kind", "4k"}, {"Full house", "fh"},
	{"Small straight", "small", "ss"}, {"Large straight", "large", "ls"}, {"Yahtzee"}, {"Chance"},
}

// String returns the box's name.
func (b Box) String() string { return names[b][0] }

// ParseBox reads a box's name or a short form of it, in any letter case and with
// or without its spaces.
func ParseBox(s string) (Box, bool) {
	squash := strings.NewReplacer(" ", "", "-", "", "_", "").Replace
	for box := range Boxes {
		for _, name := range names[box] {
			if strings.EqualFold(squash(name), squash(s)) {
				return box, true
			}
		}
	}
	return 0, false
}

// Upper reports whether the box is in the upper section.
func (b Box) Upper() bool { return b <= Sixes }

// Dice are the five values, each from 1 to 6, in the order that they lie.
type Dice [5]int

// String returns the values with spaces between.
func (d Dice) String() string { return spaced(d[:]) }

// Faces returns the held values, lowest first.
func (d Dice) Faces(h Hold) (faces []int) {
	for i, face := range d {
		if h.Has(i) {
			faces = append(faces, face)
		}
	}
	slices.Sort(faces)
	return faces
}

// Kept returns the Faces with spaces between.
func (d Dice) Kept(h Hold) string { return spaced(d.Faces(h)) }

func spaced(values []int) string { return strings.Trim(fmt.Sprint(values), "[]") }

// IsYahtzee reports whether all five are alike.
func (d Dice) IsYahtzee() bool { return d == Dice{d[0], d[0], d[0], d[0], d[0]} }

// points returns what d scores in the box. A Joker counts as any pattern.
func (b Box) points(d Dice, joker bool) int {
	var counts [7]int
	var sum, most, faces, run, longest int
	for _, value := range d {
		counts[value]++
		sum += value
	}
	for _, n := range counts[1:] {
		if run++; n == 0 {
			run = 0
		} else {
			faces++
		}
		most, longest = max(most, n), max(longest, run)
	}
	switch {
	case b.Upper():
		return counts[b+1] * int(b+1)
	case b == Chance, b == ThreeOfAKind && most >= 3, b == FourOfAKind && most >= 4:
		return sum
	case b == FullHouse && (joker || most == 3 && faces == 2):
		return 25
	case b == SmallStraight && (joker || longest >= 4):
		return 30
	case b == LargeStraight && (joker || longest == 5):
		return 40
	case b == Yahtzee && most == 5:
		return 50
	}
	return 0
}
