package main

import (
	"fmt"
	"math"
	"slices"
	"time"
)

// A tally is how a number of keys, logins or lessons fared.
type tally struct {
	waits      []time.Duration // also of those that were never answered
	unanswered int
	behind     int              // begun more than half an interval late, through the server's fault or ours
	dropped    int              // sessions that the server ended
	unasked    float64          // frames a second, for each player, that came while no key was waiting
	byScene    map[string]tally // the waits alone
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
		all.behind += t.behind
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

// mishaps says what went wrong with keys.
func (t tally) mishaps() string {
	return fmt.Sprintf("%d keys: %d unanswered, %d behind schedule, %d sessions dropped", len(t.waits), t.unanswered, t.behind, t.dropped)
}

// doubt says how far a frame from a clock, the lobby, an animation or a neighbour can
// have been taken for the answer to a key. It must come while that key is waiting.
func (t tally) doubt() string {
	const slow = 50 * time.Millisecond
	return fmt.Sprintf("%.2f unasked frames a second for each player, which could cut short about %.1f%% of waits of %v",
		t.unasked, 100*t.unasked*slow.Seconds(), slow)
}
