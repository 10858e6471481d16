package trust

import (
	"math"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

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
	return suspicion(min(max(float64(s)+math.Log(ratio), leastSuspicion), mostSuspicion))
}

// believeGame returns the answers as they are to be counted, if they are at all.
func (j *Judge) believeGame(a *knowledge.Animal, given knowledge.Replies, player terms.Owner, won bool) (knowledge.Replies, bool) {
	who := player.Identity()
	before, ratio := j.suspicion[who], 1.0
	// The game that brings an animal has nothing to be compared with.
	if a.Origin == nil || a.Games > 0 || a.ConfirmedBy(player) {
		ratio = j.model.LieRatio(a, given)
	}
	honesty := before.honesty(ratio)
	// A loss tells against the player but not against the game, since lost games teach
	// the most. The game that brings an animal is always lost.
	if !won && a.Games > 0 {
		ratio *= lostIfLying
	}
	if player != (terms.Owner{}) {
		if len(j.suspicion) >= maxSuspects {
			clear(j.suspicion)
		}
		j.suspicion[who] = before.after(ratio)
	}
	if honesty >= believed {
		return given, true
	}
	// Where it is the evidence that is wrong, different players contradict it alike.
	earlier := j.doubted[a]
	j.doubted[a] = &knowledge.Game{Owner: player, Answers: given}
	seconded := earlier != nil && earlier.Owner.Identity() != who && before.chance() < 0.5 && resemble(given, earlier.Answers)
	if honesty >= halfBelieved || seconded {
		return weakened(given), true
	}
	return nil, false
}

func resemble(given knowledge.Replies, other knowledge.Replies) bool {
	var shared, same int
	for _, r := range given {
		if i := other.Find(r.Question); i >= 0 {
			shared++
			same += terms.OneIf(other[i].Reply == r.Reply)
		}
	}
	return shared >= 3 && 5*same >= 4*shared
}

func weakened(given knowledge.Replies) knowledge.Replies {
	weak := make(knowledge.Replies, len(given))
	for i, r := range given {
		switch r.Reply {
		case terms.Yes:
			r.Reply = terms.Probably
		case terms.No:
			r.Reply = terms.ProbablyNot
		}
		weak[i] = r
	}
	return weak
}
