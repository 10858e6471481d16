package solver

import (
	"cmp"
	"slices"

	"sshgames/engine/scorecard/sheet"
)

// odds has a probability for each hand.
type odds [hands]float64

// outcomes returns the odds of each roll that the turn can end with, after a hold and
// then perfect play.
func outcomes(g *sheet.Card, hold sheet.Hold) *odds {
	p := new(odds)
	p[handOf(g.Dice(), hold)] = 1
	p.roll()
	for left := sheet.MaxRolls - g.Rolls() - 1; left > 0; left-- {
		var v values
		v.keep(g.State(), left, optimal)
		v.choose()
		p.choose(&v)
		p.roll()
	}
	return p
}

// roll fills every partial hand up to five dice.
func (p *odds) roll() {
	for i := range partial {
		for _, j := range table.more[i] {
			p[j] += p[i] / 6
		}
		p[i] = 0
	}
}

// choose lets go of dice for as long as that loses nothing of the values that
// [values.choose] left, which leads each roll to the best hand to keep from it.
func (p *odds) choose(v *values) {
	for i := hands - 1; i > 0; i-- {
		if k := slices.IndexFunc(table.fewer[i], func(j int) bool { return v[j] == v[i] }); k >= 0 {
			p[table.fewer[i][k]] += p[i]
			p[i] = 0
		}
	}
}

// chanceOf returns how likely the dice are to make what a box asks for.
func (p *odds) chanceOf(box sheet.Box) (chance float64) {
	for i := partial; i < hands; i++ {
		if table.points[box][i] > 0 {
			chance += p[i]
		}
	}
	return chance
}

// aims returns the one or two boxes in which these rolls earn the most, on average, when
// each goes in its best box. It leaves out a second that earns far less than the first,
// and an upper box that the kept faces do nothing for. A Joker counts for the Yahtzee box.
func (p *odds) aims(s sheet.State, kept []int) (boxes []sheet.Box) {
	var earned [sheet.Boxes]float64
	for i := partial; i < hands; i++ {
		if p[i] == 0 {
			continue
		}
		box, entry := bestBox(s, table.dice[i])
		if table.dice[i].IsYahtzee() && (s.Fifty || patterns[box] != "") {
			box = sheet.Yahtzee
		}
		if !box.Upper() || len(kept) == 0 || slices.Contains(kept, faceOf(box)) {
			earned[box] += p[i] * float64(entry.Points+entry.YahtzeeBonus)
		}
	}
	least := slices.Max(earned[:]) / 3
	for box := range sheet.Boxes {
		if earned[box] > least {
			boxes = append(boxes, box)
		}
	}
	slices.SortStableFunc(boxes, func(a, b sheet.Box) int { return cmp.Compare(earned[b], earned[a]) })
	return boxes[:min(len(boxes), 2)]
}

func bestBox(s sheet.State, d sheet.Dice) (best sheet.Box, earns sheet.Entry) {
	most := -1.0
	for box := range sheet.Boxes {
		if !s.Allows(box, d) {
			continue
		}
		entry, next := s.Fill(box, d)
		if worth := future(optimal).worth(entry, next); worth > most {
			best, earns, most = box, entry, worth
		}
	}
	return best, earns
}
