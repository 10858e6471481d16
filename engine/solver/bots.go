package solver

import (
	"strings"

	"sshgames/engine/scorecard"
)

// A Strength is how well a bot plays. The zero Strength is not a bot.
type Strength int

// The strengths.
const (
	// Easy keeps its commonest face, and takes the most points on offer.
	Easy Strength = iota + 1
	// Good plays each turn for the most points, with no thought for later ones.
	Good
	// Perfect plays optimally.
	Perfect
)

// String returns the strength's name.
func (s Strength) String() string { return [...]string{"", "Easy", "Good", "Perfect"}[s] }

// ParseStrength reads a strength's name, in any letter case.
func ParseStrength(name string) (Strength, bool) {
	for s := Easy; s <= Perfect; s++ {
		if strings.EqualFold(name, s.String()) {
			return s, true
		}
	}
	return 0, false
}

// Choose returns the bot's move in a game that is not over.
func (s Strength) Choose(g *scorecard.Game) scorecard.Move {
	if s == Perfect {
		return Advise(g)[0].Move
	}
	greedy := options(g, func(scorecard.State) float64 { return 0 })
	if s == Good || g.Rolls() == 0 {
		return greedy[0].Move
	}
	if hold := commonest(g.Dice()); g.Rolls() < scorecard.MaxRolls && hold != scorecard.HoldAll {
		return scorecard.Move{Hold: hold}
	}
	for !greedy[0].Move.Scores {
		greedy = greedy[1:]
	}
	return greedy[0].Move
}

// commonest holds the face that most dice show, or the highest of several.
func commonest(d scorecard.Dice) scorecard.Hold {
	var holds [7]scorecard.Hold
	var n [7]int
	best := 0
	for i, face := range d {
		holds[face] = holds[face].Toggle(i)
		if n[face]++; n[face] > n[best] || n[face] == n[best] && face > best {
			best = face
		}
	}
	return holds[best]
}
