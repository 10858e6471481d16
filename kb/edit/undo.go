package edit

import (
	"net/netip"
	"slices"
	"time"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Culprit picks lessons and games to undo: those that match all the fields that
// are set. The zero Culprit picks none.
type Culprit struct {
	TeacherID string
	// Addresses finds only what is younger than [terms.OwnersKept].
	Addresses    netip.Prefix
	Since, Until time.Time
}

func (c Culprit) did(id string, address netip.Addr, at int64) bool {
	return c != Culprit{} &&
		(c.TeacherID == "" || c.TeacherID == id) &&
		(!c.Addresses.IsValid() || c.Addresses.Contains(address)) &&
		(c.Since.IsZero() || at >= c.Since.Unix()) &&
		(c.Until.IsZero() || at <= c.Until.Unix())
}

func (c Culprit) taught(l *knowledge.Lesson) bool { return c.did(l.Teacher.ID, l.Address, l.At) }

func (c Culprit) played(g *knowledge.Game) bool { return c.did(g.Owner.ID, g.Owner.Address, g.At) }

// Wished reports whether a wish is the culprit's.
func (c Culprit) Wished(w terms.Wish) bool { return c.did(w.ID, w.Address, w.At.Unix()) }

// An Undoing is what undoing a culprit comes to.
type Undoing struct {
	Lessons int
	Games   int      // whose answers and counts are taken back
	Wishes  int      // that are withdrawn
	Animals []string // that go
	Shared  []string // animals that stay, because others taught about them too
	Needed  []string // questions that stay, because others' animals or lessons need them
}

// PreviewUndo returns what [Editor.Undo] would do, and changes nothing.
func (e Editor) PreviewUndo(c Culprit) (Undoing, error) {
	u, err := e.planUndo(c)
	return u.Undoing, err
}

type undo struct {
	Undoing
	removal *removal
	heirs   []*knowledge.Lesson // others' lessons, which now count as having brought their animals
	games   []*knowledge.Game
}

func (e Editor) planUndo(c Culprit) (u undo, err error) {
	var brought []*knowledge.Animal
	theirs := map[*knowledge.Animal]bool{}
	for _, l := range e.Lessons {
		switch {
		case c.taught(l):
			u.Lessons++
			if l == l.Animal.Origin {
				brought, theirs[l.Animal] = append(brought, l.Animal), true
			}
		case theirs[l.Animal]:
			delete(theirs, l.Animal)
			u.heirs, u.Shared = append(u.heirs, l), append(u.Shared, l.Animal.Name)
		}
	}
	brought = slices.DeleteFunc(brought, func(a *knowledge.Animal) bool { return !theirs[a] })
	if u.removal, err = e.planRemoval(brought, c.taught); err != nil {
		return undo{}, err
	}
	for _, a := range brought {
		u.Animals = append(u.Animals, a.Name)
	}
	for _, q := range u.removal.needed {
		u.Needed = append(u.Needed, q.Text)
	}
	for _, g := range e.Recent {
		if c.played(g) {
			u.games = append(u.games, g)
		}
	}
	u.Games = len(u.games)
	return u, nil
}

// Undo takes back what a culprit did. It works only inside step, and each step leaves
// the knowledge fit for games.
func (e Editor) Undo(c Culprit, step func(func())) (_ Undoing, err error) {
	var u undo
	if step(func() { u, err = e.planUndo(c) }); err != nil {
		return Undoing{}, err
	}
	const gamesAStep = 64
	for games := range slices.Chunk(u.games, gamesAStep) {
		step(func() {
			for _, g := range games {
				e.takeBack(g)
			}
		})
	}
	e.remove(u.removal, step)
	step(func() {
		e.Recent = slices.DeleteFunc(e.Recent, func(g *knowledge.Game) bool { return g.Removed })
		for _, l := range u.heirs {
			e.ReviseLesson(l, func() { l.NewAnimal = true })
			e.Model.Outdate(l.Animal)
		}
		e.Measure()
	})
	return u.Undoing, nil
}

func (e Editor) takeBack(g *knowledge.Game) {
	knowledge.AddGames(&e.Games, &e.Won, -1, -terms.OneIf(g.Won))
	if g.Animal != nil && !g.Animal.Removed {
		e.CountGame(g, -1)
		e.Model.Outdate(g.Animal)
		e.Model.Outdate(g.Animal.Kinds...)
		for _, answer := range g.Answers {
			e.discardIfUnused(e.Questions[answer.Question])
		}
	}
	e.ForgetGame(g)
}
