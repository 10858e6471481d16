package main

import (
	"bytes"
	"fmt"
	"io"
	"net"
	"net/netip"
	"regexp"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/internal/tools/sshtest"
)

// patience is the longest wait for a frame or a login. One that never comes counts as this.
const patience = 10 * time.Second

// A caller is somebody with a key and an address, who may connect many times.
type caller struct {
	from  netip.Addr
	login *ssh.ClientConfig
}

var callersMade atomic.Uint32

// newCaller returns a caller with a loopback address of their own, from 127.1.0.1 on.
// The server limits each of those apart, as it does players' homes.
func newCaller() caller {
	n := callersMade.Add(1)
	home := netip.AddrFrom4([4]byte{127, 1 + byte(n>>16), byte(n >> 8), byte(n)})
	return caller{home, sshtest.Config(fmt.Sprint("load", n), sshtest.NewKey())}
}

// connect logs in to the server at a port of 127.0.0.1.
func (c caller) connect(port uint16) (*ssh.Client, error) {
	dialer := net.Dialer{LocalAddr: &net.TCPAddr{IP: c.from.AsSlice()}, Timeout: patience, KeepAlive: -1}
	addr := fmt.Sprint("127.0.0.1:", port)
	socket, err := dialer.Dial("tcp", addr)
	if err != nil {
		return nil, err
	}
	defer closeIfLate(socket).Stop()
	conn, channels, requests, err := ssh.NewClientConn(socket, addr, c.login)
	if err != nil {
		return nil, err
	}
	return ssh.NewClient(conn, channels, requests), nil
}

func closeIfLate(c io.Closer) *time.Timer { return time.AfterFunc(patience, func() { _ = c.Close() }) }

// A session is a running command.
type session struct {
	*ssh.Session
	in  io.Writer
	out io.Reader
}

// startSession runs a command, on an 80x24 terminal or on none.
func startSession(client *ssh.Client, command string, terminal bool) (s session, err error) {
	if s.Session, err = client.NewSession(); err != nil {
		return s, err
	}
	s.in, _ = s.StdinPipe() // these fail only once the session has started
	s.out, _ = s.StdoutPipe()
	if terminal {
		err = s.RequestPty("xterm-256color", 24, 80, nil)
	}
	if err == nil {
		err = s.Start(command)
	}
	if err != nil {
		_ = s.Close()
	}
	return s, err
}

// A player is one connection, and one session on it.
type player struct {
	session
	client *ssh.Client

	first    []byte // the first frame, once ready is closed
	ready    chan struct{}
	ended    chan struct{}
	waiting  atomic.Bool    // for the frame that answers a key
	frames   chan time.Time // that frame's arrival
	cued     chan struct{}  // a frame has called for this player's key at a table
	bytes    atomic.Int64
	hosts    atomic.Bool // at a table, and so begins each rematch
	gameOver atomic.Bool // another game has been offered since the last answer
	saidNo   bool        // in the last answer
}

func newPlayer(client *ssh.Client, s session) *player {
	return &player{
		session: s, client: client,
		ready: make(chan struct{}), ended: make(chan struct{}), frames: make(chan time.Time, 1), cued: make(chan struct{}, 1),
	}
}

// dial connects a new caller and starts a command. Nothing reads its output.
func dial(port uint16, command string, terminal bool) (*player, error) {
	client, err := newCaller().connect(port)
	if err != nil {
		return nil, err
	}
	defer closeIfLate(client).Stop()
	s, err := startSession(client, command, terminal)
	if err != nil {
		_ = client.Close()
		return nil, err
	}
	return newPlayer(client, s), nil
}

// play starts a command on a terminal, and waits until something is drawn.
func play(port uint16, command string) (*player, error) {
	p, err := dial(port, command, true)
	if err != nil {
		return nil, err
	}
	defer closeIfLate(p.client).Stop()
	go p.watch()
	select {
	case <-p.ready:
		return p, nil
	case <-p.ended:
		p.leave()
		return nil, fmt.Errorf("%q drew no screen, only %q", command, p.first)
	}
}

func (p *player) leave() { _ = p.client.Close() }

var firstFrame = regexp.MustCompile(`^ready|quit|menu|leave`)

func (p *player) watch() {
	defer close(p.ended)
	buf := make([]byte, 4096)
	for drawn := false; ; {
		n, err := p.out.Read(buf)
		if err != nil {
			return
		}
		p.read(buf[:n])
		p.bytes.Add(int64(n))
		if p.waiting.Swap(false) {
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

// read notes what a frame calls for.
func (p *player) read(frame []byte) {
	says := func(text string) bool { return bytes.Contains(frame, []byte(text)) }
	switch {
	case says("play again"):
		p.gameOver.Store(true)
	case says("Your turn"), p.hosts.Load() && says("rematch"):
		select {
		case p.cued <- struct{}{}:
		default:
		}
	}
}

// awaitCue returns how long it was until the player's key was called for.
func (p *player) awaitCue() time.Duration {
	start := time.Now()
	select {
	case <-p.cued:
	case <-p.ended:
	case <-time.After(patience):
	}
	return time.Since(start)
}

func (p *player) dropped() bool {
	select {
	case <-p.ended:
		return true
	default:
		return false
	}
}

// press types keys, and returns the time until the first output after them.
func (p *player) press(keys string) (took time.Duration, answered bool) {
	start := time.Now()
	p.waiting.Store(true)
	_, _ = io.WriteString(p.in, keys) // if this fails, the session has ended
	select {
	case at := <-p.frames:
		return at.Sub(start), true
	case <-p.ended:
	case <-time.After(patience):
	}
	if !p.waiting.Swap(false) {
		// The frame came at the last moment, and must not be left for the next key.
		return (<-p.frames).Sub(start), true
	}
	return patience, false
}
