package guard

import (
	"testing"
	"time"
)

func TestBucketsHaveAHardBoundAndRememberWhoKeepsTrying(t *testing.T) {
	b, now := NewBuckets[int](1, 24*time.Hour), time.Now()
	const insistent = -1
	b.Take(insistent, now)
	for key := range 3 * maxBuckets {
		if !b.Take(key, now) || b.Take(insistent, now) {
			t.Fatalf("at key %d, a new key was refused or a spent one was let through", key)
		}
	}
	if b.buckets.Len() != maxBuckets {
		t.Errorf("%d buckets are kept", b.buckets.Len())
	}
}

func TestNoCallSweepsAllBuckets(t *testing.T) {
	b, now := NewBuckets[int](1, time.Second), time.Now()
	for key := range 1000 {
		b.Take(key, now)
	}
	for key := range 500 {
		b.Take(-1-key, now.Add(time.Hour))
		if want := 999 - key; b.buckets.Len() != want {
			t.Fatalf("%d buckets are kept, not %d", b.buckets.Len(), want)
		}
	}
}
