// Package guard has the defences of a public server that need no I/O: rate
// limits, and the word filter.
package guard

import (
	"fmt"
	"net/netip"
	"sync"
	"time"

	"github.com/hashicorp/golang-lru/v2/simplelru"
	"golang.org/x/time/rate"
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
	buckets *simplelru.LRU[K, *rate.Limiter]
}

// NewBuckets returns buckets that hold burst tokens, and gain one every so often.
func NewBuckets[K comparable](burst int, every time.Duration) *Buckets[K] {
	buckets, _ := simplelru.NewLRU[K, *rate.Limiter](maxBuckets, nil) // It fails only for a size below 1.
	return &Buckets[K]{every: every, burst: burst, buckets: buckets}
}

// Has reports whether key has a token.
func (b *Buckets[K]) Has(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.buckets.Get(key)
	// The nanosecond makes up for rounding at the moment that a token is due.
	return !ok || bucket.TokensAt(now.Add(time.Nanosecond)) >= 1
}

// Take takes a token from key, and reports whether there was one.
func (b *Buckets[K]) Take(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.buckets.Get(key)
	if !ok {
		b.forgetRefilled(now)
		bucket = rate.NewLimiter(rate.Every(b.every), b.burst)
		b.buckets.Add(key, bucket)
	}
	return bucket.AllowN(now, 1)
}

// forgetRefilled forgets up to two buckets before one is added, so that their number falls after a rush.
func (b *Buckets[K]) forgetRefilled(now time.Time) {
	for range 2 {
		if _, oldest, ok := b.buckets.GetOldest(); ok && oldest.TokensAt(now) >= float64(b.burst) {
			b.buckets.RemoveOldest()
		}
	}
}
