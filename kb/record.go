package kb

import (
	"net/netip"
	"slices"
	"sync"
	"time"
)

const (
	// OwnersKept is how long a game keeps its owner and a lesson its address, so
	// that [Base.Undo] can find them.
	OwnersKept = 7 * 24 * time.Hour
	// maxRecent bounds the games that keep their owner. The oldest lose theirs first.
	maxRecent = 100_000
	// redrawsAGame is how many outdated animals each game brings up to date.
	redrawsAGame = 8
)

// A game is a finished game as it was counted.
type game struct {
	row      int64
	at       int64 // Unix seconds
	owner    Owner
	animal   *animal // nil if the game was not believed
	answers  replies
	won      bool
	confirms bool
	removed  bool
}

// Record counts a finished game, and adds its answers to its animal's evidence. A
// game that contradicts nearly all that is known of the animal counts for little
// or nothing. Unknown animals and questions are passed over.
//
// Every game sees the counts at once, and the file gets them about a second later.
// On a large tree, only the choice of a game's first eight questions may lag: by one
// believed game or lesson for every 32 animals at most.
func (b *Base) Record(o Outcome) {
	b.finished.add(o)
	b.finished.counting.Lock()
	defer b.finished.counting.Unlock()
	outcomes := b.finished.take()
	if len(outcomes) == 0 {
		return // The caller before this one has counted it.
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.record(outcomes)
}

// A gameQueue lets games that end together share one turn of the write lock. Each turn
// stops all readers, and then waits for them to be scheduled again, so on a busy server
// a turn for each game would fall ever further behind.
type gameQueue struct {
	counting sync.Mutex // held from take until those games are counted

	mu      sync.Mutex
	waiting []Outcome
}

func (q *gameQueue) add(o Outcome) {
	q.mu.Lock()
	defer q.mu.Unlock()
	q.waiting = append(q.waiting, o)
}

func (q *gameQueue) take() []Outcome {
	q.mu.Lock()
	defer q.mu.Unlock()
	taken := q.waiting
	q.waiting = nil
	return taken
}

// RecordLoss counts a game whose guesses have run out, before it is known whether
// the player will stay to name the animal. If they do, or go back and let the
// server win, its [Outcome] must have LossRecorded set.
func (b *Base) RecordLoss() { b.Record(Outcome{}) }

// record needs mu held.
func (b *Base) record(outcomes []Outcome) {
	if b.rewriting {
		b.meanwhile = append(b.meanwhile, outcomes...)
	}
	believed := 0
	for _, o := range outcomes {
		believed += count(b.k.record(o))
	}
	if believed > 0 {
		b.k.catchUp(believed * redrawsAGame)
	}
	b.saveSoon()
}

// record reports whether the game counted as evidence.
func (k *knowledge) record(o Outcome) bool {
	addGames(&k.games, &k.won, count(!o.LossRecorded), count(o.Won))
	k.unsaved.outcomes = k.unsaved.outcomes.plus(outcomes{count(!o.LossRecorded), count(o.LossRecorded)})
	a := k.find(o.Animal)
	if a == nil {
		return false
	}
	g := &game{at: o.At.Unix(), owner: o.Owner, won: o.Won}
	if given, believed := k.believeGame(a, k.replies(o.Answers), o.Owner, o.Won); believed {
		g.animal, g.answers, g.confirms = a, given, a.confirmedBy(o.Owner)
		k.countGame(g, +1)
		k.update(a)
		k.memo.noteChange(len(k.animals))
	}
	if o.Owner != (Owner{}) && !o.At.IsZero() {
		k.keep(g)
	}
	return g.animal != nil
}

// confirmedBy reports whether a game by this player shows that somebody other than
// a's teacher thinks of it.
func (a *animal) confirmedBy(player Owner) bool {
	if a.origin == nil || player == (Owner{}) {
		return a.games > 0
	}
	teacher := Owner{ID: a.origin.teacher.ID, Guest: player.Guest, Address: a.origin.address}
	return player.ID != teacher.ID && player.identity() != teacher.identity()
}

// countGame adds a believed game to its animal, or with a sign of -1 takes it back.
func (k *knowledge) countGame(g *game, sign int) {
	a := g.animal
	addGames(&a.games, &a.guessed, sign, sign*count(g.won))
	a.confirmed = min(plus(a.confirmed, sign*count(g.confirms)), a.games)
	k.unsaved.animals.add(a)
	for _, r := range g.answers {
		switch q := k.questions[r.question]; {
		case q.removed:
		case r.Reply == NotSure:
			q.notSure = plus(q.notSure, sign)
			k.unsaved.questions.add(q)
		default:
			k.addCounts(a, q, countsOf(r.Reply, int32(sign)))
		}
	}
}

func (k *knowledge) keep(g *game) {
	k.lastGameRow++
	g.row = k.lastGameRow
	k.recent = append(k.recent, g)
	k.unsaved.games.add(g)
	if len(k.recent) > maxRecent {
		k.forgetGame(k.recent[0])
		k.recent[0], k.recent = nil, k.recent[1:]
	}
}

// forgetGame drops a game's record, and not its counts. The caller takes it out of recent.
func (k *knowledge) forgetGame(g *game) {
	g.removed = true
	k.unsaved.games.add(g)
}

// forgetOwners drops the owners and addresses that have been kept long enough.
func (k *knowledge) forgetOwners(now time.Time) {
	cutoff := now.Add(-OwnersKept).Unix()
	k.recent = slices.DeleteFunc(k.recent, func(g *game) bool {
		if g.at < cutoff {
			k.forgetGame(g)
		}
		return g.removed
	})
	for _, l := range k.lessons {
		if l.address.IsValid() && l.at < cutoff {
			l.address = netip.Addr{}
			k.unsaved.lessons.add(l)
		}
	}
}

func (k *knowledge) recentGame(g *game) RecentGame {
	value := RecentGame{At: time.Unix(g.at, 0).UTC(), Owner: g.owner, Won: g.won}
	if g.animal == nil || g.animal.removed {
		return value
	}
	value.Animal, value.Confirms = g.animal.name, g.confirms
	for _, r := range g.answers {
		if q := k.questions[r.question]; !q.removed {
			value.Answers = append(value.Answers, Answer{q.text, r.Reply})
		}
	}
	return value
}
