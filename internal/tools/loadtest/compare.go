package main

import (
	"fmt"
	"slices"
	"strings"
	"time"
)

type compareCommand struct {
	Players  int           `default:"1000" help:"Connections at once."`
	Time     time.Duration `default:"20s" help:"How long to press keys, for each row."`
	KeyEvery time.Duration `default:"2s" help:"How often each player presses a key."`
	Settle   time.Duration `default:"1m" help:"Longest wait, before the first key, for the news of arrivals to reach every menu."`
	Idle     time.Duration `default:"5s" help:"How long to measure the CPU with no keys; 0 leaves that out."`
	Servers  []string      `default:"floor,ours,stock" enum:"floor,ours,stock,trusting" help:"Servers to measure: ${enum}. Those after the floor are also given as ratios to it."`
	Screens  []string      `help:"Screens to measure; all by default."`
}

func (c *compareCommand) Validate() error {
	return checkPace(c.Time, c.KeyEvery)
}

// A figure is one cell of a row.
type figure struct {
	heading, format string
	value           float64
}

func (c *compareCommand) Run() error {
	chosen, err := choose(scenes, c.Screens, func(s scene) string { return s.name })
	if err != nil {
		return err
	}
	var base []figure
	var notes []string
	for _, kind := range c.Servers {
		screens := chosen
		if kind == floor {
			screens = []scene{echoScene}
		}
		for _, s := range screens {
			err := withServer(kind, 0, func(srv *subject) error {
				row, keys, err := c.measure(srv, s)
				if err != nil {
					return err
				}
				if notes == nil {
					printHeadings(row)
				}
				printFigures(kind, s.name, row, base)
				if kind == floor {
					base = row
				}
				notes = append(notes, fmt.Sprintf("%s, %s: %s; %s", kind, s.name, keys.mishaps(), keys.doubt()))
				return nil
			})
			if err != nil {
				return fmt.Errorf("%s, %s: %w", kind, s.name, err)
			}
		}
	}
	fmt.Printf("\n%s\n", strings.Join(notes, "\n"))
	return nil
}

func (c *compareCommand) measure(srv *subject, s scene) ([]figure, tally, error) {
	empty := srv.usage(atRest)
	players, err := gather(c.Players, func(int) (party, error) { return s.enter(srv.port, newCaller()) })
	if err != nil {
		return nil, tally{}, err
	}
	defer players.leave()
	players.settle(c.Settle)

	before, bytesBefore := srv.usage(beforePlay), players.bytes()
	keys := players.run(c.Time, c.KeyEvery)
	time.Sleep(time.Second) // for the last animations and saves
	after := srv.usage(asItIs)
	time.Sleep(c.Idle)
	idle := srv.usage(asItIs).CPU - after.CPU
	full := srv.usage(collected)

	connections, pressed := float64(len(players)), float64(len(keys.waits))
	row := []figure{
		{"Resident KiB a connection", "%.0f", (after.Peak - empty.Peak) / connections / 1024},
		{"Live KiB", "%.0f", (full.Live - empty.Live) / connections / 1024},
		{"Goroutines", "%.1f", float64(full.Goroutines-empty.Goroutines) / connections},
		{"Peak MiB", "%.0f", after.Peak / mebibyte},
		{"Key to frame p50, ms", "%.2f", keys.ms(50)},
		{"p99", "%.2f", keys.ms(99)},
		{"Longest", "%.0f", keys.ms(100)},
		{"CPU a key, µs", "%.0f", float64((after.CPU - before.CPU).Microseconds()) / pressed},
		{"Bytes a key", "%.0f", float64(players.bytes()-bytesBefore) / pressed},
		{"Collections", "%.0f", float64(after.Collections - before.Collections)},
	}
	if c.Idle > 0 {
		row = append(row, figure{"Idle CPU", "%.2f%%", 100 * idle.Seconds() / c.Idle.Seconds()})
	}
	return row, keys, nil
}

func printHeadings(row []figure) {
	headings := []string{"Server", "Screen"}
	for _, f := range row {
		headings = append(headings, f.heading)
	}
	printTableHead(headings...)
}

// printFigures follows each figure with its ratio to the base's, if there is a base.
func printFigures(kind, screen string, row, base []figure) {
	cells := []string{kind, screen}
	for i, f := range row {
		cell := fmt.Sprintf(f.format, f.value)
		if base != nil && base[i].value > 0 {
			cell += fmt.Sprintf(" (%.2f×)", f.value/base[i].value)
		}
		cells = append(cells, cell)
	}
	printRow(cells...)
}

func printTableHead(headings ...string) {
	printRow(headings...)
	printRow(slices.Repeat([]string{"---"}, len(headings))...)
}

func printRow(cells ...string) { fmt.Println("| " + strings.Join(cells, " | ") + " |") }
