package terms

import (
	"net/netip"
	"time"
)

// An Identity is what stays the same from one of a player's games to the next: the
// ID of a key, or the network of a guest.
type Identity struct {
	ID      string
	network netip.Prefix
}

// Identity returns what the player is known by.
func (o Owner) Identity() Identity {
	if o.Guest && o.Address.IsValid() {
		network, _ := o.Address.Prefix(min(o.Address.BitLen(), 64)) // an IPv6 host has a whole /64
		return Identity{network: network}
	}
	return Identity{ID: o.ID}
}

// An Owner is the player behind a game. The zero Owner is nobody in particular.
type Owner struct {
	ID      string
	Guest   bool // a new player at each visit, and so known only by the address
	Address netip.Addr
}

// A Teacher is the player behind a lesson. One who was forgotten has no ID.
type Teacher struct {
	ID   string `json:"id"`
	Name string `json:"name"`
}

// OwnersKept is how long a game keeps its owner and a lesson its address, so that a
// moderator can undo them.
const OwnersKept = 7 * 24 * time.Hour

// Credit is what has come of one teacher's lessons.
type Credit struct {
	Teacher Teacher
	Animals int // that they were the first to teach
	Guessed int // games won with those animals
}
