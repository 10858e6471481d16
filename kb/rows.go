package kb

import (
	"encoding/binary"
	"errors"
	"iter"
	"net/netip"
)

// rows are what one commit writes. They are copies, and need no lock.
type rows struct {
	animals   changes[animalRow]
	questions changes[questionRow]
	names     changes[nameRow]
	nodes     changes[nodeRow]
	lessons   changes[lessonRow]
	evidence  changes[evidenceRow]
	games     changes[gameRow]
	retired   changes[retiredRow]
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
		Question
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
		spelling                        spellings
		teacher                         Teacher
		address                         string
		yes, newAnimal, newQuestion     bool
	}
	evidenceRow struct {
		animal, question int64
		counts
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

func (a *animal) rowOrNone() int64 {
	if a == nil {
		return 0
	}
	return a.row
}

func (k *knowledge) animalRow(a *animal) animalRow {
	row := animalRow{a.row, a.parent.rowOrNone(), a.name, a.popularity, a.games, a.guessed, a.confirmed, packed{}}
	for i := range a.tallies {
		if t := &a.tallies[i]; t.fact != NoFact {
			row.facts = row.facts.with(k.questions[t.question].row, uint8(t.fact))
		}
	}
	return row
}

func (q *question) value() Question {
	return Question{q.text, q.estimate.falseYes, q.estimate.falseNo, q.estimate.doubt, q.notSure}
}

func (n *node) nodeRow() nodeRow {
	if n.isLeaf() {
		return nodeRow{id: n.row, text: n.animal.row, spelling: n.spelling}
	}
	return nodeRow{n.row, n.question.row, n.yes.row, n.no.row, n.spelling}
}

func (l *lesson) lessonRow() lessonRow {
	return lessonRow{
		l.row, l.animal.row, l.rival.rowOrNone(), l.question.row, l.at,
		l.spelling, l.teacher, addressText(l.address), l.yes, l.newAnimal, l.newQuestion,
	}
}

func (k *knowledge) gameRow(g *game) gameRow {
	row := gameRow{g.row, g.at, g.animal.rowOrNone(), g.owner.ID, addressText(g.owner.Address), g.owner.Guest, g.won, g.confirms, packed{}}
	for _, r := range g.answers {
		row.answers = row.answers.with(k.questions[r.question].row, uint8(r.Reply))
	}
	return row
}

// rowsOf returns the present rows of what u notes.
func (k *knowledge) rowsOf(u unsaved) *rows {
	r := &rows{totals: totalsRow{k.games, k.won, k.lastRow}}
	for a := range u.animals {
		r.animals.add(k.animalRow(a), a.removed)
	}
	for q := range u.questions {
		r.questions.add(questionRow{q.row, q.value()}, q.removed)
	}
	for other := range u.names {
		r.names.add(nameRow{other.name, other.animal.row}, other.removed)
	}
	for row, n := range u.nodes {
		if n == nil {
			r.nodes.add(nodeRow{id: row}, true)
		} else {
			r.nodes.add(n.nodeRow(), false)
		}
	}
	for l := range u.lessons {
		r.lessons.add(l.lessonRow(), l.removed)
	}
	for p := range u.tallies {
		c := p.animal.tally(p.question.index).counts
		r.evidence.add(evidenceRow{p.animal.row, p.question.row, c}, c == counts{})
	}
	for digest := range u.retired {
		r.retired.add(k.retiredRow(digest), false)
	}
	for g := range u.games {
		r.games.add(k.gameRow(g), g.removed)
	}
	return r
}

// addRows adds what a lesson changes in the file.
func (p *plan) addRows(r *rows) {
	l, s := p.lesson, p.split
	r.totals.lastID = p.lastRow
	r.lessons.add(l.lessonRow(), false)
	if l.newQuestion {
		r.questions.add(questionRow{l.question.row, l.question.value()}, false)
	}
	if !l.newAnimal {
		return
	}
	r.animals.add(animalRow{id: l.animal.row, kindOf: p.parent.rowOrNone(), name: l.animal.name, facts: packed{}}, false)
	fork := nodeRow{id: s.at.row, text: s.question.row, yes: s.animalRow, no: s.movedRow}
	if !s.yes {
		fork.yes, fork.no = fork.no, fork.yes
	}
	moved := s.at.nodeRow()
	moved.id = s.movedRow
	r.nodes.put = append(r.nodes.put, fork, moved, nodeRow{id: s.animalRow, text: l.animal.row})
}
