package terms

import (
	"net/netip"
	"time"
)

// A Voice is a player whose word is counted beside others'.
type Voice struct {
	Owner
	Trusted bool // the address is one that many may share
}

// SameNetwork reports whether the voice comes from the network of an address, as far as that matters.
func (v Voice) SameNetwork(address netip.Addr) bool {
	network, err := v.Address.Prefix(min(v.Address.BitLen(), 64)) // an IPv6 host has a whole /64
	return !v.Trusted && err == nil && network.Contains(address)
}

// MayBe reports whether the voice and an owner could be one person.
func (v Voice) MayBe(o Owner) bool { return v.ID == o.ID || v.SameNetwork(o.Address) }

// A Wish is a question of a riddle that one player would like to have settled.
type Wish struct {
	Question string
	Animal   string // whose answer the player disputes; empty if the question had none
	Voice
	At time.Time
}
