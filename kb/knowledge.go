package kb

import (
	"slices"

	"sshgames/internal/text"
)

// knowledge is all that is held in memory. It does no locking and no I/O.
//
// Animals and questions keep their index for as long as the file is open. One that
// is removed stays in its slice, marked.
type knowledge struct {
	root     *node
	depthSum int

	animals       []*animal
	questions     []*question
	animalByKey   map[string]*animal // by text.Key
	questionByKey map[string]*question
	names         nameIndex
	meanings      meanings
	// These find parts of keys. They are nil until the knowledge goes live.
	animalGrams, questionGrams *gramIndex
	// questionByText spares the usual spelling of a question the making of its key.
	questionByText map[string]*question

	lessons    []*lesson            // the oldest first
	taught     map[string][]*animal // by the teacher's ID
	recent     []*game              // the oldest first
	retired    map[string]successor // by digest
	games, won int

	// lastRow numbers the rows of nodes, animals, questions and lessons. A number
	// is never used twice, since old games may still mention it.
	lastRow, lastGameRow int64
	unsaved              unsaved

	crowd     dissent // over all questions
	suspicion map[identity]suspicion
	model     model
	memo      memo
}

type animal struct {
	index   int32
	row     int64
	name    string
	key     string
	removed bool

	otherNames                []*otherName
	popularity                int
	games, guessed, confirmed int
	parent                    *animal // of which it is a kind
	kinds                     []*animal
	origin                    *lesson // that brought it, if any
	relearnt                  int     // lessons on it since then

	leaves  []*node
	tallies []tally // sorted by question
	facts   int     // tallies that have one
	settled int     // tallies that are
	heard   int64   // answers in the tallies
	doubted *game   // the last game about it that was not believed

	profile
}

type question struct {
	index   int32
	row     int64
	text    string
	key     string
	removed bool

	forks          []*node
	lessons        int // that use it
	tallies, facts int // animals that have one for it

	reliability
	column
}

func newKnowledge() *knowledge {
	return &knowledge{
		animalByKey: map[string]*animal{}, questionByKey: map[string]*question{}, names: newNameIndex(),
		questionByText: map[string]*question{},
		taught:         map[string][]*animal{}, suspicion: map[identity]suspicion{},
		retired: map[string]successor{}, lastRow: rootRow,
	}
}

func (k *knowledge) nextRow() int64 {
	k.lastRow++
	return k.lastRow
}

func newAnimal(name string, row int64) *animal {
	return &animal{name: name, key: text.Key(name), row: row}
}

func (k *knowledge) addAnimal(a *animal) *animal {
	a.index = int32(len(k.animals))
	k.animals = append(k.animals, a)
	k.name(a)
	k.model.priors = append(k.model.priors, prior{})
	return a
}

// name lets a be found under its name and key.
func (k *knowledge) name(a *animal) {
	k.animalByKey[a.key] = a
	k.names.add(a)
	k.animalGrams.add(a.index, a.key)
}

func newQuestion(wording string, row int64) *question {
	return &question{text: wording, key: text.Key(wording), row: row}
}

func (k *knowledge) addQuestion(q *question) *question {
	q.index = int32(len(k.questions))
	k.questions, k.model.means = append(k.questions, q), append(k.model.means, q.mean())
	k.word(q)
	return q
}

// word lets q be found under its text and key.
func (k *knowledge) word(q *question) {
	k.questionByKey[q.key] = q
	k.questionByText[q.text] = q
	k.questionGrams.add(q.index, q.key)
	k.meanings.note(q)
}

func (k *knowledge) unword(q *question) {
	delete(k.questionByKey, q.key)
	delete(k.questionByText, q.text)
}

// exactly returns the animal of this very name in any letter case, or nil.
func (k *knowledge) exactly(name string) *animal { return k.animalByKey[text.Key(name)] }

// question returns the question of this wording in any letter case, or nil.
func (k *knowledge) question(wording string) *question {
	if q := k.questionByText[wording]; q != nil {
		return q
	}
	return k.questionByKey[text.Key(wording)]
}

func (a *animal) value() Animal {
	value := Animal{Name: a.name, Games: a.games, Guessed: a.guessed, Confirmed: a.confirmed, Popularity: a.popularity}
	if a.origin != nil {
		value.Teacher = a.origin.teacher
	}
	if a.parent != nil {
		value.KindOf = a.parent.name
	}
	return value
}

// isKindOf reports whether general is a itself, its parent, or further up.
func (a *animal) isKindOf(general *animal) bool {
	for ; a != nil; a = a.parent {
		if a == general {
			return true
		}
	}
	return false
}

// setParent makes a a kind of parent, which may be nil and must not be a kind of a.
func (a *animal) setParent(parent *animal) {
	if a.parent != nil {
		a.parent.kinds = without(a.parent.kinds, a)
	}
	a.parent = parent
	if parent != nil {
		parent.kinds = append(parent.kinds, a)
	}
}

func without[T comparable](list []T, item T) []T {
	if i := slices.Index(list, item); i >= 0 {
		return slices.Delete(list, i, i+1)
	}
	return list
}

// replies is a game's answers to known questions, in the order given.
type replies []reply

type reply struct {
	question int32
	Reply
}

// replies passes over unknown questions. A later answer replaces an earlier one.
func (k *knowledge) replies(answers []Answer) replies {
	given := make(replies, 0, len(answers)+1)
	for _, a := range answers {
		if q := k.question(a.Question); q != nil && a.Reply.answers() {
			given = given.with(q, a.Reply)
		}
	}
	return given
}

func (given replies) with(q *question, r Reply) replies {
	if i := given.find(q.index); i >= 0 {
		given[i].Reply = r
		return given
	}
	return append(given, reply{q.index, r})
}

func (given replies) find(question int32) int {
	return slices.IndexFunc(given, func(r reply) bool { return r.question == question })
}

func (given replies) to(q *question) (Reply, bool) {
	if i := given.find(q.index); i >= 0 {
		return given[i].Reply, true
	}
	return NotSure, false
}
