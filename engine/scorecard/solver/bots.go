package solver

import (
	"sshgames/engine"
	"sshgames/engine/scorecard/sheet"
)

// Choose returns a bot's move on a card that is not full. An easy one keeps its commonest
// face, and takes the most points on offer. A good one plays each turn for the most points,
// with no thought for later ones.
func Choose(s engine.Strength, g *sheet.Card) sheet.Move {
	if s == engine.Perfect {
		return Advise(g)[0].Move
	}
	greedy := options(g, func(sheet.State) float64 { return 0 })
	if s == engine.Good || g.Rolls() == 0 {
		return greedy[0].Move
	}
	if hold := commonest(g.Dice()); g.Rolls() < sheet.MaxRolls && hold != sheet.HoldAll {
		return sheet.Move{Hold: hold}
	}
	for !greedy[0].Move.Scores {
		greedy = greedy[1:]
	}
	return greedy[0].Move
}

// commonest holds the face that most dice show, or the highest of several.
func commonest(d sheet.Dice) sheet.Hold {
	var holds [7]sheet.Hold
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
