// Package guard has the defences of a public server that need no I/O: rate
// limits, and the word filter.
package guard

import (
	"fmt"
	"maps"
	"net/netip"
	"sync"
	"time"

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

// Buckets is a token bucket for each key. It forgets buckets that have refilled,
// so its size follows recent use. It is safe for concurrent use.
type Buckets[K comparable] struct {
	every time.Duration
	burst int

	mu      sync.Mutex
	buckets map[K]*rate.Limiter
	sweepAt int
}

// NewBuckets returns buckets that hold burst tokens, and gain one every so often.
func NewBuckets[K comparable](burst int, every time.Duration) *Buckets[K] {
	return &Buckets[K]{every: every, burst: burst, buckets: map[K]*rate.Limiter{}}
}

// Has reports whether key has a token.
func (b *Buckets[K]) Has(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.buckets[key]
	return !ok || bucket.TokensAt(now) >= 1
}

// Take takes a token from key, and reports whether there was one.
func (b *Buckets[K]) Take(key K, now time.Time) bool {
	b.mu.Lock()
	defer b.mu.Unlock()
	bucket, ok := b.buckets[key]
	if !ok {
		if len(b.buckets) >= b.sweepAt {
			maps.DeleteFunc(b.buckets, func(_ K, l *rate.Limiter) bool { return l.TokensAt(now) >= float64(b.burst) })
			b.sweepAt = 2*len(b.buckets) + 64
		}
		bucket = rate.NewLimiter(rate.Every(b.every), b.burst)
		b.buckets[key] = bucket
	}
	return bucket.AllowN(now, 1)
}
