package knowledge

import (
	"net/netip"
	"time"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// Credit sums up those of a teacher's animals that were taught since a time.
func Credit(animals []*Animal, since time.Time) (c terms.Credit) {
	for _, a := range animals {
		if a.Origin.time().Before(since) {
			continue
		}
		if c.Animals == 0 {
			c.Teacher = a.Origin.Teacher
		}
		c.Animals++
		c.Guessed += a.Guessed
	}
	return c
}

// SetTeacher gives the lessons and recent games of an ID to a teacher. Lessons that are
// to's already get its name too.
func (k *Knowledge) SetTeacher(id string, to terms.Teacher) {
	for _, l := range k.Lessons {
		if (l.Teacher.ID == id || l.Teacher.ID == to.ID) && l.Teacher != to {
			k.ReviseLesson(l, func() { l.Teacher = to })
		}
	}
	k.recreditRemovals(id, to)
	if id != to.ID {
		k.changeOwner(id, func(o *terms.Owner) { o.ID = to.ID })
	}
}

// ForgetTeacher takes an ID and its addresses out of all lessons and recent games.
func (k *Knowledge) ForgetTeacher(id, shownAs string) {
	for _, l := range k.Lessons {
		if l.Teacher.ID == id {
			k.ReviseLesson(l, func() { l.Teacher, l.Address = terms.Teacher{Name: text.Clean(shownAs)}, netip.Addr{} })
		}
	}
	k.recreditRemovals(id, terms.Teacher{Name: text.Clean(shownAs)})
	k.changeOwner(id, func(o *terms.Owner) { *o = terms.Owner{} })
}

func (k *Knowledge) changeOwner(id string, change func(*terms.Owner)) {
	for _, g := range k.Recent {
		if g.Owner.ID == id {
			change(&g.Owner)
			k.Unsaved.Games.Add(g)
		}
	}
}
