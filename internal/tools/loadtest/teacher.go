package main

import (
	"bytes"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"time"

	"golang.org/x/sync/errgroup"
)

// teach has as many teachers as there are to be lessons a second, each with a new
// animal once a second, and returns the animals that they were thanked for.
func teach(addr string, perSecond int, d time.Duration) ([]string, error) {
	taught := make([][]string, perSecond)
	var g errgroup.Group
	start := time.Now()
	for i := range taught {
		g.Go(func() error {
			p, err := dial(addr, "animal", 0, 0)
			if err != nil {
				return err
			}
			defer func() { _ = p.client.Close() }()
			deadline := time.AfterFunc(d+patience, func() { _ = p.client.Close() })
			defer deadline.Stop()
			rng := rand.New(rand.NewPCG(1, uint64(i)))
			for at := time.Second * time.Duration(i) / time.Duration(perSecond); at < d; at += time.Second {
				time.Sleep(time.Until(start.Add(at)))
				name := fmt.Sprintf("beast %d.%d", i, len(taught[i]))
				if err := p.teachOne(name, rng); err != nil {
					return fmt.Errorf("teaching %s: %w", name, err)
				}
				taught[i] = append(taught[i], name)
			}
			return nil
		})
	}
	err := g.Wait()
	return slices.Concat(taught...), err
}

// teachOne plays a whole game at random, denies every guess, and teaches.
func (p *player) teachOne(name string, rng *rand.Rand) error {
	buf := make([]byte, 4096)
	for {
		n, err := p.out.Read(buf) // a prompt comes in one packet
		if err != nil {
			return err
		}
		says := func(text string) bool { return bytes.Contains(buf[:n], []byte(text)) }
		reply := []string{"y", "n"}[rng.IntN(2)]
		switch {
		case says("play again") && !says("Thank you"):
			return fmt.Errorf("not thanked: %q", buf[:n])
		case says("play again"):
			_, err := io.WriteString(p.in, "y\n")
			return err
		case says("Is your animal"), says("Did you mean"):
			reply = "n"
		case says("What is your animal"):
			reply = name
		case says(">> "):
			reply = fmt.Sprintf("Has it mark %d?", rng.Uint32())
		}
		if _, err := io.WriteString(p.in, reply+"\n"); err != nil {
			return err
		}
	}
}
