package dbfile

import (
	"encoding/binary"
	"encoding/json"
	"errors"
	"iter"
	"net/netip"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// Rows are what one commit writes. They are copies, and need no lock.
type Rows struct {
	animals   changes[animalRow]
	questions changes[questionRow]
	names     changes[nameRow]
	nodes     changes[nodeRow]
	lessons   changes[lessonRow]
	evidence  changes[evidenceRow]
	games     changes[gameRow]
	retired   changes[retiredRow]
	removals  changes[removalRow]
	totals    totalsRow
}

// changes are the rows of one table to delete, and then those to insert or replace.
type changes[R any] struct{ gone, put []R }

func (c *changes[R]) add(row R, gone bool) {
	if gone {
		c.gone = append(c.gone, row)
	} else {
		c.put = append(c.put, row)
	}
}

type (
	animalRow struct {
		id, kindOf                            int64
		name                                  string
		popularity, games, guessed, confirmed int
		facts                                 packed
	}
	questionRow struct {
		id int64
		terms.Question
	}
	nameRow struct {
		name   string
		animal int64
	}
	nodeRow struct {
		id, text, yes, no int64
		spelling          string
	}
	lessonRow struct {
		id, animal, rival, question, at int64
		spelling                        knowledge.Spellings
		teacher                         terms.Teacher
		address                         string
		yes, newAnimal, newQuestion     bool
	}
	evidenceRow struct {
		animal, question int64
		knowledge.Counts
	}
	gameRow struct {
		id, at, animal       int64
		owner, address       string
		guest, won, confirms bool
		answers              packed
	}
	retiredRow struct {
		digest           string
		animal, question int64
	}
	removalRow struct {
		id     int64
		record string
	}
	totalsRow struct {
		games, won int
		lastID     int64
	}
)

// packed is a list of questions' rows, each with a number below 8: a fact or a reply.
type packed []byte

func (p packed) with(question int64, value uint8) packed {
	return binary.AppendUvarint(p, uint64(question)<<3|uint64(value))
}

// all yields the question 0, which no row has, for bytes that are cut short.
func (p packed) all() iter.Seq2[int64, uint8] {
	return func(yield func(int64, uint8) bool) {
		for len(p) > 0 {
			item, size := binary.Uvarint(p)
			if !yield(int64(item>>3), uint8(item&7)) || size <= 0 {
				return
			}
			p = p[size:]
		}
	}
}

func addressText(addr netip.Addr) string {
	if !addr.IsValid() {
		return ""
	}
	return addr.String()
}

func parseAddress(s string) (addr netip.Addr, err error) {
	if addr.UnmarshalText([]byte(s)) != nil {
		return addr, errors.New("an address cannot be read")
	}
	return addr, nil
}

func rowOrNone(a *knowledge.Animal) int64 {
	if a == nil {
		return 0
	}
	return a.Row
}

func animalRowOf(k *knowledge.Knowledge, a *knowledge.Animal) animalRow {
	row := animalRow{a.Row, rowOrNone(a.Parent), a.Name, a.Popularity, a.Games, a.Guessed, a.Confirmed, packed{}}
	for i := range a.Tallies {
		if t := &a.Tallies[i]; t.Fact != terms.NoFact {
			row.facts = row.facts.with(k.Questions[t.Question].Row, uint8(t.Fact))
		}
	}
	return row
}

func removalRowOf(r *knowledge.Removal) removalRow {
	record, _ := json.Marshal(r.Removal) // It holds nothing that JSON refuses.
	return removalRow{r.Row, string(record)}
}

func nodeRowOf(n *knowledge.Node) nodeRow {
	if n.IsLeaf() {
		return nodeRow{id: n.Row, text: n.Animal.Row, spelling: n.Spelling}
	}
	return nodeRow{n.Row, n.Question.Row, n.Yes.Row, n.No.Row, n.Spelling}
}

func lessonRowOf(l *knowledge.Lesson) lessonRow {
	return lessonRow{
		l.Row, l.Animal.Row, rowOrNone(l.Rival), l.Question.Row, l.At,
		l.Spelling, l.Teacher, addressText(l.Address), l.Yes, l.NewAnimal, l.NewQuestion,
	}
}

func gameRowOf(k *knowledge.Knowledge, g *knowledge.Game) gameRow {
	row := gameRow{g.Row, g.At, rowOrNone(g.Animal), g.Owner.ID, addressText(g.Owner.Address), g.Owner.Guest, g.Won, g.Confirms, packed{}}
	for _, r := range g.Answers {
		row.answers = row.answers.with(k.Questions[r.Question].Row, uint8(r.Reply))
	}
	return row
}

// RowsOf returns the present rows of what u notes.
func RowsOf(k *knowledge.Knowledge, u knowledge.Unsaved) *Rows {
	r := &Rows{totals: totalsRow{k.Games, k.Won, k.LastRow}}
	for a := range u.Animals {
		r.animals.add(animalRowOf(k, a), a.Removed)
	}
	for q := range u.Questions {
		r.questions.add(questionRow{q.Row, q.Value()}, q.Removed)
	}
	for other := range u.Names {
		r.names.add(nameRow{other.Name, other.Animal.Row}, other.Removed)
	}
	for row, n := range u.Nodes {
		if n == nil {
			r.nodes.add(nodeRow{id: row}, true)
		} else {
			r.nodes.add(nodeRowOf(n), false)
		}
	}
	for l := range u.Lessons {
		r.lessons.add(lessonRowOf(l), l.Removed)
	}
	for p := range u.Tallies {
		c := p.Animal.Tally(p.Question.Index).Counts
		r.evidence.add(evidenceRow{p.Animal.Row, p.Question.Row, c}, c == knowledge.Counts{})
	}
	for digest := range u.Retired {
		r.retired.add(retiredRowOf(k, digest), false)
	}
	for removal := range u.Removals {
		r.removals.add(removalRowOf(removal), removal.Dropped)
	}
	for g := range u.Games {
		r.games.add(gameRowOf(k, g), g.Removed)
	}
	return r
}

// AddLesson adds what a lesson changes in the file.
func (r *Rows) AddLesson(p *knowledge.Plan) {
	l, s := p.Lesson, p.Split
	r.totals.lastID = p.LastRow
	r.lessons.add(lessonRowOf(l), false)
	if l.NewQuestion {
		r.questions.add(questionRow{l.Question.Row, l.Question.Value()}, false)
	}
	if q := p.Naming; q != nil {
		r.questions.add(questionRow{q.Row, q.Value()}, false)
	}
	if !l.NewAnimal {
		return
	}
	r.animals.add(animalRow{id: l.Animal.Row, kindOf: rowOrNone(p.Parent), name: l.Animal.Name, facts: packed{}}, false)
	fork := nodeRow{id: s.At.Row, text: s.Question.Row, yes: s.AnimalRow, no: s.MovedRow}
	if !s.Yes {
		fork.yes, fork.no = fork.no, fork.yes
	}
	moved := nodeRowOf(s.At)
	moved.id = s.MovedRow
	r.nodes.put = append(r.nodes.put, fork, moved, nodeRow{id: s.AnimalRow, text: l.Animal.Row})
}

func retiredRowOf(k *knowledge.Knowledge, digest string) retiredRow {
	s := k.Retired[digest]
	if s.Question != nil {
		return retiredRow{digest: digest, question: s.Question.Row}
	}
	return retiredRow{digest: digest, animal: rowOrNone(s.Animal)}
}
