package visit

import (
	"net/netip"
	"time"

	"sshgames/internal/guard"
)

// An allowance limits one kind of act by player and by address, since keys and guests
// are free to make. An address gets enough for a class of forty.
type allowance struct {
	byPlayer  *guard.Buckets[topic[string]]
	byAddress *guard.Buckets[topic[netip.Prefix]]

	// byStrangers, if set, is a smaller share for all the guests at an address together,
	// which no new connection refills. With newKeysToo, no new key does either.
	byStrangers *guard.Buckets[topic[netip.Prefix]]
	newKeysToo  bool
}

// A topic gives somebody a bucket for each subject.
type topic[K comparable] struct {
	who     K
	subject string
}

func newAllowance(playerBurst int, playerEvery time.Duration, addressBurst int, addressEvery time.Duration) allowance {
	return allowance{
		byPlayer:  guard.NewBuckets[topic[string]](playerBurst, playerEvery),
		byAddress: guard.NewBuckets[topic[netip.Prefix]](addressBurst, addressEvery),
	}
}

func (r allowance) forGuests(burst int, every time.Duration) allowance {
	r.byStrangers = guard.NewBuckets[topic[netip.Prefix]](burst, every)
	return r
}

func (r allowance) forGuestsAndNewKeys(burst int, every time.Duration) allowance {
	r.newKeysToo = true
	return r.forGuests(burst, every)
}

type rates struct {
	lessons, chat, reports, renames, wrongCodes allowance
	newLinks, linkTries                         allowance
	newPlayers                                  *registrations
	// evidence is for each animal. Games beyond it are played as usual, and do not count.
	evidence allowance
	// invitationsToOne is for each invitee, so that nobody can be pestered.
	invitations, invitationsToOne allowance
}

func newRates() rates {
	return rates{
		lessons:    newAllowance(20, 20*time.Second, 400, time.Second).forGuestsAndNewKeys(100, time.Minute),
		chat:       newAllowance(5, 2*time.Second, 200, 50*time.Millisecond).forGuests(40, 250*time.Millisecond),
		reports:    newAllowance(10, time.Minute, 100, 10*time.Second).forGuests(20, time.Minute),
		renames:    newAllowance(10, time.Minute, 200, 2*time.Second),
		wrongCodes: newAllowance(20, 3*time.Second, 200, time.Second),
		newLinks:   newAllowance(5, 2*time.Minute, 80, 15*time.Second),
		linkTries:  newAllowance(5, 2*time.Minute, 80, 15*time.Second),
		newPlayers: newRegistrations(),
		evidence:   newAllowance(3, 24*time.Hour, 10, time.Hour).forGuests(3, 24*time.Hour),

		invitations:      newAllowance(10, 20*time.Second, 200, time.Second).forGuests(40, 5*time.Second),
		invitationsToOne: newAllowance(3, 3*time.Minute, 10, time.Minute).forGuests(5, 3*time.Minute),
	}
}

// has reports whether an act is within the rate. A zero network is trusted.
func (r allowance) has(player string, network netip.Prefix, subject string) bool {
	now := time.Now()
	return !network.IsValid() ||
		r.byPlayer.Has(topic[string]{player, subject}, now) && r.byAddress.Has(topic[netip.Prefix]{network, subject}, now)
}

// take is has, and counts the act. One that is refused costs nothing, so a
// single flooder does not use up their neighbours' share.
func (r allowance) take(player string, network netip.Prefix, subject string) bool {
	now := time.Now()
	return !network.IsValid() || r.has(player, network, subject) &&
		r.byPlayer.Take(topic[string]{player, subject}, now) && r.byAddress.Take(topic[netip.Prefix]{network, subject}, now)
}

// isStranger reports whether the visitor draws on the strangers' share of an allowance.
func (v *Visit) isStranger(r allowance) bool {
	if r.byStrangers == nil || !v.visitor.Network.IsValid() {
		return false
	}
	return v.Player().Guest || r.newKeysToo && v.arcade.rates.newPlayers.isYoung(v.caller.Fingerprint)
}

// has reports whether the visitor may do one more act of a kind.
func (v *Visit) has(r allowance) bool {
	network := v.visitor.Network
	if v.isStranger(r) && !r.byStrangers.Has(topic[netip.Prefix]{who: network}, time.Now()) {
		return false
	}
	return r.has(v.Player().ID, network, "")
}

// take counts an act of the visitor's, if it is within the rate.
func (v *Visit) take(r allowance, subject string) bool {
	player, network := v.Player().ID, v.visitor.Network
	if v.isStranger(r) {
		return r.has(player, network, subject) &&
			r.byStrangers.Take(topic[netip.Prefix]{network, subject}, time.Now()) && r.take(player, network, subject)
	}
	return r.take(player, network, subject)
}

// allow is take, and counts a refusal for that reason.
func (v *Visit) allow(r allowance, reason string) bool {
	ok := v.take(r, "")
	if !ok {
		v.arcade.metrics.Refused(reason)
	}
	return ok
}
