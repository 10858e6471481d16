// Package guard has the defences of a public server that need no I/O: rate
// limits, and the word filter.
package guard

import (
	"container/list"
	"fmt"
	"net/netip"
	"sync"
	"time"
)

// Network returns what counts as one address: an IPv4 address, or the /64 of an
// IPv6 address, since any IPv6 host has a whole one to itself.
func Network(addr netip.Addr) netip.Prefix {
	addr, bits := addr.Unmap(), 64
	if addr.Is4() {
		bits = 32
	}
	prefix, _ := addr.Prefix(bits)
	return prefix
}

// Site returns the range that one customer may hold around a [Network]: the same IPv4
// address, or the /48 of an IPv6 network.
func Site(network netip.Prefix) netip.Prefix {
	if network.Addr().Is6() {
		return netip.PrefixFrom(network.Addr(), 48).Masked()
	}
	return network
}

// ParseRange reads a CIDR, or one address.
func ParseRange(s string) (netip.Prefix, error) {
	if addr, err := netip.ParseAddr(s); err == nil {
		return addr.Unmap().Prefix(addr.Unmap().BitLen())
	}
	prefix, err := netip.ParsePrefix(s)
	if err != nil {
		return prefix, fmt.Errorf("%q is not an address or a CIDR such as 192.0.2.0/24", s)
	}
	return prefix.Masked(), nil
}

// maxBuckets is the most keys that one [Buckets] remembers.
const maxBuckets = 50_000

// Buckets is a token bucket for each key. It forgets buckets that have refilled, and past
// [maxBuckets] the one that has gone unused for longest, which refills it early. Every
// call takes constant time. It is safe for concurrent use.
type Buckets[K comparable] struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[K]*list.Element
	byUse   list.List // of *bucket[K], with the latest used at the back
}

type bucket[K comparable] struct {
	key    K
	fullAt time.Time
}

// NewBuckets returns buckets that hold burst tokens, and gain one every so often.
func NewBuckets[K comparable](burst int, every time.Duration) *Buckets[K] {
	return &Buckets[K]{every: every, burst: burst, buckets: map[K]*list.Element{}}
}

// Has reports whether key has a token.
func (b *Buckets[K]) Has(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	found := b.use(key)
	return found == nil || b.hasToken(found, now)
}

// Take takes a token from key, and reports whether there was one.
func (b *Buckets[K]) Take(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	found := b.use(key)
	if found == nil {
		b.makeRoom(now)
		found = &bucket[K]{key: key, fullAt: now}
		b.buckets[key] = b.byUse.PushBack(found)
	}
	if !b.hasToken(found, now) {
		return false
	}
	found.fullAt = now.Add(max(found.fullAt.Sub(now), 0) + b.every)
	return true
}

func (b *Buckets[K]) hasToken(of *bucket[K], now time.Time) bool {
	missing := max(of.fullAt.Sub(now), 0)
	return missing == 0 || float64(missing) <= float64(b.burst-1)*float64(b.every)
}

// use returns the bucket of key, or nil, and makes it the last to be forgotten.
func (b *Buckets[K]) use(key K) *bucket[K] {
	element, ok := b.buckets[key]
	if !ok {
		return nil
	}
	b.byUse.MoveToBack(element)
	found, _ := element.Value.(*bucket[K])
	return found
}

// makeRoom forgets up to two buckets before one is added, so that their number falls after a rush.
func (b *Buckets[K]) makeRoom(now time.Time) {
	for range min(2, len(b.buckets)) {
		element := b.byUse.Front()
		oldest, _ := element.Value.(*bucket[K])
		if len(b.buckets) < maxBuckets && oldest.fullAt.After(now) {
			return
		}
		b.byUse.Remove(element)
		delete(b.buckets, oldest.key)
	}
}
