package riddle

import (
	"encoding/json"
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Secret is the animal of a riddle, with all that the tree knew of it when the riddle
// began. No game, lesson or edit can change it, and cards change only with the program.
type Secret struct {
	kb.Portrait
	kb.Setting
	// Told has the answers that the player who chose the animal has added.
	Told []Turn `json:"told,omitempty"`
}

// complete gives a secret that was stored with players.db 2 the card and the setting that it lacks.
func (s *Secret) complete(animals *kb.Base) {
	if s.Name != "" && s.CardName == "" {
		s.CardName = s.Name
		_, s.Setting, _ = animals.Pose(s.Name)
	}
}

func (s *Secret) names() []string { return append([]string{s.Name}, s.OtherNames...) }

// among returns the one of some names that was typed, in any spelling or number, or "".
func among(names []string, typed string) string {
	forms := text.Numbers(text.Squash(typed))
	if i := slices.IndexFunc(names, func(name string) bool { return slices.Contains(forms, text.Squash(name)) }); i >= 0 {
		return names[i]
	}
	return ""
}

// judge answers a guess by what the name meant when the riddle began. The answer is Unknown
// for a name that means nothing, and for one that has come to mean the secret since.
func (s *Secret) judge(animals *kb.Base, typed string) Turn {
	if among(s.names(), typed) != "" {
		return Turn{Animal: s.Name, Answer: Right}
	}
	found, _ := animals.Find(typed)
	if kind := among(s.Kinds, typed); kind != "" {
		if slices.Contains(s.Kinds, found.Name) {
			kind = found.Name
		}
		return Turn{Animal: kind, Answer: Right}
	}

	near := slices.Concat(s.KindOf, s.Alike)
	name := among(slices.Concat(near, s.Others), typed)
	if card, ok := s.CardOf(typed); name == "" && ok {
		name = card.Name
	}
	if name == "" {
		isSecret := func(now string) bool {
			became := func(was string) bool { return was == now || animals.Became(was) == now }
			return now != "" && slices.ContainsFunc(append(s.names(), s.Kinds...), became)
		}
		if name = found.Name; name == "" || isSecret(name) || isSecret(found.KindOf) {
			return Turn{Answer: Unknown}
		}
	}
	turn := Turn{Animal: name, Answer: No}
	if among(near, name) != "" {
		turn.Answer = Close
	}
	if card, ok := s.CardOf(name); ok {
		turn.Shares = s.Card().Shares(card)
	}
	return turn
}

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
			if t := (Turn{Question: question}); t.in(seen) < 0 {
				seen, open = append(seen, t), append(open, question)
			}
		}
	}
	return open
}

// Tell returns a puzzle with its setter's answer to one of the open questions.
func Tell(p engine.Puzzle, open []string, told Turn) (engine.Puzzle, error) {
	const maxTold = 100
	var s Secret
	i := slices.IndexFunc(open, func(question string) bool { return told.in([]Turn{{Question: question}}) == 0 })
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
