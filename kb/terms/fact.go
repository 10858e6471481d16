package terms

import (
	"fmt"
	"slices"
)

// A Fact is what was known of an animal and a question before anybody played.
type Fact uint8

// The grades of fact. Their numbers are stored.
const (
	NoFact Fact = iota
	SurelyNot
	MostlyNot
	Disputed
	Mostly
	Surely
	// A moderator's ruling stands whatever players say, and only another ruling replaces it.
	RuledNo
	RuledYes
)

var factWords = []string{
	NoFact: "", SurelyNot: "surely not", MostlyNot: "mostly not", Disputed: "disputed", Mostly: "mostly", Surely: "surely",
	RuledNo: "ruled no", RuledYes: "ruled yes",
}

// Ruling returns RuledYes or RuledNo.
func Ruling(yes bool) Fact {
	if yes {
		return RuledYes
	}
	return RuledNo
}

// Valid reports whether f is one of the grades.
func (f Fact) Valid() bool { return int(f) < len(factWords) }

// String returns the grade in words.
func (f Fact) String() string {
	if !f.Valid() {
		return fmt.Sprintf("Fact(%d)", f)
	}
	return factWords[f]
}

// MarshalText returns the grade in words.
func (f Fact) MarshalText() ([]byte, error) { return []byte(f.String()), nil }

// UnmarshalText reads what MarshalText writes.
func (f *Fact) UnmarshalText(words []byte) error {
	i := slices.Index(factWords, string(words))
	if i < 0 {
		return fmt.Errorf("%.40q is not a grade of fact, which is one of %q", words, factWords[1:])
	}
	*f = Fact(i)
	return nil
}

// Votes returns what the fact adds to the counts of its [Evidence], so that a
// reader who knows nothing of facts still sees which way it goes.
func (f Fact) Votes() (yes, no int) {
	switch f {
	case Surely, RuledYes:
		return 9, 1
	case Mostly:
		return 3, 1
	case Disputed:
		return 2, 2
	case MostlyNot:
		return 1, 3
	case SurelyNot, RuledNo:
		return 1, 9
	}
	return 0, 0
}

// IsRuling reports whether a moderator set the fact.
func (f Fact) IsRuling() bool { return f == RuledNo || f == RuledYes }

// Grade returns a ruling as the firmest ordinary fact, and any other fact as it is.
func (f Fact) Grade() Fact {
	switch f {
	case RuledNo:
		return SurelyNot
	case RuledYes:
		return Surely
	}
	return f
}
