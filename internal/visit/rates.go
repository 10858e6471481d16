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
}

// A topic gives somebody a bucket for each subject.
type topic[K comparable] struct {
	who     K
	subject string
}

func newAllowance(playerBurst int, playerEvery time.Duration, addressBurst int, addressEvery time.Duration) allowance {
	return allowance{guard.NewBuckets[topic[string]](playerBurst, playerEvery), guard.NewBuckets[topic[netip.Prefix]](addressBurst, addressEvery)}
}

type rates struct {
	lessons, chat, reports, renames, wrongCodes, newPlayers allowance
	// evidence is for each animal. Games beyond it are played as usual, and do not count.
	evidence allowance
}

func newRates() rates {
	return rates{
		lessons:    newAllowance(20, 20*time.Second, 400, time.Second),
		chat:       newAllowance(5, 2*time.Second, 200, 50*time.Millisecond),
		reports:    newAllowance(10, time.Minute, 100, 10*time.Second),
		renames:    newAllowance(10, time.Minute, 200, 2*time.Second),
		wrongCodes: newAllowance(20, 3*time.Second, 200, time.Second),
		newPlayers: newAllowance(10, time.Second, 200, 10*time.Second),
		evidence:   newAllowance(3, 24*time.Hour, 10, time.Hour),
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

// has reports whether the visitor may do one more act of a kind.
func (v *Visit) has(r allowance) bool { return r.has(v.Player().ID, v.visitor.Network, "") }

// take counts an act of the visitor's, if it is within the rate.
func (v *Visit) take(r allowance, subject string) bool {
	return r.take(v.Player().ID, v.visitor.Network, subject)
}

// allow is take, and counts a refusal for that reason.
func (v *Visit) allow(r allowance, reason string) bool {
	ok := v.take(r, "")
	if !ok {
		v.arcade.metrics.Refused(reason)
	}
	return ok
}
