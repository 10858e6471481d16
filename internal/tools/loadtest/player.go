package main

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"
	"golang.org/x/sync/errgroup"

	"sshgames/internal/tools/sshtest"
)

// patience is how long a frame may take before the run fails.
const patience = 20 * time.Second

// A player is one connection with its own key, and one session on it.
type player struct {
	client  *ssh.Client
	session *ssh.Session
	in      io.Writer
	out     io.Reader

	first   []byte // the first frame, once ready is closed
	ready   chan struct{}
	waiting atomic.Bool    // for the frame that answers a key
	frames  chan time.Time // that frame's arrival
	bytes   atomic.Int64
}

var playersMade atomic.Int64

// dial starts a command, on a terminal unless the width is zero. Nothing reads its output.
func dial(addr, command string, width, height int) (p *player, err error) {
	p = &player{ready: make(chan struct{}), frames: make(chan time.Time, 1)}
	if p.client, err = ssh.Dial("tcp", addr, sshtest.Config(fmt.Sprint("load", playersMade.Add(1)), sshtest.NewKey())); err != nil {
		return nil, err
	}
	if p.session, err = p.client.NewSession(); err != nil {
		return nil, err
	}
	p.in, _ = p.session.StdinPipe() // these fail only once the session has started
	p.out, _ = p.session.StdoutPipe()
	if width > 0 {
		if err := p.session.RequestPty("xterm-256color", height, width, nil); err != nil {
			return nil, err
		}
	}
	return p, p.session.Start(command)
}

// play starts a command at 80x24, and waits until something is drawn.
func play(addr, command string) (*player, error) {
	p, err := dial(addr, command, 80, 24)
	if err != nil {
		return nil, err
	}
	go p.watch()
	select {
	case <-p.ready:
		return p, nil
	case <-time.After(patience):
		return nil, fmt.Errorf("%q drew nothing", command)
	}
}

func (p *player) watch() {
	buf := make([]byte, 4096)
	for drawn := false; ; {
		n, err := p.out.Read(buf)
		if err != nil {
			return
		}
		if p.bytes.Add(int64(n)); p.waiting.Swap(false) {
			p.frames <- time.Now()
		}
		if !drawn {
			p.first = append(p.first, buf[:n]...)
			if drawn = firstFrame.Match(p.first); drawn {
				close(p.ready)
			}
		}
	}
}

var firstFrame = regexp.MustCompile(`^ready|quit|menu|leave`)

// press types keys, and returns the time until the first output after them.
func (p *player) press(keys string) (time.Duration, error) {
	p.waiting.Store(true)
	start := time.Now()
	if _, err := io.WriteString(p.in, keys); err != nil {
		return 0, err
	}
	select {
	case at := <-p.frames:
		return at.Sub(start), nil
	case <-time.After(patience):
		return 0, fmt.Errorf("no frame after %q", keys)
	}
}

// A press is one step of a script.
type press struct {
	who  *player
	keys string
}

// A party is players who follow one script, so that each has a key equally often.
type party struct {
	players []*player
	script  []press // repeated
}

func solo(addr, command string, keys ...string) (party, error) {
	p, err := play(addr, command)
	alone := party{players: []*player{p}}
	for _, k := range keys {
		alone.script = append(alone.script, press{p, k})
	}
	return alone, err
}

// step makes one press. It then waits until the next player has seen it too, so
// that its frame is not taken for the answer to theirs.
func (p party) step(n int) (time.Duration, error) {
	this, next := p.script[n%len(p.script)], p.script[(n+1)%len(p.script)]
	seen := next.who.bytes.Load()
	took, err := this.who.press(this.keys)
	for deadline := time.Now().Add(patience); err == nil && next.who.bytes.Load() == seen; time.Sleep(20 * time.Millisecond) {
		if time.Now().After(deadline) {
			err = errors.New("a move did not reach the next player")
		}
	}
	return took, err
}

// briskly is how often each player presses a key, unless a flag says otherwise.
const briskly = 2 * time.Second

type crowd []party

func gather(parties int, arrive func(i int) (party, error)) (crowd, error) {
	c := make(crowd, parties)
	var g errgroup.Group
	g.SetLimit(32)
	for i := range c {
		g.Go(func() (err error) {
			c[i], err = arrive(i)
			return err
		})
	}
	return c, g.Wait()
}

func (c crowd) everyone() (all []*player) {
	for _, p := range c {
		all = append(all, p.players...)
	}
	return all
}

func (c crowd) bytes() (n int64) {
	for _, p := range c.everyone() {
		n += p.bytes.Load()
	}
	return n
}

func (c crowd) leave() {
	for _, p := range c.everyone() {
		_ = p.client.Close()
	}
}

// latencies are times from key to frame, sorted.
type latencies []time.Duration

func (l latencies) ms(percentile int) float64 { return l[(len(l)-1)*percentile/100].Seconds() * 1000 }

// run plays for a time, with the parties' keys spread evenly over it.
func (c crowd) run(d, keyEvery time.Duration) (all latencies, err error) {
	var mu sync.Mutex
	var wg sync.WaitGroup
	start := time.Now()
	for i, p := range c {
		wg.Go(func() {
			every := keyEvery / time.Duration(len(p.players))
			var own latencies
			var failure error
			for at := every * time.Duration(i) / time.Duration(len(c)); at < d && failure == nil; at += every {
				// A party that is late catches up gently, or a key would only skip an animation.
				time.Sleep(max(time.Until(start.Add(at)), min(at, every/4)))
				var took time.Duration
				took, failure = p.step(len(own))
				own = append(own, took)
			}
			mu.Lock()
			defer mu.Unlock()
			all, err = append(all, own...), cmp.Or(err, failure)
		})
	}
	wg.Wait()
	slices.Sort(all)
	return all, err
}
