package main

import (
	"errors"
	"fmt"
	"sync"
	"time"
)

type fairCommand struct {
	Players int           `default:"100" help:"Polite players, each at an address of their own."`
	Time    time.Duration `default:"8s" help:"How long each kind of greed lasts."`
}

// politeScenes have no clock, lobby or animation, so every frame is the answer to a key.
var politeScenes = []scene{yahtzeeScene, animalScene, fiveDiceScene}

func (c *fairCommand) Run() error {
	fmt.Println("| The address tries | The others' key to frame p50, ms | p99 | Slowest login, ms | MiB beyond the idle server | Keys | Logins | Its sessions |")
	for i, g := range greeds {
		if err := withServer(ours, g.leaves, func(srv *subject) error { return c.measure(srv, i) }); err != nil {
			return fmt.Errorf("%s: %w", g.name, err)
		}
	}
	return nil
}

// measure has polite players play, and newcomers log in, from the moment that a greedy address arrives.
func (c *fairCommand) measure(srv *subject, greed int) error {
	enter := func(i int) (party, error) { return politeScenes[i%len(politeScenes)].enter(srv.idle.Port) }
	polite, err := gather(c.Players, enter)
	defer polite.leave()
	if err != nil {
		return err
	}
	// A real greedy client would have a machine of its own, so this one has the lowest priority.
	greedy, err := startChild(19, "greed", fmt.Sprint(greed), fmt.Sprint(srv.idle.Port))
	if err != nil {
		return err
	}
	const loginEvery = 200 * time.Millisecond
	newcomers, logins := make(crowd, c.Time/loginEvery), make([]tally, c.Time/loginEvery)
	defer newcomers.leave()
	var wg sync.WaitGroup
	for i := range newcomers {
		wg.Go(func() {
			time.Sleep(loginEvery * time.Duration(i))
			start := time.Now()
			p, err := enter(i)
			newcomers[i] = p
			logins[i].add(time.Since(start), err == nil)
		})
	}
	keys := polite.run(c.Time, 500*time.Millisecond)
	wg.Wait()
	var sessions int
	fmt.Fprintln(greedy.in)
	_, err = fmt.Fscan(greedy.out, &sessions)
	fmt.Printf("| %s | %.2f | %.1f | %.0f | %.0f | %v | %v | %d |\n", greeds[greed].name,
		keys.ms(50), keys.ms(99), sum(logins).ms(100), srv.usage().PeakMiB-srv.idle.PeakMiB, keys, sum(logins), sessions)
	return errors.Join(err, greedy.stop())
}
