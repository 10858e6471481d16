package main

import (
	"fmt"
	"slices"
	"time"
)

type compareCommand struct {
	Players int           `default:"1000" help:"Connections at once."`
	Time    time.Duration `default:"20s" help:"How long to press keys, for each row."`
	Servers []string      `default:"floor,ours,stock" help:"Servers to measure."`
	Screens []string      `help:"Screens to measure; all by default."`
}

// A scene is a screen, and the keys that are pressed on it in turn. An x after a
// roll skips the animation, so that a key's own cost is measured apart from it.
type scene struct {
	name, command string
	keys          []string
}

var (
	menuScene     = scene{"menu", "", []string{"j"}}
	yahtzeeScene  = scene{"yahtzee-animated", "yahtzee", []string{"y"}}
	animalScene   = scene{"animal", "animal", []string{"y"}}
	fiveDiceScene = scene{"five-dice", "scorecard", []string{" x", "1", "3", " x", "\ryx"}} // y agrees to a box of 0, or else rolls
	scenes        = []scene{
		menuScene, {"yahtzee", "yahtzee", []string{"yx"}}, yahtzeeScene, animalScene, fiveDiceScene,
		{"five-dice-cursor", "scorecard", slices.Concat([]string{" x"}, slices.Repeat([]string{"j"}, 999))},
	}
)

// settle is the time for the lobby's news of arrivals to reach everybody.
func settle(players int) { time.Sleep(time.Second + time.Duration(players)*5*time.Millisecond) }

func (c *compareCommand) Run() error {
	fmt.Println("| Server | Screen | KiB a connection | Peak MiB | Key to frame p50, ms | p99 | CPU a key, µs | Idle CPU | Bytes a key |")
	fmt.Println("| --- | --- | --- | --- | --- | --- | --- | --- | --- |")
	for _, kind := range c.Servers {
		for _, s := range scenes {
			if len(c.Screens) > 0 && !slices.Contains(c.Screens, s.name) {
				continue
			}
			if kind == floor {
				s = scene{"echo", "", []string{"j"}}
			}
			if err := withServer(kind, func(srv *child) error { return c.measure(srv, kind, s) }); err != nil {
				return fmt.Errorf("%s, %s: %w", kind, s.name, err)
			}
			if kind == floor {
				break
			}
		}
	}
	return nil
}

func (c *compareCommand) measure(srv *child, kind string, s scene) error {
	empty := srv.usage("gc")
	players, err := gather(c.Players, func(int) (party, error) { return solo(srv.addr, s.command, s.keys...) })
	if err != nil {
		return err
	}
	defer players.leave()
	settle(c.Players)

	before, bytesBefore := srv.usage(""), players.bytes()
	times, err := players.run(c.Time, briskly)
	if err != nil {
		return err
	}
	time.Sleep(briskly) // for the last animations and saves
	after, keys := srv.usage(""), float64(len(times))

	const idleTime = 5 * time.Second
	time.Sleep(idleTime)
	idle := srv.usage("").CPU - after.CPU
	full := srv.usage("gc")
	fmt.Printf("| %s | %s | %.0f | %.0f | %.2f | %.2f | %.0f | %.2f%% | %.0f |\n", kind, s.name,
		(full.Live-empty.Live)/float64(c.Players)/1024, full.Peak/(1<<20), times.ms(50), times.ms(99),
		float64((after.CPU-before.CPU).Microseconds())/keys, 100*idle.Seconds()/idleTime.Seconds(), float64(players.bytes()-bytesBefore)/keys)
	return nil
}
