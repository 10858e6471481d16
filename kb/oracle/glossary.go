package oracle

import (
	"cmp"
	"maps"
	"math/bits"
	"slices"
	"sync"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// mostInGlossary bounds a glossary's questions, and its names, since a riddle stores them.
const mostInGlossary = 1000

// A Glossary is what could be said in a riddle at one moment: the questions that some
// well-known animal has an answer to, and those animals' names. It never changes, and it
// is the same whichever animal is the secret. As JSON it is one string.
type Glossary struct {
	glossaryContent
	packed   []byte
	index    func() *meaning.Index
	numbers  map[string]int      // of the questions, by text.Key
	portrait map[string]Portrait // by text.Squash
}

type glossaryContent struct {
	Questions []glossaryQuestion `json:"questions"`
	Animals   []string           `json:"animals"`
	Classes   map[string]string  `json:"classes"` // from a name to its question
}

type glossaryQuestion struct {
	Text string `json:"text"`
	// Known is how many animals it is known for. It is rounded, so that most games
	// leave the glossary as it was.
	Known int `json:"known"`
}

func (o *Oracle) glossary() glossaryContent {
	c, known := glossaryContent{Classes: map[string]string{}}, o.Household()
	settled := make([]int32, len(o.Questions))
	for _, a := range known[:min(len(known), mostInGlossary)] {
		c.Animals = append(c.Animals, a.Name)
	}
	var questions []*knowledge.Question
	for _, a := range known {
		for i := range a.Tallies {
			if t := &a.Tallies[i]; t.Settled != terms.NoFact {
				if settled[t.Question]++; settled[t.Question] == 1 {
					questions = append(questions, o.Questions[t.Question])
				}
			}
		}
	}
	slices.SortStableFunc(questions, func(a, b *knowledge.Question) int { return cmp.Compare(settled[b.Index], settled[a.Index]) })
	questions = questions[:min(len(questions), mostInGlossary)]
	slices.SortFunc(questions, func(a, b *knowledge.Question) int { return cmp.Compare(a.Index, b.Index) })
	for _, q := range questions {
		c.Questions = append(c.Questions, glossaryQuestion{q.Text, 1 << bits.Len(uint(o.model.Known(q)))})
		if a := o.namedBy(q); a != nil && o.classQuestion(a) == q {
			c.Classes[a.Name] = q.Text
		}
	}
	return c
}

func newGlossary(c glossaryContent, packed []byte) *Glossary {
	g := &Glossary{glossaryContent: c, packed: packed, numbers: map[string]int{}, portrait: map[string]Portrait{}}
	for i, q := range c.Questions {
		g.numbers[text.Key(q.Text)] = i
	}
	for _, name := range slices.Concat(slices.Sorted(maps.Keys(c.Classes)), c.Animals) {
		g.portrait[text.Squash(name)] = Portrait{Name: name, Class: c.Classes[name]}
	}
	g.index = sync.OnceValue(func() *meaning.Index {
		index := meaning.NewIndex()
		for i, q := range c.Questions {
			index.Put(int32(i), q.Text)
		}
		return index
	})
	return g
}

// Find looks up a well-known animal or a class, in any spelling or number. The portrait
// has only its Name and Class.
func (g *Glossary) Find(name string) (Portrait, bool) {
	for _, form := range text.Numbers(text.Squash(name)) {
		if p, ok := g.portrait[form]; ok {
			return p, true
		}
	}
	return Portrait{}, false
}

func (g *Glossary) known(number int32) int { return g.Questions[number].Known }

// SameQuestion is [Oracle.SameQuestion] among the glossary's questions.
func (g *Glossary) SameQuestion(typed string) (string, bool) {
	if i, ok := g.numbers[text.Key(typed)]; ok {
		return g.Questions[i].Text, true
	}
	same := g.index().Same(typed)
	if len(same) == 0 {
		return "", false
	}
	return g.Questions[slices.MaxFunc(same, func(a, b int32) int { return g.known(a) - g.known(b) })].Text, true
}

// FindQuestions is [Oracle.FindQuestions] among the glossary's questions.
func (g *Glossary) FindQuestions(words string, limit int) (found []string) {
	for _, number := range g.index().Find(words, limit, g.known) {
		found = append(found, g.Questions[number].Text)
	}
	return found
}

// MatchQuestion returns the question that a few words ask, if there is one that can
// be answered in their place. It is stricter than [Glossary.FindQuestions], which also
// finds opposites and near misses, and more lenient than [Glossary.SameQuestion].
func (g *Glossary) MatchQuestion(words string) (string, bool) {
	if same, ok := g.SameQuestion(words); ok {
		return same, true
	}
	number, ok := g.index().Match(words, g.known)
	if !ok {
		return "", false
	}
	return g.Questions[number].Text, true
}

// Glossary returns the glossary for a riddle that begins now.
func (o *Oracle) Glossary() *Glossary { return o.glossary().shared() }
