package guesser

import (
	"slices"

	"sshgames/kb/knowledge"
)

// redrawsALesson bounds the outdated animals that one lesson, or one step after an edit, redraws.
const redrawsALesson = 48

// Learn follows a lesson that the knowledge has just learnt.
func (m *Model) Learn(p *knowledge.Plan) {
	l := p.Lesson
	m.Grow()
	if l.NewAnimal && p.Naming == nil {
		m.Outdate(p.Split.At.Animals()...)
	}
	m.update(m.of(l.Rival))
	m.consult(m.of(l.Animal), asksALesson)
	m.update(m.of(l.Animal))
	m.redraw(redrawsALesson)
	const youngTree = 1000 // animals, among which one lesson bears on many
	if len(m.animals) <= youngTree {
		m.updateNext()
	}
	m.memo.noteChange(len(m.animals))
}

// update follows a change to what is known of a.
func (m *Model) update(a *profile) {
	m.consult(a, asksAnUpdate)
	m.draw(a)
	if a.needsNeighbours() && m.basisFor(a).outgrows(a.searched) {
		m.findNeighbours(a)
		m.draw(a)
	}
	m.Outdate(a.Kinds...)
}

// Outdate has animals redrawn soon.
func (m *Model) Outdate(animals ...*knowledge.Animal) {
	for _, known := range animals {
		if a := m.of(known); !a.queued {
			a.queued = true
			m.stale = append(m.stale, a)
		}
	}
}

// redraw brings up to so many outdated animals up to date, and reports whether more are left.
func (m *Model) redraw(limit int) bool {
	n := min(limit, len(m.stale))
	for _, a := range m.stale[:n] {
		a.queued = false
		m.draw(a)
	}
	m.stale = m.stale[n:]
	return len(m.stale) > 0
}

// Played follows a game whose answers have just become evidence on a.
func (m *Model) Played(a *knowledge.Animal) {
	m.update(m.of(a))
	m.memo.noteChange(len(m.animals))
}

// AfterGames does the share of the upkeep that falls to so many believed games.
func (m *Model) AfterGames(games int) {
	const redrawsAGame = 8
	m.redraw(games * redrawsAGame)
	m.updateNext()
}

// updateNext updates the animal whose turn it is. That is how all learn, in time, of a change
// in a question's reliability.
func (m *Model) updateNext() {
	m.turn = (m.turn + 1) % len(m.animals)
	if a := m.animals[m.turn]; !a.Removed {
		m.update(a)
	}
}

// AfterEdit must end each step of an edit.
func (m *Model) AfterEdit() { m.memo.forget() }

// Settle redraws a few outdated animals, and reports whether more are left.
func (m *Model) Settle() bool { return m.redraw(redrawsALesson) }

// Reconsider follows a change that may have made a like other animals than before.
func (m *Model) Reconsider(a *knowledge.Animal) {
	m.of(a).searched = basis{}
	m.update(m.of(a))
}

// DropAnimal follows the removal of an animal.
func (m *Model) DropAnimal(removed *knowledge.Animal) {
	a := m.of(removed)
	m.draw(a)
	for _, other := range m.animals {
		if slices.ContainsFunc(other.alike, neighbour{profile: a}.is) {
			other.searched = basis{} // so that its next update finds another neighbour
			m.Outdate(other.Animal)
		}
	}
	*a = profile{Animal: removed}
}

// DropQuestion empties a question's column, and returns the animals that were in it.
func (m *Model) DropQuestion(q *knowledge.Question) (animals []*knowledge.Animal) {
	c := m.questions[q.Index]
	for _, e := range c.entries {
		a := m.animals[e.animal]
		if s := a.slot(c); s != nil {
			m.set(s, 0, false)
		}
		animals = append(animals, a.Animal)
	}
	return animals
}
