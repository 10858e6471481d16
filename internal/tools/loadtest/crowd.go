package main

import (
	"errors"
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

type crowd []party

const fewAtATime = 32

// gather brings in parties, a few at a time. Even after an error, those who got in must leave.
func gather(parties int, arrive func(i int) (party, error)) (crowd, error) {
	if parties < 1 {
		return nil, errors.New("there are too few players")
	}
	all := make(crowd, parties)
	var g errgroup.Group
	g.SetLimit(fewAtATime)
	for i := range all {
		g.Go(func() (err error) {
			all[i], err = arrive(i)
			return err
		})
	}
	err := g.Wait()
	runtime.GC() // so that the clients play in the memory of their logins, and touch no fresh pages
	return all, err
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

// settle waits, for at most half a minute, until the lobby's news of arrivals has reached everybody.
func (c crowd) settle() {
	deadline := time.Now().Add(30 * time.Second)
	for seen := int64(-1); seen != c.bytes() && time.Now().Before(deadline); {
		seen = c.bytes()
		time.Sleep(time.Second)
	}
}

// scatter takes each party to a random point of its script, and then has it begin to play
// at a random moment of a warm-up. Otherwise all tables would finish their games in the same second.
func (c crowd) scatter(keyEvery time.Duration) {
	over := 10 * keyEvery // about one short game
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
func (c crowd) run(d, keyEvery time.Duration) tally {
	// On one thread the clients take less from the server. Any wait for that thread counts against it.
	defer runtime.GOMAXPROCS(runtime.GOMAXPROCS(1))
	tallies := make([]tally, len(c))
	var wg sync.WaitGroup
	start := time.Now()
	for i, p := range c {
		every := p.pace(keyEvery)
		first := start.Add(every * time.Duration(i) / time.Duration(len(c)))
		wg.Go(func() { tallies[i] = p.follow(first, start.Add(d), every) })
	}
	wg.Wait()
	return sum(tallies)
}
