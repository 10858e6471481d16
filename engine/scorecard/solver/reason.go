package solver

import (
	"fmt"
	"math"
	"slices"
	"strings"

	"sshgames/engine/scorecard/sheet"
)

// Reason words what the best move does, with the move as its subject: "keeps two 5s for
// Fives and the upper bonus". Any chance in it is exact for a player who plays the rest
// of the turn perfectly. It lists no dice. Before the first roll of a turn it is empty.
func Reason(g *sheet.Card) string {
	if g.Rolls() == 0 {
		return ""
	}
	advice := Advise(g)
	if advice[0].Move.Scores {
		return reasonToScore(g, advice)
	}
	return reasonToHold(g, advice[0].Move.Hold)
}

func reasonToScore(g *sheet.Card, advice []Option) string {
	box := advice[0].Move.Box
	entry, _ := g.Preview(box)
	richest, most := box, entry.Total()
	for other := range sheet.Boxes {
		if e, ok := g.Preview(other); ok && e.Total() > most {
			richest, most = other, e.Total()
		}
	}
	takes := fmt.Sprintf("takes %d", entry.Total())
	switch {
	case len(advice) == 1:
		return "fills the only box that the dice can go in"
	case entry.Total() == 0:
		return fmt.Sprintf("gives up %v, which costs the least in the long run", box)
	case entry.UpperBonus > 0:
		return takes + ", which includes the upper bonus"
	case box.Upper() && entry.Points >= 3*faceOf(box) && bonusIsOpen(g.State()):
		return takes + ", a full share of the upper bonus"
	case richest != box:
		return fmt.Sprintf("%s, and saves %v for a later turn", takes, richest)
	case g.Rolls() < sheet.MaxRolls:
		return takes + " now, as rolling again is worth no more"
	}
	return takes + ", the most that these dice can score"
}

// patterns names the boxes that dice either make or miss, and that are worth quoting odds for.
var patterns = map[sheet.Box]string{
	sheet.FourOfAKind: "four of a kind", sheet.FullHouse: "a full house", sheet.SmallStraight: "a small straight",
	sheet.LargeStraight: "a large straight", sheet.Yahtzee: "a Yahtzee",
}

func reasonToHold(g *sheet.Card, hold sheet.Hold) string {
	const certain = 1 - 1e-9
	faces, ends := g.Dice().Faces(hold), outcomes(g, hold)
	var boxes, odds []string
	for _, box := range ends.aims(g.State(), faces) {
		switch pattern, chance := patterns[box], ends.chanceOf(box); {
		case pattern != "" && chance < certain:
			odds = append(odds, wordChance(chance)+" of "+pattern)
		case pattern != "":
			boxes = append(boxes, pattern)
		case box.Upper() && bonusIsOpen(g.State()):
			boxes = append(boxes, box.String()+" and the upper bonus")
		default:
			boxes = append(boxes, box.String())
		}
	}
	kept, chances := wordKept(faces), strings.Join(odds, " and ")
	switch {
	case len(boxes)+len(odds) == 0:
		return kept + ", which leaves the best chances for the open boxes"
	case len(boxes) == 0:
		return kept + " for " + chances
	case len(odds) == 0:
		return kept + " for " + boxes[0]
	}
	return kept + " for " + boxes[0] + ", with " + chances
}

func wordKept(faces []int) string {
	numbers := [...]string{1: "one", "two", "three", "four"}
	n := len(faces)
	switch different := len(slices.Compact(slices.Clone(faces))); {
	case n == 0:
		return "rolls all five"
	case n == 1:
		return fmt.Sprintf("keeps the %d", faces[0])
	case different == 1:
		return fmt.Sprintf("keeps %s %ds", numbers[n], faces[0])
	case n == 4 && faces[0] == faces[1] && faces[2] == faces[3]:
		return "keeps two pairs"
	case n > 2 && different == n && faces[n-1]-faces[0] == n-1:
		return "keeps a run of " + numbers[n]
	}
	return "keeps " + numbers[n] + " dice"
}

func wordChance(p float64) string {
	if n := math.Round(1 / p); math.Abs(n*p-1) < 1e-6 {
		return fmt.Sprintf("a 1 in %.0f chance", n)
	}
	percent := int(math.Round(100 * p))
	switch {
	case percent == 0:
		return "a slim chance"
	case percent == 8, percent == 11, percent == 18, percent/10 == 8:
		return fmt.Sprintf("an %d%% chance", percent)
	}
	return fmt.Sprintf("a %d%% chance", percent)
}

func faceOf(upper sheet.Box) int { return int(upper-sheet.Ones) + 1 }

// bonusIsOpen reports whether the upper bonus is neither earned nor out of reach.
func bonusIsOpen(s sheet.State) bool {
	most := s.Upper
	for box := range sheet.Boxes {
		if box.Upper() && s.Open(box) {
			most += len(sheet.Dice{}) * faceOf(box)
		}
	}
	return s.Upper < sheet.UpperGoal && most >= sheet.UpperGoal
}
