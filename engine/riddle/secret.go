package riddle

import (
	"hash/crc32"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// A Secret is the animal of a riddle, with every answer that it will give. It is
// fixed when the riddle begins, so no game, lesson or edit can change or end it.
type Secret struct {
	ID         int64    `json:"id"`
	Name       string   `json:"name"`
	OtherNames []string `json:"other_names,omitempty"`
	KindOf     []string `json:"kind_of,omitempty"`

	kb.Setting
	// These hold checksums of questions, which keeps a snapshot small.
	Yes       []uint32 `json:"yes,omitempty"`
	No        []uint32 `json:"no,omitempty"`
	Sometimes []uint32 `json:"sometimes,omitempty"`
}

// NewSecret returns the secret of a riddle about an animal.
func NewSecret(p kb.Portrait, setting kb.Setting) Secret {
	s := Secret{ID: p.ID, Name: p.Name, OtherNames: p.OtherNames, KindOf: p.KindOf, Setting: setting}
	lists := map[kb.Fact]*[]uint32{kb.Surely: &s.Yes, kb.SurelyNot: &s.No, kb.Disputed: &s.Sometimes}
	for question, fact := range p.Facts {
		*lists[fact] = append(*lists[fact], checksum(question))
	}
	for _, list := range lists {
		slices.Sort(*list)
	}
	return s
}

func checksum(question string) uint32 { return crc32.ChecksumIEEE([]byte(strings.ToLower(question))) }

func (s *Secret) answer(question string) Answer {
	switch sum := checksum(question); {
	case slices.Contains(s.Yes, sum):
		return Yes
	case slices.Contains(s.No, sum):
		return No
	case slices.Contains(s.Sometimes, sum):
		return Sometimes
	}
	return Unknown
}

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
func (s *Secret) judge(g guess) Turn {
	a, near := g.Animal, slices.Concat(s.KindOf, s.Alike)
	isSecret := func(name string) bool { return text.Same(name, s.Name) }
	switch kind, alike := among(s.Kinds, g.Typed), among(near, g.Typed); {
	case among(append([]string{s.Name}, s.OtherNames...), g.Typed) != "":
		return Turn{Animal: s.Name, Answer: Right}
	case kind != "" && slices.Contains(s.Kinds, a.Name):
		return Turn{Animal: a.Name, Answer: Right}
	case kind != "":
		return Turn{Animal: kind, Answer: Right}
	case alike != "":
		return Turn{Animal: alike, Answer: Close}
	case slices.Contains(near, a.Name), slices.ContainsFunc(near, a.WasCalled):
		return Turn{Animal: a.Name, Answer: Close}
	case a.Name == "", isSecret(a.Name), slices.ContainsFunc(a.KindOf, isSecret), slices.ContainsFunc(a.OtherNames, isSecret),
		slices.Contains(s.Kinds, a.Name), a.WasCalled(s.Name), slices.ContainsFunc(s.Kinds, a.WasCalled):
		return Turn{Answer: Unknown}
	}
	return Turn{Animal: a.Name, Answer: No}
}

// likeness is the part that the two animals share of the yeses that either has.
func (s *Secret) likeness(p kb.Portrait) float64 {
	shared, either := 0, len(s.Yes)
	for question, fact := range p.Facts {
		switch {
		case fact != kb.Surely:
		case slices.Contains(s.Yes, checksum(question)):
			shared++
		default:
			either++
		}
	}
	return float64(shared) / float64(max(either, 1))
}

// meeting stands in for the setting of a secret that was stored without one. It returns
// the secret with the guess among its kinds or its likes, if that is so today.
func meeting(s Secret, g guess) Secret {
	// The ID alone does not show the secret under a new name, since an import gives out IDs anew.
	const closeLikeness, sameLikeness = 0.7, 0.9
	a := g.Animal
	switch likeness := s.likeness(a); {
	case a.Name == "":
	case slices.Contains(a.KindOf, s.Name), a.ID == s.ID && likeness >= sameLikeness:
		s.Kinds = []string{a.Name, g.Typed}
	case likeness >= closeLikeness:
		s.Alike = []string{a.Name}
	}
	return s
}
