package riddle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/lore"
)

func (g Game) gaveUp() bool {
	return g.Turn().Over && g.Seats == 1 && !g.Solved() && len(g.Turns) < Questions
}

// Scores count the questions of the whole table.
func (g Game) Scores() []engine.Score {
	scores := make([]engine.Score, g.Seats)
	for i := range scores {
		scores[i] = engine.Score{Points: len(g.Turns), GaveUp: g.gaveUp()}
	}
	if g.Solved() {
		scores[g.Asker].Solved, scores[g.Asker].Animal = true, g.Animal
	}
	return scores
}

func (g Game) subject() text.Subject { return engine.World{Animals: g.animals}.Subject() }

// Verdict tells the animal.
func (g Game) Verdict(standings []engine.Standing) engine.Verdict {
	animal, questions := g.subject().A(g.Animal), text.Count(len(g.Turns), "question")
	was := " It was " + animal + "."
	if g.Hints > 0 {
		was += " That was with " + text.Count(g.Hints, "hint") + "."
	}
	switch winner := standings[0].Name; {
	case g.Solved() && g.Seats == 1:
		return engine.Verdict{Line: "You got it in " + questions + "!" + was}
	case g.Solved():
		return engine.Verdict{Line: winner + " wins, after " + questions + "!" + was, Headline: winner + " won a riddle: it was " + animal + "."}
	case len(g.Turns) == Questions:
		return engine.Verdict{Line: "That was the last question." + was}
	case g.gaveUp():
		return engine.Verdict{Line: "You gave up." + was}
	}
	return engine.Verdict{Line: "Nobody is asking any more." + was}
}

// Share draws the riddle without a word of it: the count, and a mark for each turn, in rows of ten.
func (g Game) Share(emoji bool) []string {
	lines := []string{"Missed after " + text.Count(len(g.Turns), "question")}
	if g.Solved() {
		lines[0] = fmt.Sprintf("Found in %d of %d", len(g.Turns), Questions)
	}
	if g.Hints > 0 {
		lines[0] += ", with " + text.Count(g.Hints, "hint")
	}
	for row := range slices.Chunk(g.Turns, 10) {
		var marks strings.Builder
		for _, t := range row {
			if t.Question == "" && t.Answer == No {
				t.Answer = Close // so that every wrong guess looks the same
			}
			if emoji {
				marks.WriteString(forms[t.Answer].square)
			} else {
				marks.WriteString(forms[t.Answer].mark)
			}
		}
		lines = append(lines, marks.String())
	}
	return lines
}

// SoFar is nil, since any question of another's would help.
func (Game) SoFar(engine.Game) engine.Sharer { return nil }

// Recount lists the questions.
func (g Game) Recount(string, engine.Game) (lines []string) {
	for i, turn := range g.Turns {
		lines = append(lines, fmt.Sprintf("%d. %v", i+1, turn))
	}
	if g.Hints > 0 {
		lines = append(lines, "Took "+text.Count(g.Hints, "hint")+".")
	}
	if g.gaveUp() {
		lines = append(lines, "Gave up.")
	}
	return lines
}

func (g Game) clues() []kb.Clue {
	clues := make([]kb.Clue, len(g.Turns))
	for i, t := range g.Turns {
		clues[i] = kb.Clue{Question: t.Question, Answer: forms[t.Answer].clue, Missed: t.Animal}
	}
	return clues
}

// Left returns how many well-known animals there are, and then how many were left after
// each turn. It searches, so it is not for every frame.
func (g Game) Left() []int {
	left := g.animals.Narrow(g.clues())
	for i := range left {
		left[i] = max(left[i], 1) // the secret fits, whatever has become of it since
	}
	if g.Solved() {
		left[len(left)-1] = 1
	}
	return left
}

// Card returns the animal's card, once the riddle is over. It may know nothing but a name.
func (g Game) Card() *lore.Card {
	return (&kb.Portrait{Subject: g.subject(), CardName: cmp.Or(g.CardName, g.Animal)}).Card()
}

// Disputable returns a turn, counted from 1, if it can be disputed.
func (g Game) Disputable(turn int) (Turn, error) {
	switch {
	case !g.Turn().Over:
		return Turn{}, errors.New("an answer can be disputed once the riddle is over")
	case turn < 1 || turn > len(g.Turns):
		return Turn{}, errors.New("there is no question with that number")
	}
	return g.Turns[turn-1], nil
}
