package main

import (
	"fmt"
	"time"
)

type menuCommand struct {
	Players int           `default:"10000" help:"Connections at once."`
	Time    time.Duration `default:"6m" help:"How long to press keys, at each server."`
}

func (c *menuCommand) Run() error {
	fmt.Println("| Server | Resident KiB | Peak MiB | Key to frame p50, ms | p99 | Longest | CPU a key, µs | Collections | Keys |")
	for _, kind := range []string{floor, ours} {
		if err := withServer(kind, 0, func(srv *subject) error { return c.measure(srv, kind) }); err != nil {
			return fmt.Errorf("%s: %w", kind, err)
		}
	}
	return nil
}

func (c *menuCommand) measure(srv *subject, kind string) error {
	players, err := gather(c.Players, func(int) (party, error) { return menuScene.enter(srv.idle.Port) })
	defer players.leave()
	if err != nil {
		return err
	}
	players.settle()
	before := srv.usage()
	keys := players.run(c.Time, 1500*time.Millisecond)
	after := srv.usage()
	fmt.Printf("| %s | %.0f | %.0f | %.2f | %.2f | %.0f | %.0f | %d | %v |\n", kind,
		(after.PeakMiB-srv.idle.PeakMiB)*1024/float64(c.Players), after.PeakMiB, keys.ms(50), keys.ms(99), keys.ms(100),
		float64((after.CPU-before.CPU).Microseconds())/float64(len(keys.waits)), after.Collections-before.Collections, keys)
	return nil
}
