package main

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"

	"sshgames/kb"
)

type soakCommand struct {
	Players  int           `default:"10000" help:"Connections at once, beside the teachers'."`
	Time     time.Duration `default:"2m" help:"How long to hold them."`
	KeyEvery time.Duration `default:"2s" help:"How often each player presses a key."`
	Lessons  int           `default:"50" help:"Lessons a second."`
}

const tableSeats = 4

// mixed makes, of every twenty players, four each in the menu and at one quick
// table, five each in Yahtzee and the Animal game, and two in five-dice games.
var mixed = slices.Concat([]scene{{}}, slices.Repeat([]scene{menuScene}, 4),
	slices.Repeat([]scene{yahtzeeScene, animalScene}, 5), slices.Repeat([]scene{fiveDiceScene}, 2))

func (c *soakCommand) Run() error {
	return withServer(ours, func(srv *child) error {
		empty := srv.usage("gc")
		players, err := gather(c.Players/20*len(mixed), func(i int) (party, error) {
			if s := mixed[i%len(mixed)]; s.keys != nil {
				return solo(srv.addr, s.command, s.keys...)
			}
			return quickTable(srv.addr)
		})
		if err != nil {
			return err
		}
		settle(c.Players / 5)
		n := len(players.everyone())
		full, before := srv.usage("gc"), srv.usage("")

		var times latencies
		var taught []string
		var g errgroup.Group
		start := time.Now()
		g.Go(func() (err error) { times, err = players.run(c.Time, c.KeyEvery); return err })
		g.Go(func() (err error) { taught, err = teach(srv.addr, c.Lessons, c.Time); return err })
		if err := g.Wait(); err != nil {
			return err
		}
		after, took := srv.usage(""), time.Since(start)
		fmt.Printf("%d players for %v: %d keys, %d lessons (%.1f a second)\n", n, took.Round(time.Second), len(times), len(taught), float64(len(taught))/took.Seconds())
		fmt.Printf("key to frame: p50 %.2f ms, p90 %.1f ms, p99 %.1f ms, most %.0f ms\n", times.ms(50), times.ms(90), times.ms(99), times.ms(100))
		fmt.Printf("memory: %.0f KiB a connection, peak resident %.0f MiB\n", (full.Live-empty.Live)/float64(n)/1024, after.Peak/(1<<20))
		fmt.Printf("CPU: %.0f%% of a core, %d µs a key with lessons and animations\n",
			100*(after.CPU-before.CPU).Seconds()/took.Seconds(), (after.CPU-before.CPU).Microseconds()/int64(len(times)))

		players.leave()
		// Games at tables wait half a minute for players who have dropped.
		time.Sleep(35 * time.Second)
		left := srv.usage("gc")
		fmt.Printf("before and after: %d and %d goroutines, %.1f and %.1f MiB live\n", empty.Goroutines, left.Goroutines, empty.Live/(1<<20), left.Live/(1<<20))
		return verify(srv.dir.Animals(), taught)
	})
}

var tableCode = regexp.MustCompile(`Code: (\w{4})`)

// quickTable seats players who roll in turn, and play again when the game is over.
func quickTable(addr string) (table party, err error) {
	for command := "table"; len(table.players) < tableSeats; {
		p, err := play(addr, command)
		if err != nil {
			return table, err
		}
		code := tableCode.FindSubmatch(p.first)
		if code == nil {
			return table, fmt.Errorf("no code in %q", p.first)
		}
		table.players, command = append(table.players, p), "join "+string(code[1])
	}
	table.script = []press{{table.players[0], "s"}}
	for turn := range 10 * tableSeats {
		table.script = append(table.script, press{table.players[turn%tableSeats], " "})
	}
	return table, nil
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
