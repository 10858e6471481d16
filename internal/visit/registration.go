package visit

import (
	"errors"
	"net/netip"
	"time"

	"golang.org/x/time/rate"

	"sshgames/internal/guard"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
)

// Why a visitor who has a key is a guest.
const (
	tooManyNewKeys = "Your key could not be registered: too many are new from your address. You are a guest; try again in five minutes."
	noRoomForKeys  = "This server has no room for new players, so you are a guest. You can play every game, but no record is kept."
	lookupFailed   = "You are a guest for now, as your key could not be registered. Try later."
)

// registrations limits new keys, and remembers which are less than a day old.
type registrations struct {
	rush allowance
	// sustained keeps one site from using up the places of all players. Its burst is
	// enough for a school's first day.
	sustained *guard.Buckets[netip.Prefix]
	young     *guard.Buckets[string] // a key's bucket is empty for its first day

	warnings rate.Sometimes // that the server is full
}

func newRegistrations() *registrations {
	return &registrations{
		rush:      newAllowance(10, time.Second, 200, 10*time.Second),
		sustained: guard.NewBuckets[netip.Prefix](1000, 5*time.Minute),
		young:     guard.NewBuckets[string](1, 24*time.Hour),
		warnings:  rate.Sometimes{Interval: time.Hour},
	}
}

// take counts a new key, if it is within the rates. A zero network is trusted.
func (r *registrations) take(key string, network netip.Prefix) bool {
	if network.IsValid() {
		ok := r.rush.has(key, network, "") && r.sustained.Take(guard.Site(network), time.Now()) && r.rush.take(key, network, "")
		if !ok {
			return false
		}
	}
	r.markYoung(key)
	return true
}

func (r *registrations) markYoung(key string) { r.young.Take(key, time.Now()) }

func (r *registrations) isYoung(key string) bool { return !r.young.Has(key, time.Now()) }

var errNewKeyRate = errors.New("too many new keys")

// identify finds or registers the key's player. If that fails, the visitor can
// still play as a guest, and is told why.
func (v *Visit) identify(network netip.Prefix) players.Player {
	a := v.arcade
	if v.caller.Fingerprint == "" {
		return players.NewGuest()
	}
	player, err := a.players.ByKey(v.ctx, v.caller.Fingerprint)
	if errors.Is(err, players.ErrUnknown) {
		player, err = v.register(network)
	}
	switch {
	case err == nil:
		v.findNamesake(player)
		return player
	case errors.Is(err, errNewKeyRate):
		v.whyGuest = tooManyNewKeys
		a.metrics.Refused("new_player_rate")
	case errors.Is(err, players.ErrFull):
		v.whyGuest = noRoomForKeys
		a.metrics.Refused("max_players")
		a.rates.newPlayers.warnings.Do(func() {
			a.log.Warn("new keys play as guests until --max-players is raised", "registered", a.players.Registered())
		})
	default:
		v.whyGuest = lookupFailed
		if v.ctx.Err() == nil {
			a.log.Error("cannot look up a key; its player is a guest for now", "error", err)
		}
	}
	return players.NewGuest()
}

func (v *Visit) register(network netip.Prefix) (players.Player, error) {
	a, key := v.arcade, v.caller.Fingerprint
	// This comes first, so that nobody is told to try again when that cannot help.
	if a.players.Full() {
		return players.Player{}, players.ErrFull
	}
	if !a.rates.newPlayers.take(key, network) {
		return players.Player{}, errNewKeyRate
	}
	return a.players.Register(v.ctx, key, v.wish())
}

// wish returns the SSH user name, unless the filter blocks it.
func (v *Visit) wish() string {
	wish := text.Clean(v.caller.User[:min(len(v.caller.User), 256)])
	if filter := v.arcade.filter; filter.Blocks(wish) || filter.BlocksName(players.NameFor(wish)) {
		return ""
	}
	return wish
}

// A namesake is the other player whose name a visitor asked for.
type namesake struct {
	name     string
	numbered Player // who the visitor is instead
}

func (v *Visit) findNamesake(p players.Player) {
	wish := v.caller.User[:min(len(v.caller.User), 256)]
	if !players.IsNumbered(p.Name, wish) {
		return
	}
	if other, err := v.arcade.players.ByName(v.ctx, players.NameFor(wish)); err == nil && other.ID != p.ID {
		v.namesake = namesake{other.Name, Player(p)}
	}
}
