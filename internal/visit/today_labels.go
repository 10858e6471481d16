package visit

import "strconv"

// YahtzeeLabel says in a few words how the player stands in today's Daily Yahtzee.
func (t Today) YahtzeeLabel() string {
	return t.Yahtzee.label("done: " + strconv.Itoa(t.Yahtzee.Points))
}

// RiddleLabel says in a few words how the player stands in today's Daily riddle.
func (t Today) RiddleLabel() string {
	if !t.Riddle.Won {
		return t.Riddle.label("missed")
	}
	return t.Riddle.label("found in " + strconv.Itoa(t.Riddle.Points))
}

func (s DailyState) label(outcome string) string {
	label := "new"
	switch {
	case s.Finished:
		label = outcome
	case s.Started:
		label = "begun"
	}
	if s.Streak > 0 {
		label += ", streak " + strconv.Itoa(s.Streak)
	}
	return label
}
