package trust

import (
	"maps"

	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Judge counts finished games, as far as it believes them.
type Judge struct {
	k         *knowledge.Knowledge
	model     *guesser.Model
	suspicion map[terms.Identity]suspicion
	doubted   map[*knowledge.Animal]*knowledge.Game // the last game about each that was not believed
}

// NewJudge returns a judge who suspects nobody.
func NewJudge(k *knowledge.Knowledge, m *guesser.Model) *Judge {
	return &Judge{k, m, map[terms.Identity]suspicion{}, map[*knowledge.Animal]*knowledge.Game{}}
}

// Succeed takes over the suspicions of an earlier judge.
func (j *Judge) Succeed(earlier *Judge) { j.suspicion = earlier.suspicion }

// Record counts a game, and returns its animal if the answers became evidence.
func (j *Judge) Record(o terms.Outcome) *knowledge.Animal {
	k := j.k
	k.CountOutcome(o)
	a := k.Find(o.Animal)
	if a == nil {
		return nil
	}
	g := &knowledge.Game{At: o.At.Unix(), Owner: o.Owner, Won: o.Won}
	if given, believed := j.believeGame(a, k.Replies(o.Answers), o.Owner, o.Won); believed {
		g.Animal, g.Answers, g.Confirms = a, given, a.ConfirmedBy(o.Owner)
		k.CountGame(g, +1)
		j.model.Played(a)
	}
	if o.Owner != (terms.Owner{}) && !o.At.IsZero() {
		k.Keep(g)
	}
	return g.Animal
}

// Believes reports whether a player's answers about a would count in full.
func (j *Judge) Believes(a *knowledge.Animal, given knowledge.Replies, player terms.Owner) bool {
	return j.suspicion[player.Identity()].honesty(j.model.LieRatio(a, given)) >= believed
}

// Merge holds against one ID what was held against another.
func (j *Judge) Merge(from, into string) {
	s := j.suspicion[terms.Identity{ID: from}]
	delete(j.suspicion, terms.Identity{ID: from})
	j.suspicion[terms.Identity{ID: into}] += s
	for _, g := range j.doubted {
		if g.Owner.ID == from {
			g.Owner.ID = into
		}
	}
}

// Forget erases an ID.
func (j *Judge) Forget(id string) {
	delete(j.suspicion, terms.Identity{ID: id})
	maps.DeleteFunc(j.doubted, func(_ *knowledge.Animal, g *knowledge.Game) bool { return g.Owner.ID == id })
}
