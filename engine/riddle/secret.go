package riddle

import (
	"slices"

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
	if kind := among(s.Kinds, typed); slices.Contains(s.Kinds, found.Name) && kind != "" {
		return Turn{Animal: found.Name, Answer: Right}
	} else if kind != "" {
		return Turn{Animal: kind, Answer: Right}
	}

	near := slices.Concat(s.KindOf, s.Alike)
	name := among(slices.Concat(near, s.Others), typed)
	if card, ok := s.CardOf(typed); name == "" && ok {
		name = card.Name
	}
	if name == "" {
		isSecret := func(now string) bool {
			return now != "" && slices.ContainsFunc(append(s.names(), s.Kinds...), func(was string) bool { return was == now || animals.Became(was) == now })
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
