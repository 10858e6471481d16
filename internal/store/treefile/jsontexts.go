package treefile

import (
	"fmt"

	"sshgames/internal/text"
)

// jsonTexts is what a jsonReader knows of the names and questions that it has met.
type jsonTexts struct {
	// exact is set for a file that begins as an export does. Its texts are kept as
	// they were stored, whatever tidying would make of them today.
	exact bool

	leaves, mentions, questions, others memo

	inTree map[string]bool // by text.Key
	early  []mention       // the first of each name that was not in the tree by then

	kindOf map[string]string // from text.Key to text.Key
	named  map[string]string // the animal of each other name, by text.Squash
}

type mention struct {
	name string
	line int
}

func newJSONTexts() jsonTexts {
	return jsonTexts{
		leaves: memo{}, mentions: memo{}, questions: memo{}, others: memo{},
		inTree: map[string]bool{}, kindOf: map[string]string{}, named: map[string]string{},
	}
}

func (t *jsonTexts) take(kind textKind, s string) (string, error) {
	if t.exact {
		return kind.keep(s)
	}
	return kind.tidy(s)
}

func (t *jsonTexts) question(q *string) error {
	return t.questions.apply(q, func(s string) (string, error) { return t.take(questions, s) })
}

// leaf takes the name of an animal in the tree.
func (t *jsonTexts) leaf(name *string) error {
	return t.leaves.apply(name, func(s string) (string, error) {
		// kb stores games and evidence only under a clean name.
		if cleaned := text.Clean(s); names.storable(cleaned) {
			s = cleaned
		}
		s, err := t.take(names, s)
		t.inTree[text.Key(s)] = true
		return s, err
	})
}

// mention takes the name of an animal that must turn out to be in the tree.
func (r *jsonReader) mention(name *string) error {
	return r.mentions.apply(name, func(s string) (string, error) {
		if cleaned := text.Clean(s); r.exact && r.inTree[text.Key(cleaned)] {
			return cleaned, nil
		}
		s, err := names.tidy(s)
		if !r.inTree[text.Key(s)] {
			r.early = append(r.early, mention{s, r.here()})
		}
		return s, err
	})
}

func (t *jsonTexts) checkMentions() error {
	for _, m := range t.early {
		if !t.inTree[text.Key(m.name)] {
			return atLine(m.line, fmt.Errorf("the animal %q is not in the tree", m.name))
		}
	}
	return nil
}
