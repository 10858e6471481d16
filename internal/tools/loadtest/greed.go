package main

import (
	"context"
	"encoding/json"
	"io"
	"net/netip"
	"os"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
)

// A greed is what one address does to get more than its share, while it keeps to the
// default limits on connections, sessions and bytes of input.
type greed struct {
	name                  string
	connections, sessions int // sessions on each connection
	command               string
	terminal              bool
	opening               string // is sent once
	ahead                 string // is repeated to fill all that may be sent ahead, at once
	repeated              string // is sent over and over, just under the input rate
	resizes               bool
	largeTree             bool
}

var greeds = []greed{
	{name: "nothing"},
	{name: "moves", connections: 100, sessions: 8, command: "animal", terminal: true, repeated: "nb"},
	{name: "hints", connections: 100, sessions: 1, command: "scorecard", opening: "roll\n", repeated: "hint\n"},
	{name: "resizes", connections: 100, sessions: 8, terminal: true, resizes: true},
	{name: "searches", connections: 1, sessions: 8, command: "tree", repeated: "zq\ne\nt 77\n", largeTree: true},
	{name: "unread", connections: 100, sessions: 8, command: "yahtzee", ahead: "y\n"},
	{name: "games", connections: 100, sessions: 1, command: "table quick private", repeated: "y\n"},
}

const (
	// greedyBeat is the time between a session's packets. Few large ones cost the client least.
	greedyBeat = 250 * time.Millisecond
	// bytesABeat keeps a connection under the default of 2,048 bytes a second.
	bytesABeat = 500
	// retryAfter keeps a hundred connections that are all turned away near the rate for new ones.
	retryAfter = 5 * time.Second
	// sshWindow is how much SSH lets a client send ahead on one session.
	sshWindow = 2 * mebibyte
)

// A haul is what a greedy address got.
type haul struct {
	Sessions, Refused, CutOff, Sent, Received int64
	CPU                                       time.Duration
}

// greedCommand is the greedy client's process, apart from the polite players' so that
// it does not delay their clocks. It reports its haul when its input ends.
type greedCommand struct {
	Name      string `arg:""`
	Port      uint16 `arg:""`
	Addresses uint8  `arg:""`
}

func (c *greedCommand) Run() error {
	chosen, err := choose(greeds, []string{c.Name}, func(g greed) string { return g.name })
	if err != nil {
		return err
	}
	ctx, stop := context.WithCancel(context.Background())
	defer stop()
	g := newGlutton(chosen[0])
	for i := range g.connections {
		who := callerAt(netip.AddrFrom4([4]byte{127, 0, 0, 2 + byte(i)%c.Addresses})) // newAddress returns none of these
		who.login.User = "greedy" + who.login.User
		go g.keepConnected(ctx, who, c.Port, greedyBeat*time.Duration(i)/time.Duration(g.connections))
	}
	_, _ = io.Copy(io.Discard, os.Stdin)
	return json.NewEncoder(os.Stdout).Encode(haul{
		Sessions: g.started.Load(), Refused: g.refused.Load(), CutOff: g.cutOff.Load(),
		Sent: g.sent.Load(), Received: g.received.Load(), CPU: cpuTime(),
	})
}

// A glutton acts out a greed. It expects to be refused, slowed and cut off, and carries on.
type glutton struct {
	greed
	first, beat                              []byte
	started, refused, cutOff, sent, received atomic.Int64
}

func newGlutton(g greed) *glutton {
	fill := func(text string, size int) []byte { return []byte(strings.Repeat(text, size/len(text))) }
	made := &glutton{greed: g, first: []byte(g.opening)}
	if g.ahead != "" {
		made.first = fill(g.ahead, sshWindow)
	}
	if g.repeated != "" {
		made.beat = fill(g.repeated, bytesABeat/g.sessions)
	}
	return made
}

func (g *glutton) keepConnected(ctx context.Context, who caller, port uint16, delay time.Duration) {
	for ; pause(ctx, delay); delay = retryAfter {
		client, err := who.connect(port)
		if err != nil {
			g.refused.Add(int64(g.sessions))
			continue
		}
		connected, lost := context.WithCancel(ctx)
		var wg sync.WaitGroup
		for range g.sessions {
			wg.Go(func() { g.keepSession(connected, client) })
		}
		_ = client.Wait()
		lost()
		wg.Wait()
	}
}

func (g *glutton) keepSession(ctx context.Context, client *ssh.Client) {
	width := 0
	if g.terminal {
		width = 80
	}
	for delay := time.Duration(0); pause(ctx, delay); delay = time.Second {
		s, err := startSession(client, g.command, width, 24)
		if err != nil {
			g.refused.Add(1)
			continue
		}
		g.started.Add(1)
		running, ended := context.WithCancel(ctx)
		go g.feed(running, s)
		g.drain(s)
		ended()
		_ = s.Close()
		g.cutOff.Add(1)
	}
}

func (g *glutton) feed(ctx context.Context, s session) {
	send := func(input []byte) {
		n, _ := s.in.Write(input) // drain notices the end of the session
		g.sent.Add(int64(n))
	}
	send(g.first)
	for n := 0; pause(ctx, greedyBeat); n++ {
		send(g.beat)
		if g.resizes {
			_ = s.WindowChange(200-n%2*100, 500-n%2*250)
		}
	}
}

func (g *glutton) drain(s session) {
	buf := make([]byte, 32<<10)
	for {
		n, err := s.out.Read(buf)
		g.received.Add(int64(n))
		if err != nil {
			return
		}
	}
}

// pause reports whether the time passed before ctx was done.
func pause(ctx context.Context, d time.Duration) bool {
	select {
	case <-time.After(d):
		return ctx.Err() == nil
	case <-ctx.Done():
		return false
	}
}
