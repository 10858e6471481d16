package riddle

import (
	"hash/crc32"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	// A wrong guess is close if it shares this part of its yeses with the secret.
	closeLikeness = 0.7
	// An animal with the secret's ID is the secret under a new name if it shares this
	// part. The ID alone will not do, since an import gives out IDs anew.
	sameLikeness = 0.9
)

// A Secret is the animal of a riddle, with every answer that it will give. It is
// fixed when the riddle begins, so no game, lesson or edit can change or end it.
type Secret struct {
	ID         int64    `json:"id"`
	Name       string   `json:"name"`
	OtherNames []string `json:"other_names,omitempty"`
	KindOf     []string `json:"kind_of,omitempty"`

	// These hold checksums of questions, which keeps a snapshot small.
	Yes       []uint32 `json:"yes,omitempty"`
	No        []uint32 `json:"no,omitempty"`
	Sometimes []uint32 `json:"sometimes,omitempty"`
}

// NewSecret returns the secret of a riddle about an animal.
func NewSecret(p kb.Portrait) Secret {
	s := Secret{ID: p.ID, Name: p.Name, OtherNames: p.OtherNames, KindOf: p.KindOf}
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

// isCalled reports whether a name, in any spelling or number, is one of the secret's.
func (s *Secret) isCalled(name string) bool {
	forms := text.Numbers(text.Squash(name))
	is := func(own string) bool { return slices.Contains(forms, text.Squash(own)) }
	return is(s.Name) || slices.ContainsFunc(s.OtherNames, is)
}

// judge answers a guess, or returns Unknown for a name that means nothing.
func (s *Secret) judge(g Guess) Answer {
	a := g.Animal
	isSecret := func(name string) bool { return text.Same(name, s.Name) }
	switch likeness := s.likeness(a); {
	case s.isCalled(g.Typed):
		return Right
	case a.Name == "":
		return Unknown
	case isSecret(a.Name), slices.ContainsFunc(a.KindOf, isSecret), slices.ContainsFunc(a.OtherNames, isSecret):
		return Right
	case a.ID == s.ID && likeness >= sameLikeness:
		return Right
	case slices.Contains(s.KindOf, a.Name), likeness >= closeLikeness:
		return Close
	}
	return No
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
