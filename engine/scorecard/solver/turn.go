package solver

import "sshgames/engine/scorecard/sheet"

// Order does not matter to the value of dice, so a turn is worked out over
// multisets: 210 of fewer than five dice, and then the 252 whole rolls.
const (
	partial = 210
	hands   = partial + 252
)

// counts is a multiset: how many dice show each face.
type counts [6]uint8

type handTable struct {
	more    [partial][6]int // with a die of each face added
	fewer   [hands][]int    // with each different die taken away
	dice    [hands]sheet.Dice
	points  [sheet.Boxes][hands]uint8 // on an empty card
	yahtzee []int
}

var table = newHandTable()

func newHandTable() *handTable {
	t, seen := new(handTable), map[counts]int{}
	all := []counts{{}} // grows breadth first, so smaller hands come earlier
	for i := range partial {
		for face := range 6 {
			next := all[i]
			next[face]++
			if _, ok := seen[next]; !ok {
				seen[next] = len(all)
				all = append(all, next)
			}
			j := seen[next]
			t.more[i][face], t.fewer[j] = j, append(t.fewer[j], i)
		}
	}
	for i := partial; i < hands; i++ {
		values := t.dice[i][:0]
		for face, n := range all[i] {
			for range n {
				values = append(values, face+1)
			}
		}
		for box := range sheet.Boxes {
			e, _ := sheet.State{}.Fill(box, t.dice[i])
			t.points[box][i] = uint8(e.Points)
		}
		if t.dice[i].IsYahtzee() {
			t.yahtzee = append(t.yahtzee, i)
		}
	}
	return t
}

func handOf(d sheet.Dice, h sheet.Hold) int {
	hand := 0
	for i, value := range d {
		if h.Has(i) {
			hand = table.more[hand][value-1]
		}
	}
	return hand
}

// A future says how many more points a card is worth at the start of a turn.
type future func(sheet.State) float64

// worth is the value of filling a box: what it earns, and what is then to come.
func (f future) worth(e sheet.Entry, next sheet.State) float64 {
	return float64(e.Total()) + f(next)
}

// values has an expected score for each hand.
type values [hands]float64

// keep sets v to the value of keeping each hand and rolling the other dice, when
// the turn has so many rolls left, counting that one. Products are avoided here,
// since fused multiply-adds would make the table differ between processors.
func (v *values) keep(s sheet.State, rollsLeft int, f future) {
	v.score(s, f)
	v.roll()
	for range rollsLeft - 1 {
		v.choose()
		v.roll()
	}
}

// score sets each whole roll to the value of its best box.
func (v *values) score(s sheet.State, f future) {
	const unset = -1e9
	for i := partial; i < hands; i++ {
		v[i] = unset
	}
	for box := range sheet.Boxes {
		if !s.Open(box) {
			continue
		}
		var byPoints [51]float64
		var known uint64
		for i := partial; i < hands; i++ {
			points := table.points[box][i]
			if known&(1<<points) == 0 {
				known |= 1 << points
				byPoints[points] = f.worth(s.Enter(box, int(points)))
			}
			if byPoints[points] > v[i] {
				v[i] = byPoints[points]
			}
		}
	}
	// Only Yahtzees score by what is on the card, so they go through the full rules.
	for _, i := range table.yahtzee {
		v[i] = unset
		for box := range sheet.Boxes {
			if s.Allows(box, table.dice[i]) {
				v[i] = max(v[i], f.worth(s.Fill(box, table.dice[i])))
			}
		}
	}
}

// roll sets each partial hand to the mean of what one more die makes of it.
func (v *values) roll() {
	for i := partial - 1; i >= 0; i-- {
		m := &table.more[i]
		v[i] = (v[m[0]] + v[m[1]] + v[m[2]] + v[m[3]] + v[m[4]] + v[m[5]]) / 6
	}
}

// choose sets each hand to the best of all that can be kept from it.
func (v *values) choose() {
	for i := 1; i < hands; i++ {
		for _, j := range table.fewer[i] {
			if v[j] > v[i] {
				v[i] = v[j]
			}
		}
	}
}
