package knowledge

import (
	"cmp"
	"net/netip"
	"slices"
	"time"

	"sshgames/kb/terms"
)

// maxRecent bounds the games that keep their owner. The oldest lose theirs first.
const maxRecent = 100_000

// A Game is a finished game as it was counted.
type Game struct {
	Row      int64
	At       int64 // Unix seconds
	Owner    terms.Owner
	Animal   *Animal // nil if the game was not believed
	Answers  Replies
	Won      bool
	Confirms bool
	Removed  bool
}

// ConfirmedBy reports whether a game by this player shows that somebody other than
// a's teacher thinks of it.
func (a *Animal) ConfirmedBy(player terms.Owner) bool {
	if a.Origin == nil || player == (terms.Owner{}) {
		return a.Games > 0
	}
	teacher := terms.Owner{ID: a.Origin.Teacher.ID, Guest: player.Guest, Address: a.Origin.Address}
	return player.ID != teacher.ID && player.Identity() != teacher.Identity()
}

// CountGame adds a believed game to its animal, or with a sign of -1 takes it back.
func (k *Knowledge) CountGame(g *Game, sign int) {
	a := g.Animal
	AddGames(&a.Games, &a.Guessed, sign, sign*terms.OneIf(g.Won))
	a.Confirmed = min(Plus(a.Confirmed, sign*terms.OneIf(g.Confirms)), a.Games)
	k.Unsaved.Animals.Add(a)
	for _, r := range g.Answers {
		switch q := k.Questions[r.Question]; {
		case q.Removed:
		case r.Reply == terms.NotSure:
			q.NotSure = Plus(q.NotSure, sign)
			k.Unsaved.Questions.Add(q)
		default:
			k.AddCounts(a, q, CountsOf(r.Reply, int32(sign)))
		}
	}
}

// Keep remembers a game, so that it can be undone. It gets the next row, unless it has one.
func (k *Knowledge) Keep(g *Game) {
	g.Row = cmp.Or(g.Row, k.LastGameRow+1)
	k.Recent, k.LastGameRow = append(k.Recent, g), g.Row
	k.Unsaved.Games.Add(g)
	if g.Animal != nil {
		g.Animal.Recent = append(g.Animal.Recent, g)
	}
	if len(k.Recent) > maxRecent {
		k.ForgetGame(k.Recent[0])
		k.Recent[0], k.Recent = nil, k.Recent[1:]
	}
}

// ForgetGame drops a game's record, and not its counts. The caller takes it out of recent.
func (k *Knowledge) ForgetGame(g *Game) {
	g.Removed = true
	k.Unsaved.Games.Add(g)
	if g.Animal != nil {
		g.Animal.Recent = without(g.Animal.Recent, g)
	}
}

// ForgetOwners drops the owners, addresses and removals that have been kept long enough.
func (k *Knowledge) ForgetOwners(now time.Time) {
	k.expireRemovals(now)
	cutoff := now.Add(-terms.OwnersKept).Unix()
	k.Recent = slices.DeleteFunc(k.Recent, func(g *Game) bool {
		if g.At < cutoff {
			k.ForgetGame(g)
		}
		return g.Removed
	})
	for _, l := range k.Lessons {
		if l.Address.IsValid() && l.At < cutoff {
			l.Address = netip.Addr{}
			k.Unsaved.Lessons.Add(l)
		}
	}
}

func (k *Knowledge) recentGame(g *Game) terms.RecentGame {
	value := terms.RecentGame{At: time.Unix(g.At, 0).UTC(), Owner: g.Owner, Won: g.Won}
	if g.Animal == nil || g.Animal.Removed {
		return value
	}
	value.Animal, value.Confirms = g.Animal.Name, g.Confirms
	for _, r := range g.Answers {
		if q := k.Questions[r.Question]; !q.Removed {
			value.Answers = append(value.Answers, terms.Answer{Question: q.Text, Reply: r.Reply})
		}
	}
	return value
}

// CountOutcome adds a game to the totals.
func (k *Knowledge) CountOutcome(o terms.Outcome) {
	AddGames(&k.Games, &k.Won, terms.OneIf(!o.LossRecorded), terms.OneIf(o.Won))
	k.Unsaved.Outcomes = k.Unsaved.Outcomes.Plus(Outcomes{terms.OneIf(!o.LossRecorded), terms.OneIf(o.LossRecorded)})
}
