// Package rates says how often each kind of act is allowed. Keys and guests are free to
// make, so every limit also holds for an address, which gets enough for a class of forty.
package rates

import (
	"net/netip"
	"slices"
	"time"

	"sshgames/internal/guard"
)

// Rates are the limits of one server. They are safe for concurrent use.
type Rates struct {
	Lessons, Chat, Reports, Renames, WrongCodes, NewLinks, LinkTries, NewKeys *Limit
	Clubs, Wall, Challenges                                                   *Limit
	// Evidence has an animal as its subject. Games beyond it are played as usual, and do not count.
	Evidence *Limit
	// Invitations has the invitee as its subject, so that nobody can be pestered.
	Invitations *Limit

	young *guard.Buckets[string] // a key's bucket is empty for its first day
}

// New returns limits of which nothing has been used.
func New() *Rates {
	const second, minute, day = time.Second, time.Minute, 24 * time.Hour
	return &Rates{
		Lessons: limit("lesson_rate", "you are teaching faster than this server allows; try again in a minute",
			per(outsider, 20, 20*second), per(address, 400, second), per(strangers, 100, minute)),
		Chat: limit("chat_rate", "you are chatting too fast; wait a moment",
			per(player, 5, 2*second), per(address, 200, second/20), per(guests, 40, second/4)),
		Reports: limit("report_rate", "you have sent many reports; please wait a minute",
			per(player, 10, minute), per(address, 100, 10*second), per(guests, 20, minute)),
		Renames: limit("rename_rate", "you are changing your name too often; wait a minute",
			per(player, 10, minute), per(address, 200, 2*second)),
		WrongCodes: limit("code_rate", "that is too many wrong codes; wait a moment",
			per(player, 20, 3*second), per(address, 200, second)),
		NewLinks: limit("link_rate", "you are asking for too many codes; wait a few minutes",
			per(key, 5, 2*minute), per(address, 80, 15*second)),
		LinkTries: limit("link_rate", "you have tried too many codes; wait a few minutes",
			per(key, 5, 2*minute), per(address, 80, 15*second)),
		// A site's burst is enough for a school's first day.
		NewKeys: limit("new_player_rate", "too many keys are new from your address",
			per(key, 10, second), per(address, 200, 10*second), per(site, 1000, 5*minute)),
		Evidence: limit("", "that animal has been played too often",
			each(player, 3, day), each(address, 10, time.Hour), each(guests, 3, day)),
		Invitations: limit("invitation_rate", "you are inviting too often; wait a few minutes",
			per(player, 10, 20*second), per(address, 200, second), per(guests, 40, 5*second),
			each(player, 3, 3*minute), each(address, 10, minute), each(guests, 5, 3*minute)),
		Clubs: limit("club_rate", "you are founding and joining clubs too fast; wait a minute",
			per(player, 10, minute), per(address, 200, 5*second)),
		Wall: limit("chat_rate", "you are writing on walls too fast; wait a minute",
			per(player, 10, minute), per(address, 200, 2*second)),
		Challenges: limit("challenge_rate", "you are setting challenges too fast; wait a few minutes",
			per(player, 10, 3*minute), per(address, 200, 10*second)),
		young: guard.NewBuckets[string](1, day),
	}
}

// MarkYoung makes a key count as new for a day.
func (r *Rates) MarkYoung(key string) { r.young.Take(key, time.Now()) }

// IsYoung reports whether a key counts as new.
func (r *Rates) IsYoung(key string) bool { return !r.young.Has(key, time.Now()) }

// An Actor is whoever draws on a limit.
type Actor struct {
	Player, Key  string
	Network      netip.Prefix // zero for a trusted one, which has no limits
	Guest, Young bool
	Pupil        bool // knows the class word, and so shares no limit with others
}

// A scope says who has a share together.
type scope int

const (
	player   scope = iota
	key            // for what a new player would otherwise refill
	outsider       // a player who is no pupil
	address
	site
	guests    // at an address, so that no new connection refills it
	strangers // guests and young keys at an address, so that no new key does either
)

type share struct {
	scope       scope
	eachSubject bool
	buckets     *guard.Buckets[bucket]
}

type bucket struct {
	id, subject string
	network     netip.Prefix
}

func per(who scope, burst int, every time.Duration) share {
	return share{who, false, guard.NewBuckets[bucket](burst, every)}
}

func each(who scope, burst int, every time.Duration) share {
	return share{who, true, guard.NewBuckets[bucket](burst, every)}
}

// allows asks the actor's bucket, if the share binds them.
func (s share) allows(a Actor, subject string, ask func(bucket, time.Time) bool) bool {
	var b bucket
	switch {
	case !a.Network.IsValid(), s.scope == guests && !a.Guest, s.scope == strangers && !a.Guest && !a.Young:
		return true
	case a.Pupil && s.scope != player && s.scope != key:
		return true
	case s.scope == player, s.scope == outsider:
		b.id = a.Player
	case s.scope == key:
		b.id = a.Key
	case s.scope == site:
		b.network = guard.Site(a.Network)
	default:
		b.network = a.Network
	}
	if s.eachSubject {
		b.subject = subject
	}
	return ask(b, time.Now())
}

// A Limit is on one kind of act. It is also the error for one too many, worded for the player.
type Limit struct {
	Reason  string // under which refusals are counted, if they are
	refusal string
	shares  []share
}

func limit(reason, refusal string, shares ...share) *Limit { return &Limit{reason, refusal, shares} }

func (l *Limit) Error() string { return l.refusal }

// Has reports whether one more act is within the limit.
func (l *Limit) Has(a Actor, subject string) bool {
	return !slices.ContainsFunc(l.shares, func(s share) bool { return !s.allows(a, subject, s.buckets.Has) })
}

// Take is Has, and counts the act. One that is refused costs nothing, so a single flooder
// does not use up their neighbours' share.
func (l *Limit) Take(a Actor, subject string) bool {
	return l.Has(a, subject) && !slices.ContainsFunc(l.shares, func(s share) bool { return !s.allows(a, subject, s.buckets.Take) })
}
