package main

import (
	"bytes"
	"context"
	"errors"
	"fmt"
	"math"
	"slices"
	"sync"
	"time"

	"sshgames/kb"
)

type soakCommand struct {
	Players int           `default:"10000" help:"Connections at once, beside the teachers'; a multiple of 20."`
	Time    time.Duration `default:"6m" help:"How long to hold them."`
	Lessons uint          `default:"50" help:"Lessons a second."`
}

// briskly is how often each player presses a key.
const briskly = 2 * time.Second

// mixed is what those of every twenty players do who are not among the four at a quick table.
var mixed = slices.Concat(
	slices.Repeat([]scene{menuScene, animalScene}, 4),
	slices.Repeat([]scene{animatedScene}, 3),
	slices.Repeat([]scene{dailyScene, riddleScene}, 2),
	[]scene{fiveDiceScene},
)

func (c *soakCommand) Run() error { return withServer(ours, 0, c.measure) }

func (c *soakCommand) measure(srv *subject) error {
	// The clients never collect, so they touch the pages for their garbage now, while no server needs the processors.
	const garbageAKey, mostGarbage = 2 << 10, 4 << 30
	_ = bytes.Repeat([]byte{1}, min(c.Players*int(c.Time/briskly)*garbageAKey, mostGarbage))
	port, parties := srv.idle.Port, len(mixed)+1
	players, err := gather(c.Players/(len(mixed)+tableSeats)*parties, func(i int) (party, error) {
		if i%parties == len(mixed) {
			return quickTable(port)
		}
		return mixed[i%parties].enter(port)
	})
	defer players.leave()
	if err != nil {
		return err
	}
	players.scatter(briskly)

	before, ownBefore, start := srv.usage(), cpuTime(), time.Now()
	taught := make([][]string, c.Lessons)
	var desks sync.WaitGroup
	for i := range taught {
		first := start.Add(time.Second * time.Duration(i) / time.Duration(len(taught)))
		desks.Go(func() { taught[i] = newDesk(port, i).work(first, start.Add(c.Time)) })
	}
	keys := players.run(c.Time, briskly)
	desks.Wait()
	after, own, took := srv.usage(), cpuTime()-ownBefore, time.Since(start)

	lessons := slices.Concat(taught...)
	fmt.Printf("%d players for %v; keys: %v\n", len(players.everyone()), took.Round(time.Second), keys)
	fmt.Printf("key to frame: p50 %.2f ms, p99 %.1f ms\n", keys.ms(50), keys.ms(99))
	fmt.Printf("lessons: %d taught of %.0f due\n", len(lessons), math.Ceil(c.Time.Seconds()*float64(c.Lessons)))
	fmt.Printf("memory: peak %.0f MiB, %d collections\n", after.PeakMiB, after.Collections-before.Collections)
	fmt.Printf("CPU, of one core: the server %.0f%%, the clients %.0f%%\n", 100*(after.CPU-before.CPU).Seconds()/took.Seconds(), 100*own.Seconds()/took.Seconds())
	return verify(srv.dir.Animals(), lessons)
}

func verify(path string, taught []string) error {
	s, err := kb.Read(context.Background(), path)
	if err != nil {
		return err
	}
	stored := map[string]bool{}
	for _, step := range s.Tree {
		stored[step.Animal] = true
	}
	if slices.ContainsFunc(taught, func(name string) bool { return !stored[name] }) {
		return errors.New("a lesson is missing from animal.db")
	}
	fmt.Println("every lesson that was taught is in animal.db")
	return nil
}
