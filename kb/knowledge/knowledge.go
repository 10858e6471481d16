package knowledge

import (
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// Knowledge is all that anybody has taught or answered.
//
// Animals and questions keep their index for as long as the file is open. One that
// is removed stays in its slice, marked.
type Knowledge struct {
	Subject text.Subject

	Root *Node

	Animals       []*Animal
	Questions     []*Question
	AnimalByKey   map[string]*Animal // by text.Key
	QuestionByKey map[string]*Question
	// These go by text.Squash. An imported tree may have both "sea horse" and "seahorse".
	looseNames map[string][]*Animal
	otherNames map[string]*OtherName
	spellings  []spelling
	// Reworded logs each question that was reworded or removed, so that an index can catch up.
	Reworded []*Question
	// questionByText finds the usual spelling without making a key, which is slow.
	questionByText map[string]*Question

	Lessons    []*Lesson            // the oldest first
	Taught     map[string][]*Animal // by the teacher's ID
	Recent     []*Game              // the oldest first
	Removals   []*Removal           // the oldest first
	Retired    map[string]Successor // by digest
	Games, Won int

	// LastRow numbers the rows of nodes, animals, questions and lessons. A number
	// is never used twice, since old games may still mention it.
	LastRow, LastGameRow int64
	Unsaved              Unsaved

	crowd dissent // over all questions
}

// An Animal is one name in the tree, with all that was said of it.
type Animal struct {
	Index   int32
	Row     int64
	Name    string
	Key     string
	Removed bool

	OtherNames                []*OtherName
	Popularity                int
	Games, Guessed, Confirmed int
	Parent                    *Animal // of which it is a kind
	Kinds                     []*Animal
	Origin                    *Lesson   // that brought it, if any
	Challenges                []*Lesson // that brought other animals, with it as their rival
	Relearnt                  int       // lessons on it since then

	Recent  []*Game // those that were believed
	Leaves  []*Node
	Tallies []Tally // sorted by question
	Facts   int     // tallies that have a fact
	Settled int     // tallies whose answer is settled
	Heard   int64   // answers in the tallies
}

// A Question is one wording, however many forks and lessons use it.
type Question struct {
	Index   int32
	Row     int64
	Text    string
	Key     string
	Removed bool

	Forks          []*Node
	Lessons        int // that use it
	Tallies, Facts int // how many animals have a tally for it, and how many a fact

	reliability
}

func newKnowledge() *Knowledge {
	return &Knowledge{
		AnimalByKey: map[string]*Animal{}, QuestionByKey: map[string]*Question{}, questionByText: map[string]*Question{},
		looseNames: map[string][]*Animal{}, otherNames: map[string]*OtherName{},
		Taught: map[string][]*Animal{}, Retired: map[string]Successor{}, LastRow: RootRow,
	}
}

// NextRow returns a row number that has never been used.
func (k *Knowledge) NextRow() int64 {
	k.LastRow++
	return k.LastRow
}

// NewAnimal returns an animal that belongs to no knowledge yet.
func NewAnimal(name string, row int64) *Animal {
	return &Animal{Name: name, Key: text.Key(name), Row: row}
}

// AddAnimal gives an animal its index. Its name must be free.
func (k *Knowledge) AddAnimal(a *Animal) *Animal {
	a.Index = int32(len(k.Animals))
	k.Animals = append(k.Animals, a)
	k.name(a)
	return a
}

// NewQuestion returns a question that belongs to no knowledge yet.
func NewQuestion(wording string, row int64) *Question {
	return &Question{Text: wording, Key: text.Key(wording), Row: row}
}

// AddQuestion gives a question its index. Its wording must be free.
func (k *Knowledge) AddQuestion(q *Question) *Question {
	q.Index = int32(len(k.Questions))
	k.Questions = append(k.Questions, q)
	k.word(q)
	return q
}

// word lets q be found under its text and key.
func (k *Knowledge) word(q *Question) {
	k.QuestionByKey[q.Key] = q
	k.questionByText[q.Text] = q
}

func (k *Knowledge) unword(q *Question) {
	delete(k.QuestionByKey, q.Key)
	delete(k.questionByText, q.Text)
	k.Reworded = append(k.Reworded, q)
	k.Unsaved.Questions.Add(q)
}

// Exactly returns the animal of this very name in any letter case, or nil.
func (k *Knowledge) Exactly(name string) *Animal { return k.AnimalByKey[text.Key(name)] }

// Question returns the question of this wording in any letter case, or nil.
func (k *Knowledge) Question(wording string) *Question {
	if q := k.questionByText[wording]; q != nil {
		return q
	}
	return k.QuestionByKey[text.Key(wording)]
}

// Value returns a copy that needs no lock.
func (a *Animal) Value() terms.Animal {
	value := terms.Animal{Name: a.Name, Games: a.Games, Guessed: a.Guessed, Confirmed: a.Confirmed, Popularity: a.Popularity}
	if a.Origin != nil {
		value.Teacher = a.Origin.Teacher
	}
	if a.Parent != nil {
		value.KindOf = a.Parent.Name
	}
	return value
}

// IsKindOf reports whether general is a itself, its parent, or further up.
func (a *Animal) IsKindOf(general *Animal) bool {
	for ; a != nil; a = a.Parent {
		if a == general {
			return true
		}
	}
	return false
}

// SetParent makes a a kind of parent, which may be nil and must not be a kind of a.
func (a *Animal) SetParent(parent *Animal) {
	if a.Parent != nil {
		a.Parent.Kinds = without(a.Parent.Kinds, a)
	}
	a.Parent = parent
	if parent != nil {
		parent.Kinds = append(parent.Kinds, a)
	}
}

func without[T comparable](list []T, item T) []T {
	switch i := slices.Index(list, item); {
	case i == 0: // Games expire oldest first, and by the thousand.
		clear(list[:1])
		return list[1:]
	case i > 0:
		return slices.Delete(list, i, i+1)
	}
	return list
}

// Value returns a copy that needs no lock.
func (q *Question) Value() terms.Question {
	return terms.Question{Text: q.Text, FalseYes: q.Estimate.falseYes, FalseNo: q.Estimate.falseNo, Doubt: q.Estimate.doubt, NotSure: q.NotSure}
}

// unconfirmed reports whether a has only its teacher's word for it.
func (a *Animal) unconfirmed() bool { return a.Origin != nil && a.Facts == 0 && a.Confirmed == 0 }

// Remeasure has the tree follow a change in whether a is unconfirmed.
func (a *Animal) Remeasure() {
	for _, leaf := range a.Leaves {
		if (leaf.Proven == 0) != a.unconfirmed() {
			leaf.measureUp()
		}
	}
}

// Stats describes the tree and the games played.
func (k *Knowledge) Stats() terms.Stats {
	return terms.Stats{
		Animals: len(k.AnimalByKey), Leaves: int(k.Root.Leaves), Questions: len(k.QuestionByKey),
		Depth: int(k.Root.Height), MeanDepth: float64(k.Root.depths) / float64(k.Root.Leaves),
		Games: k.Games, Won: k.Won, ShareWon: float64(k.Won) / float64(max(k.Games, 1)),
	}
}
