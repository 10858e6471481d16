package main

import (
	"errors"
	"fmt"
	"maps"
	"slices"
	"sync"
	"time"

	"sshgames/kb"
)

type soakCommand struct {
	Players  int           `default:"10000" help:"Connections at once, beside the teachers'; a multiple of 20."`
	Time     time.Duration `default:"2m" help:"How long to hold them."`
	KeyEvery time.Duration `default:"2s" help:"How often each player presses a key."`
	Lessons  uint          `default:"50" help:"Lessons a second."`
	Linger   time.Duration `default:"35s" help:"How long after the players leave to see what is left; 0 leaves that out. Tables wait 30s for them."`
}

func (c *soakCommand) Validate() error {
	return checkPace(c.Time, c.KeyEvery)
}

// keysAGame is about how many keys a player presses in the short games.
const keysAGame = 10

// mixed is what those of every twenty players do who are not among the four at a quick table.
var mixed = slices.Concat(
	slices.Repeat([]scene{menuScene, animalScene}, 4),
	slices.Repeat([]scene{animatedScene}, 3),
	slices.Repeat([]scene{dailyScene, riddleScene}, 2),
	[]scene{fiveDiceScene},
)

func (c *soakCommand) Run() error { return withServer(ours, 0, c.measure) }

func (c *soakCommand) measure(srv *subject) error {
	empty := srv.usage(atRest)
	parties := len(mixed) + 1
	players, err := gather(c.Players/(len(mixed)+tableSeats)*parties, func(i int) (party, error) {
		if i%parties == len(mixed) {
			return quickTable(srv.port)
		}
		return mixed[i%parties].enter(srv.port, newCaller())
	})
	if err != nil {
		return err
	}
	players.scatter(keysAGame*c.KeyEvery, c.KeyEvery)
	before, ownBefore, start := srv.usage(beforePlay), cpuTime(), time.Now()

	var lessons tally
	var taught []string
	var wg sync.WaitGroup
	wg.Go(func() { taught, lessons = teach(srv.port, int(c.Lessons), c.Time) })
	keys := players.run(c.Time, c.KeyEvery)
	wg.Wait()

	after, own, took := srv.usage(asItIs), cpuTime()-ownBefore, time.Since(start)
	full, n := srv.usage(collected), float64(len(players.everyone()))
	fmt.Printf("%.0f players for %v; %s\n", n, took.Round(time.Second), keys.mishaps())
	fmt.Printf("key to frame: p50 %.2f ms, p90 %.1f ms, p99 %.1f ms, most %.0f ms\n", keys.ms(50), keys.ms(90), keys.ms(99), keys.ms(100))
	for _, name := range slices.Sorted(maps.Keys(keys.byScene)) {
		part := keys.byScene[name]
		fmt.Printf("  %s: p50 %.2f ms, p90 %.1f ms, p99 %.1f ms\n", name, part.ms(50), part.ms(90), part.ms(99))
	}
	fmt.Println(keys.doubt())
	fmt.Printf("lessons: %d taught (%.1f a second), %d not taught, %d behind schedule; a whole game p50 %.0f ms, p99 %.0f ms\n",
		len(taught), float64(len(taught))/took.Seconds(), lessons.unanswered, lessons.behind, lessons.ms(50), lessons.ms(99))
	fmt.Printf("a connection: %.0f KiB resident, %.0f KiB live, %.1f goroutines; peak %.0f MiB, %d collections\n",
		(after.Peak-empty.Peak)/n/1024, (full.Live-empty.Live)/n/1024, float64(full.Goroutines-empty.Goroutines)/n,
		after.Peak/mebibyte, after.Collections-before.Collections)
	fmt.Printf("CPU: %.0f%% of a core, %d µs a key with lessons and animations; the clients took %.0f%%\n",
		100*(after.CPU-before.CPU).Seconds()/took.Seconds(), (after.CPU-before.CPU).Microseconds()/int64(len(keys.waits)),
		100*own.Seconds()/took.Seconds())

	players.leave()
	if c.Linger > 0 {
		time.Sleep(c.Linger)
		left := srv.usage(collected)
		fmt.Printf("before and after: %d and %d goroutines, %.1f and %.1f MiB live\n", empty.Goroutines, left.Goroutines, empty.Live/mebibyte, left.Live/mebibyte)
	}
	return verify(srv.dir.Animals(), taught)
}

func verify(path string, taught []string) error {
	s, err := kb.Read(path)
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
	fmt.Printf("all %d lessons are in animal.db\n", len(taught))
	return nil
}
