package main

import (
	"bytes"
	"fmt"
	"io"
	"net/netip"
	"sync/atomic"
	"time"

	"sshgames/internal/tools/sshtest"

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
	leaves                int // of the tree, or 0 for the starter
}

var greeds = []greed{
	{name: "nothing"},
	{name: "moves", connections: 100, sessions: 8, command: "animal", terminal: true, repeated: "nb"},
	{name: "hints", connections: 100, sessions: 1, command: "scorecard", opening: "roll\n", repeated: "hint\n"},
	{name: "resizes", connections: 100, sessions: 8, terminal: true, resizes: true},
	{name: "searches", connections: 1, sessions: 8, command: "tree", repeated: "zq\ne\nt 77\n", leaves: 100_000},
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
	sshWindow = 2 << 20
)

// greedCommand is the greedy client's process, apart from the polite players' so that
// it does not delay their clocks. At a line of input it says how many sessions it began, and exits.
type greedCommand struct {
	Greed int    `arg:""`
	Port  uint16 `arg:""`
}

func (c *greedCommand) Run() error {
	g := &glutton{greed: greeds[c.Greed], port: c.Port}
	g.first = append([]byte(g.opening), fill(g.ahead, sshWindow)...)
	for i := range g.connections {
		go g.keepConnected(i)
	}
	_, _ = fmt.Scanln()
	_, err := fmt.Println(g.started.Load())
	return err
}

// fill repeats text as often as it fits in a size.
func fill(text string, size int) []byte { return bytes.Repeat([]byte(text), size/max(len(text), 1)) }

// A glutton acts out a greed. It expects to be refused, slowed and cut off, and carries
// on until its process ends.
type glutton struct {
	greed
	port    uint16
	first   []byte // is sent at the start of each session
	started atomic.Int64
}

func (g *glutton) keepConnected(number int) {
	home := netip.AddrFrom4([4]byte{127, 0, 0, 2}) // no polite player has it
	who := caller{home, sshtest.Config(fmt.Sprint("greedy", number), sshtest.NewKey())}
	time.Sleep(greedyBeat * time.Duration(number) / time.Duration(g.connections))
	for ; ; time.Sleep(retryAfter) {
		client, err := who.connect(g.port)
		if err != nil {
			continue
		}
		var lost atomic.Bool
		for range g.sessions {
			go func() {
				for ; !lost.Load(); time.Sleep(time.Second) {
					g.runSession(client)
				}
			}()
		}
		_ = client.Wait()
		lost.Store(true)
	}
}

func (g *glutton) runSession(client *ssh.Client) {
	s, err := startSession(client, g.command, g.terminal)
	if err != nil {
		return
	}
	g.started.Add(1)
	go g.feed(s)
	_, _ = io.Copy(io.Discard, s.out)
	_ = s.Close()
}

// feed sends until the session has ended.
func (g *glutton) feed(s session) {
	beat := fill(g.repeated, bytesABeat/g.sessions)
	_, err := s.in.Write(g.first)
	for n := 0; err == nil && (g.resizes || len(beat) > 0); n++ {
		time.Sleep(greedyBeat)
		if g.resizes {
			err = s.WindowChange(200-n%2*100, 500-n%2*250)
		} else {
			_, err = s.in.Write(beat)
		}
	}
}
