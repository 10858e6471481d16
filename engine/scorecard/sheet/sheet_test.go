package sheet

import (
	"fmt"
	"regexp"
	"slices"
	"strings"
	"testing"
)

// simpleScore scores a roll from its sorted digits, sharing nothing with points.
func simpleScore(b Box, d Dice) int {
	slices.Sort(d[:])
	digits, sum := strings.ReplaceAll(d.String(), " ", ""), d[0]+d[1]+d[2]+d[3]+d[4]
	matches := func(pattern string, points int) int {
		if regexp.MustCompile(pattern).MatchString(digits) {
			return points
		}
		return 0
	}
	switch b {
	case ThreeOfAKind:
		return matches("111|222|333|444|555|666", sum)
	case FourOfAKind:
		return matches("1111|2222|3333|4444|5555|6666", sum)
	case FullHouse:
		if d[0] == d[1] && d[3] == d[4] && (d[2] == d[0]) != (d[2] == d[4]) {
			return 25
		}
		return 0
	case SmallStraight:
		return matches("12+3+4|23+4+5|34+5+6", 30)
	case LargeStraight:
		return matches("12345|23456", 40)
	case Yahtzee:
		return matches("^"+digits[:1]+"+$", 50)
	case Chance:
		return sum
	}
	return strings.Count(digits, fmt.Sprint(int(b+1))) * int(b+1)
}

func TestEveryBoxOnEveryRoll(t *testing.T) {
	for n := range 7776 {
		d := Dice{n%6 + 1, n/6%6 + 1, n/36%6 + 1, n/216%6 + 1, n/1296 + 1}
		for b := range Boxes {
			if e, _ := (State{}).Fill(b, d); e != (Entry{Points: simpleScore(b, d)}) {
				t.Fatalf("%v in %v: %+v, want %d", d, b, e, simpleScore(b, d))
			}
		}
	}
}

func filled(boxes ...Box) (s State) {
	for _, b := range boxes {
		s.Filled |= 1 << b
	}
	return s
}

func TestJoker(t *testing.T) {
	fours := Dice{4, 4, 4, 4, 4}
	lower := []Box{ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Yahtzee, Chance}
	for _, c := range []struct {
		state State
		want  string
	}{
		{filled(Yahtzee), "Fours=20"},
		{filled(Yahtzee, Fours), "3 of a kind=20 4 of a kind=20 Full house=25 Small straight=30 Large straight=40 Chance=20"},
		{filled(append(lower, Fours, Fives, Sixes)...), "Ones=0 Twos=0 Threes=0"},
	} {
		for fifty, bonus := range map[bool]int{false: 0, true: 100} {
			c.state.Fifty = fifty
			g := Card{state: c.state, dice: fours, rolls: 1}
			var got []string
			for b := range Boxes {
				if e, ok := g.Preview(b); ok && e.YahtzeeBonus == bonus {
					got = append(got, fmt.Sprintf("%v=%d", b, e.Points))
				} else if err := g.Check(ScoreIn(b)); c.state.Open(b) && (err == nil || !strings.Contains(err.Error(), "Joker")) {
					t.Errorf("%v: %+v, %v", b, e, err)
				}
			}
			if strings.Join(got, " ") != c.want {
				t.Errorf("%+v allows %v, want %s", c.state, got, c.want)
			}
		}
	}
}

// face is a Source whose dice all show one value.
type face int

func (f face) IntN(int) int { return int(f) - 1 }

func TestPerfectGameEarnsBothBonuses(t *testing.T) {
	var g Card
	for _, b := range []Box{Yahtzee, Ones, Twos, Threes, Fours, Fives, Sixes, ThreeOfAKind, FourOfAKind, FullHouse, SmallStraight, LargeStraight, Chance} {
		for _, m := range []Move{{}, ScoreIn(b)} {
			if _, err := g.Play(m, face(min(b+1, 6))); err != nil {
				t.Fatal(b, err)
			}
		}
	}
	if sum := g.Sum(); sum.Total() != 1575 || sum.UpperBonus != 35 || sum.YahtzeeBonus != 1200 || g.Check(Move{}) == nil {
		t.Errorf("%+v", sum)
	}
}

func TestUpperBonusComesAtExactly63(t *testing.T) {
	for before, want := range map[int]int{59: 0, 60: 35, 62: 35, 63: 0} {
		if e, _ := (State{Upper: before}).Fill(Ones, Dice{1, 1, 1, 2, 3}); e.UpperBonus != want {
			t.Errorf("3 more than %d: %+v", before, e)
		}
	}
}

func TestIllegalMovesGetTheReasonAndChangeNothing(t *testing.T) {
	var g Card
	for i, step := range []struct {
		move   Move
		reason string
	}{
		{ScoreIn(Chance), "roll the dice first"}, {Move{Hold: 1}, "roll the dice first"},
		{Move{}, ""}, {Move{Hold: HoldAll}, "all five"}, {ScoreIn(Boxes), "no such box"},
		{Move{Hold: 0b00011}, ""}, {Move{Hold: 0b00101}, ""}, {Move{}, "no rolls left"},
		{ScoreIn(Chance), ""}, {Move{}, ""}, {ScoreIn(Chance), "already filled"},
	} {
		before := g
		_, err := g.Play(step.move, face(i%6+1))
		if (err == nil) != (step.reason == "") || err != nil && (!strings.Contains(err.Error(), step.reason) || g != before) {
			t.Fatalf("move %d: %v", i, err)
		}
	}
	if g.Points(Chance) != 3+1+6+1+1 {
		t.Errorf("holds gave %d", g.Points(Chance))
	}
}
