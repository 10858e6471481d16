package main

import (
	"cmp"
	"errors"
	"fmt"
	"math/rand/v2"
	"runtime"
	"slices"
	"sync"
	"time"

	"golang.org/x/sync/errgroup"
)

// A press is one step of a script.
type press struct {
	who  *player
	keys string
}

// A party is players who follow one script, so that each has a key equally often.
type party struct {
	scene   string
	players []*player
	script  []press // repeated
	made    int     // presses before the timed ones
}

// step makes one press. At a table, the player first waits until the screen calls for
// it, and that counts towards its time: so a late frame cannot put the script out of turn.
func (p party) step(n int) (took time.Duration, answered bool) {
	this := p.script[n%len(p.script)]
	if this.keys == anyAnswer {
		this.keys = this.who.answer(n)
	}
	if len(p.players) > 1 && n > 0 {
		took = this.who.awaitCue()
	}
	pressed, answered := this.who.press(this.keys)
	return took + pressed, answered
}

// follow presses a key at each interval from first until end. A slow answer does not
// excuse the keys that fall due meanwhile: each also counts the time that it was held up.
func (p party) follow(first, end time.Time, every time.Duration) (t tally) {
	var heldUp time.Duration
	for due := first; due.Before(end); due = due.Add(every) {
		if time.Since(end) > patience {
			t.add(time.Since(due), false)
			continue
		}
		time.Sleep(time.Until(due))
		if time.Since(due) > every/2 {
			t.behind++
			time.Sleep(every / 4) // or else this key might only cut an animation short
		}
		took, answered := p.step(p.made + len(t.waits))
		t.add(heldUp+took, answered)
		heldUp = max(0, heldUp+took-every)
		if slices.ContainsFunc(p.players, (*player).dropped) {
			heldUp = 0
		}
	}
	return t
}

// briskly is how often each player presses a key, unless a flag says otherwise.
const briskly = 2 * time.Second

type crowd []party

const fewAtATime = 32

// gather brings in parties, a few at a time. Those that cannot get in are reported
// and left out, and it is an error only if none can.
func gather(parties int, arrive func(i int) (party, error)) (crowd, error) {
	all, errs := make(crowd, parties), make([]error, parties)
	var g errgroup.Group
	g.SetLimit(fewAtATime)
	for i := range all {
		g.Go(func() error {
			all[i], errs[i] = arrive(i)
			return nil
		})
	}
	_ = g.Wait()
	var in crowd
	for i, p := range all {
		if errs[i] == nil {
			in = append(in, p)
		} else {
			crowd{p}.leave()
		}
	}
	err := cmp.Or(errs...)
	switch {
	case parties == 0:
		return nil, errors.New("there are too few players")
	case len(in) == 0:
		return nil, fmt.Errorf("nobody got in: %w", err)
	case err != nil:
		fmt.Printf("%d of %d parties did not get in, the first because: %v\n", parties-len(in), parties, err)
	}
	runtime.GC() // so that the clients play in the memory of their logins, and touch no fresh pages
	return in, nil
}

func (c crowd) everyone() (all []*player) {
	for _, p := range c {
		all = append(all, p.players...)
	}
	return all
}

func (c crowd) bytes() (n int64) {
	for _, p := range c.everyone() {
		n += p.bytes.Load()
	}
	return n
}

func (c crowd) leave() {
	for _, p := range c.everyone() {
		p.leave()
	}
}

// settle waits, for at most limit, until the lobby's news of arrivals has reached everybody.
func (c crowd) settle(limit time.Duration) {
	deadline := time.Now().Add(limit)
	for seen := int64(-1); seen != c.bytes() && time.Now().Before(deadline); {
		seen = c.bytes()
		time.Sleep(time.Second)
	}
}

// scatter takes each party to some point of its script, and then has it begin to play at
// some moment of a time that is not measured. Otherwise all tables would finish their games
// in the same second, and so on.
func (c crowd) scatter(over, keyEvery time.Duration) {
	rng := rand.New(rand.NewPCG(1, 1))
	var g errgroup.Group
	g.SetLimit(fewAtATime)
	for i := range c {
		p, ahead := &c[i], rng.IntN(len(c[i].script))
		g.Go(func() error {
			for ; p.made < ahead; p.made++ {
				p.step(p.made)
			}
			return nil
		})
	}
	_ = g.Wait()

	var wg sync.WaitGroup
	start := time.Now()
	for i := range c {
		p, first := &c[i], start.Add(time.Duration(rng.Float64()*float64(over)))
		wg.Go(func() { p.made += len(p.follow(first, start.Add(over), p.pace(keyEvery)).waits) })
	}
	wg.Wait()
}

// pace is the time between a party's keys.
func (p party) pace(keyEvery time.Duration) time.Duration {
	return keyEvery / time.Duration(len(p.players))
}

// run plays for a time, with the parties' keys spread evenly over it.
func (c crowd) run(d, keyEvery time.Duration) (all tally) {
	everyone := c.everyone()
	for _, p := range everyone {
		p.unasked.Store(0)
	}
	tallies := make([]tally, len(c))
	var wg sync.WaitGroup
	start := time.Now()
	for i, p := range c {
		every := p.pace(keyEvery)
		first := start.Add(every * time.Duration(i) / time.Duration(len(c)))
		wg.Go(func() { tallies[i] = p.follow(first, start.Add(d), every) })
	}
	wg.Wait()
	all = sum(tallies)
	all.byScene = map[string]tally{}
	for i, p := range c {
		part := all.byScene[p.scene]
		part.waits = append(part.waits, tallies[i].waits...)
		all.byScene[p.scene] = part
	}
	for _, p := range everyone {
		all.unasked += float64(p.unasked.Load()) / float64(len(everyone)) / time.Since(start).Seconds()
		if p.dropped() {
			all.dropped++
		}
	}
	return all
}
