package kb

import (
	"context"
	"net/netip"
	"slices"
	"time"
)

// A Culprit picks lessons and games to undo: those that match all the fields that
// are set. The zero Culprit picks none.
type Culprit struct {
	TeacherID string
	// Addresses finds only what is younger than [OwnersKept].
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

func (c Culprit) taught(l *lesson) bool { return c.did(l.teacher.ID, l.address, l.at) }

func (c Culprit) played(g *game) bool { return c.did(g.owner.ID, g.owner.Address, g.at) }

// An Undoing is what undoing a culprit comes to.
type Undoing struct {
	Lessons int
	Games   int      // whose answers and counts are taken back
	Animals []string // that go
	Shared  []string // animals that stay, because others taught about them too
	Needed  []string // questions that stay, because others' animals or lessons need them
}

// PreviewUndo returns what [Base.Undo] would do now, and changes nothing.
func (b *Base) PreviewUndo(c Culprit) (Undoing, error) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	u, err := b.k.planUndo(c)
	return u.Undoing, err
}

// Undo takes back a culprit's lessons, with the animals and questions that they
// brought, and their games of the last [OwnersKept]. What others taught stays.
func (b *Base) Undo(ctx context.Context, c Culprit) (Undoing, error) {
	var u undo
	err := b.editInSteps(ctx, func(step func(func(*knowledge))) (err error) {
		step(func(k *knowledge) { u, err = k.planUndo(c) })
		if err == nil {
			u.apply(step)
		}
		return err
	})
	return u.Undoing, err
}

type undo struct {
	Undoing
	removal *removal
	heirs   []*lesson // others' lessons, which now count as having brought their animals
	games   []*game
}

func (k *knowledge) planUndo(c Culprit) (u undo, err error) {
	var brought []*animal
	theirs := map[*animal]bool{}
	for _, l := range k.lessons {
		switch {
		case c.taught(l):
			u.Lessons++
			if l == l.animal.origin {
				brought, theirs[l.animal] = append(brought, l.animal), true
			}
		case theirs[l.animal]:
			delete(theirs, l.animal)
			u.heirs, u.Shared = append(u.heirs, l), append(u.Shared, l.animal.name)
		}
	}
	brought = slices.DeleteFunc(brought, func(a *animal) bool { return !theirs[a] })
	if u.removal, err = k.planRemoval(brought, c.taught); err != nil {
		return undo{}, err
	}
	for _, a := range brought {
		u.Animals = append(u.Animals, a.name)
	}
	for _, q := range u.removal.needed {
		u.Needed = append(u.Needed, q.text)
	}
	for _, g := range k.recent {
		if c.played(g) {
			u.games = append(u.games, g)
		}
	}
	u.Games = len(u.games)
	return u, nil
}

func (u undo) apply(step func(func(*knowledge))) {
	const gamesAStep = 64
	for games := range slices.Chunk(u.games, gamesAStep) {
		step(func(k *knowledge) {
			for _, g := range games {
				k.takeBack(g)
			}
		})
	}
	u.removal.apply(step)
	step(func(k *knowledge) {
		k.recent = slices.DeleteFunc(k.recent, func(g *game) bool { return g.removed })
		for _, l := range u.heirs {
			k.reviseLesson(l, func() { l.newAnimal = true })
			k.outdate(l.animal)
		}
	})
}

func (k *knowledge) takeBack(g *game) {
	addGames(&k.games, &k.won, -1, -count(g.won))
	if g.animal != nil && !g.animal.removed {
		k.countGame(g, -1)
		k.outdate(g.animal)
		k.outdate(g.animal.kinds...)
	}
	k.forgetGame(g)
}
