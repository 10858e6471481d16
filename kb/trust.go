package kb

import (
	"math"
	"net/netip"
)

// An identity is what stays the same from one of a player's games to the next: the
// ID of a key, or the network of a guest.
type identity struct {
	id      string
	network netip.Prefix
}

func (o Owner) identity() identity {
	if o.Guest && o.Address.IsValid() {
		network, _ := o.Address.Prefix(min(o.Address.BitLen(), 64)) // an IPv6 host has a whole /64
		return identity{network: network}
	}
	return identity{id: o.ID}
}

// A suspicion is how much likelier somebody's games have made it that they are a
// liar, as a log. It is not stored, since a few games bring it back.
type suspicion float64

const (
	// One player in fifty is taken to be a liar, who lies in most games. The
	// others give useless answers now and then.
	liars, liarsLies, othersLies = 0.02, 0.95, 0.03
	// These bound a suspicion, so that neither a good name nor a bad one lasts.
	leastSuspicion, mostSuspicion = -1, 12
	// lostIfLying is how many times likelier a lie makes it that the server misses a known animal.
	lostIfLying = 3
	// A game counts in full if it is this likely to be honest, and by half from there down to halfBelieved.
	believed, halfBelieved = 0.6, 0.25
	maxSuspects            = 50_000
)

// chance is the chance that the player's next game is a lie.
func (s suspicion) chance() float64 {
	liar := 1 / (1 + math.Exp(-float64(s))*(1-liars)/liars)
	return liar*liarsLies + (1-liar)*othersLies
}

// honesty is the chance that a game was honest, given its lieRatio.
func (s suspicion) honesty(lieRatio float64) float64 {
	lie := s.chance()
	return (1 - lie) / (1 - lie + lie*lieRatio)
}

func (s suspicion) after(lieRatio float64) suspicion {
	ratio := (liarsLies*lieRatio + 1 - liarsLies) / (othersLies*lieRatio + 1 - othersLies)
	return suspicion(clamp(float64(s)+math.Log(ratio), leastSuspicion, mostSuspicion))
}

// lieRatio is how many times likelier answers are as a lie than as meant for a. A liar
// is taken to turn each answer round, to answer at random, or to think of another animal.
func (k *knowledge) lieRatio(a *animal, given replies) float64 {
	var inverted, random float64 // logs of likelihoods, over that of honest answers
	for _, r := range given {
		if e := k.entryOf(a, k.questions[r.question]); e.chance != 0 && r.Reply != NotSure {
			p := clamp(e.chance.float(), 0.08, 0.92)
			honest := likelihood(r.Reply, p)
			inverted += math.Log(likelihood(r.Reply, 1-p) / honest)
			random += math.Log(0.5 / honest)
		}
	}
	const beyondDoubt = 1e12
	return min((math.Exp(inverted)+math.Exp(random)+k.othersFit(a, given))/3, beyondDoubt)
}

// othersFit is how many times better the answers fit an animal drawn by popularity than they fit a.
func (k *knowledge) othersFit(a *animal, given replies) float64 {
	b := k.weighAnswers(given)
	defer b.release()
	var before, after float64
	for i, w := range b.weight {
		if int32(i) != a.index {
			before, after = before+b.prior(i), after+w
		}
	}
	if after == 0 {
		return 1
	}
	return after / before / b.fit(a)
}

// believeGame returns the answers as they are to be counted, if they are at all.
func (k *knowledge) believeGame(a *animal, given replies, player Owner, won bool) (replies, bool) {
	who := player.identity()
	before, ratio := k.suspicion[who], 1.0
	// The game that brings an animal has nothing to be compared with.
	if a.origin == nil || a.games > 0 || a.confirmedBy(player) {
		ratio = k.lieRatio(a, given)
	}
	honesty := before.honesty(ratio)
	// A loss tells against the player but not against the game, since lost games teach
	// the most. The game that brings an animal is always lost.
	if !won && a.games > 0 {
		ratio *= lostIfLying
	}
	if player != (Owner{}) {
		if len(k.suspicion) >= maxSuspects {
			clear(k.suspicion)
		}
		k.suspicion[who] = before.after(ratio)
	}
	if honesty >= believed {
		return given, true
	}
	// Where it is the evidence that is wrong, different players contradict it alike.
	earlier := a.doubted
	a.doubted = &game{owner: player, answers: given}
	seconded := earlier != nil && earlier.owner.identity() != who && before.chance() < 0.5 && given.resemble(earlier.answers)
	if honesty >= halfBelieved || seconded {
		return given.weakened(), true
	}
	return nil, false
}

func (given replies) resemble(other replies) bool {
	var shared, same int
	for _, r := range given {
		if i := other.find(r.question); i >= 0 {
			shared++
			same += count(other[i].Reply == r.Reply)
		}
	}
	return shared >= 3 && 5*same >= 4*shared
}

func (given replies) weakened() replies {
	weak := make(replies, len(given))
	for i, r := range given {
		switch r.Reply {
		case Yes:
			r.Reply = Probably
		case No:
			r.Reply = ProbablyNot
		}
		weak[i] = r
	}
	return weak
}

// Believes reports whether [Base.Record] would count these answers in full. It is
// true for an unknown animal. A player who is not believed should not be asked for
// a lesson on a known one.
func (b *Base) Believes(name string, answers []Answer, player Owner) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.find(name)
	return a == nil || b.k.suspicion[player.identity()].honesty(b.k.lieRatio(a, b.k.replies(answers))) >= believed
}
