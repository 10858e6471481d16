package treefile

import (
	"fmt"

	"sshgames/internal/text"
)

// jsonTexts is what a jsonReader knows of the names and questions that it has met.
type jsonTexts struct {
	// exact is set for a file that has all of an [exportHead]. Its texts are kept as
	// they were stored, whatever tidying would make of them today.
	exact bool
	// unstorable is set once a question needs a stand-in even to be stored.
	unstorable bool
	*warnings
	nameKind textKind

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

func newJSONTexts(t tidier) jsonTexts {
	return jsonTexts{
		warnings: t.warnings, nameKind: t.nameKind,
		leaves: memo{}, mentions: memo{}, questions: memo{}, others: memo{},
		inTree: map[string]bool{}, kindOf: map[string]string{}, named: map[string]string{},
	}
}

func (t *jsonTexts) take(kind textKind, s string) tidied {
	if t.exact {
		return kind.keep(s)
	}
	return kind.tidy(s)
}

func (r *jsonReader) question(q string) string {
	taken := r.questions.of(q, func(s string) tidied {
		taken := r.take(questions, s)
		if taken.fault == "" && text.Wordless(taken.text) {
			taken.fault = faultWordless
		}
		return taken
	})
	r.unstorable = r.unstorable || taken.text == unasked
	return r.report(questions, q, taken, r.here())
}

// leaf takes the name of an animal in the tree.
func (r *jsonReader) leaf(name string) string {
	taken := r.leaves.of(name, func(s string) tidied {
		// kb stores games and evidence only under a clean name.
		if cleaned := text.Clean(s); names.storable(cleaned) {
			s = cleaned
		}
		taken := r.take(r.nameKind, s)
		r.inTree[text.Key(taken.text)] = true
		return taken
	})
	return r.report(names, name, taken, r.here())
}

// mention takes the name of an animal that must turn out to be in the tree.
func (r *jsonReader) mention(name string) string {
	return r.mentions.of(name, func(s string) tidied {
		taken := tidied{text: text.Clean(s)}
		// A tool that sorts the keys of an export puts the tree after its mentions.
		if stored := r.exact && (!r.shape.begun || r.inTree[text.Key(taken.text)]); !stored {
			taken = r.nameKind.tidy(s)
		}
		if !r.inTree[text.Key(taken.text)] {
			r.early = append(r.early, mention{taken.text, r.here()})
		}
		return taken
	}).text
}

func (t *jsonTexts) checkMentions() error {
	for _, m := range t.early {
		if !t.inTree[text.Key(m.name)] {
			return atLine(m.line, fmt.Errorf("the animal %q is not in the tree", m.name))
		}
	}
	return nil
}
