package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// A tally is how a number of keys or logins fared.
type tally struct {
	waits      []time.Duration // also of those that were never answered
	unanswered int
}

func (t *tally) add(wait time.Duration, answered bool) {
	t.waits = append(t.waits, wait)
	if !answered {
		t.unanswered++
	}
}

func sum(tallies []tally) (all tally) {
	for _, t := range tallies {
		all.waits = append(all.waits, t.waits...)
		all.unanswered += t.unanswered
	}
	return all
}

// ms returns the wait, in milliseconds, that so many in a hundred did not exceed.
func (t tally) ms(percentile int) float64 {
	if len(t.waits) == 0 {
		return math.NaN()
	}
	rank := (len(t.waits)*percentile + 99) / 100
	return slices.Sorted(slices.Values(t.waits))[rank-1].Seconds() * 1000
}

func (t tally) String() string {
	return fmt.Sprintf("%d of %d answered", len(t.waits)-t.unanswered, len(t.waits))
}
