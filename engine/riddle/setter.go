package riddle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
)

const maxTold = 100

// Told returns the answers that a puzzle's setter has added.
func Told(p engine.Puzzle) []Turn {
	var s Secret
	_ = json.Unmarshal(p, &s) // what cannot be read has none
	return s.Told
}

// Open returns the questions of some games that the server could not answer, and the puzzle's setter has not.
func Open(p engine.Puzzle, games []Game) (open []string) {
	seen := Told(p)
	for _, g := range games {
		for _, question := range g.Unanswered {
			if t := (Turn{Question: question}); !slices.ContainsFunc(seen, t.repeats) {
				seen, open = append(seen, t), append(open, question)
			}
		}
	}
	return open
}

// Tell returns a puzzle with its setter's answer to one of the open questions.
func Tell(p engine.Puzzle, open []string, told Turn) (engine.Puzzle, error) {
	var s Secret
	i := slices.IndexFunc(open, func(question string) bool { return told.repeats(Turn{Question: question}) })
	switch err := json.Unmarshal(p, &s); {
	case err != nil:
		return nil, err
	case !slices.Contains([]Answer{Yes, No, Sometimes}, told.Answer):
		return nil, errors.New("an answer is yes, no or sometimes")
	case i < 0:
		return nil, fmt.Errorf("nobody is waiting for an answer to %.90q", told.Question)
	case len(s.Told) == maxTold:
		return nil, fmt.Errorf("a riddle takes %d answers from its setter", maxTold)
	}
	s.Told = append(s.Told, Turn{Question: open[i], Answer: told.Answer})
	return json.Marshal(s)
}
