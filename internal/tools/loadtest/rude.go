package main

import (
	"fmt"
	"io"
	"math"
	"strings"
	"sync"
	"time"
)

type rudeCommand struct {
	Time time.Duration `default:"20s" help:"How long the rude clients keep on."`
}

// A rudeness is a client that sends start, and then more without end.
type rudeness struct {
	command     string
	window      int // 0 for line mode
	start, more string
	reads       bool
}

var rudenesses = []rudeness{
	{"", math.MaxInt32, "", "j", true},          // a huge window
	{"animal", 80, "\x1b[200~", "paste ", true}, // an endless paste
	{"", 80, "\x1b]", "sequence", true},         // an unfinished escape sequence
	{"yahtzee", 80, "", "y", false},             // never reads
	{"yahtzee", 0, "", "y\n", false},            // nor in line mode
	{"animal", 0, "", "an endless line ", true},
}

func (c *rudeCommand) Run() error {
	for _, kind := range []string{ours, trusting} {
		if err := withServer(kind, 0, func(srv *subject) error { return c.measure(srv, kind) }); err != nil {
			return err
		}
	}
	return nil
}

func (c *rudeCommand) measure(srv *subject, kind string) error {
	polite, err := gather(40, func(int) (party, error) { return animalScene.enter(srv.port, newCaller()) })
	if err != nil {
		return err
	}
	defer polite.leave()
	var wg sync.WaitGroup
	defer wg.Wait()
	for _, r := range rudenesses {
		p, err := newCaller().dial(srv.port, r.command, r.window, r.window)
		if err != nil {
			return err
		}
		defer p.leave()
		if r.reads {
			wg.Go(func() { _, _ = io.Copy(io.Discard, p.out) })
		}
		wg.Go(func() {
			more := strings.Repeat(r.more, 1024)
			for _, err := io.WriteString(p.in, r.start); err == nil; {
				_, err = io.WriteString(p.in, more)
			}
		})
	}
	keys := polite.run(c.Time, briskly)
	fmt.Printf("%s: peak resident %.0f MiB; 40 polite players saw key to frame p50 %.2f ms, p99 %.1f ms; %s\n",
		kind, srv.usage(asItIs).Peak/mebibyte, keys.ms(50), keys.ms(99), keys.mishaps())
	return nil
}
