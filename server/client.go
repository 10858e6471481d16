package server

import (
	"net"
	"net/netip"
	"slices"
	"sync"
	"sync/atomic"
	"time"

	gossh "golang.org/x/crypto/ssh"
	"golang.org/x/time/rate"

	"sshgames/internal/settings"
	"sshgames/internal/transport/budget"
)

const (
	// inputBurst is how many seconds' worth of input may arrive at once.
	inputBurst = 32
	// maxRefusals is how many refusals of a channel may wait to be written.
	maxRefusals = 256
)

// The SSH library works on goroutines of its own, which no meter can time. Its work is
// charged at these prices.
const (
	loginPrice   = time.Millisecond
	channelPrice = 100 * time.Microsecond
	// A read or write of the socket has a price, and so has each of its bytes. What is
	// read may be many small packets.
	socketPrice      = 10 * time.Microsecond
	readBytePrice    = 100 * time.Nanosecond
	writtenBytePrice = 5 * time.Nanosecond
)

// A client is one admitted TCP connection, which may carry several sessions.
type client struct {
	net.Conn
	addr    netip.Addr
	config  *settings.SSH
	account *budget.Account // nil if trusted
	input   *rate.Limiter   // nil if trusted
	inbox   *budget.Inbox

	login    atomic.Pointer[login] // nil until its first session
	channels atomic.Int64
	silent   stopwatch
	asking   atomic.Bool // a keep-alive is unanswered

	mu       sync.Mutex
	playing  []*session     // those that run a command
	leaving  bool           // no more may start
	sessions sync.WaitGroup // added to under mu, unless it is leaving
	unused   *time.Timer    // closes a connection that runs no command
}

// A login is what a finished handshake leaves.
type login struct {
	conn gossh.Conn
	key  gossh.PublicKey // nil for a guest
}

func newClient(conn net.Conn, addr netip.Addr, account *budget.Account, config *settings.SSH) *client {
	c := &client{Conn: conn, addr: addr, account: account, config: config}
	c.inbox = account.NewInbox(c.evict)
	if account != nil {
		c.input = rate.NewLimiter(rate.Limit(config.InputRate), inputBurst*config.InputRate)
	}
	c.unused = time.AfterFunc(2*config.HandshakeTimeout, c.hangUp)
	return c
}

func (c *client) hangUp() { _ = c.Close() }

// Read passes input on to the SSH library, unless too much is unread. Merely
// to stop reading would hold up the client's receipts for output too, and so its sessions.
func (c *client) Read(p []byte) (int, error) {
	n, err := c.receive(p)
	if c.inbox.Received(n) {
		return n, err
	}
	c.evict()
	// Closing with input unread would reset the connection and lose the message.
	for err == nil {
		_, err = c.receive(p)
	}
	return 0, err
}

// evict ends a client that holds too much unread input. Others may be waiting for that
// memory, so a client that does not take its leave is cut off.
func (c *client) evict() {
	c.dismiss(errBacklog)
	time.AfterFunc(goodbyeTime, c.hangUp)
}

func (c *client) receive(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.silent.restart()
		c.account.Pay(socketPrice + time.Duration(n)*readBytePrice)
	}
	return n, err
}

func (c *client) Write(p []byte) (int, error) {
	c.account.Charge(socketPrice + time.Duration(len(p))*writtenBytePrice)
	return c.inbox.Write(c.Conn, p)
}

// openChannel counts a request for a channel until closeChannel, and reports
// whether it is within the limit. Each refusal holds a goroutine until it has been
// written, so a client that asks on and on without reading is cut off.
func (c *client) openChannel() bool {
	excess := int(c.channels.Add(1)) - c.config.MaxChannels
	if excess > maxRefusals {
		c.hangUp()
	}
	return excess <= 0
}

func (c *client) closeChannel() { c.channels.Add(-1) }

// start runs a session's command, unless the client is on its way out.
func (c *client) start(s *session, command string) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.leaving {
		return false
	}
	s.stalled.stop()
	c.playing = append(c.playing, s)
	c.unused.Stop()
	c.sessions.Go(func() {
		defer c.finished(s)
		s.run(command)
	})
	return true
}

func (c *client) finished(s *session) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.playing = slices.DeleteFunc(c.playing, func(other *session) bool { return other == s })
	switch {
	case len(c.playing) > 0:
	case c.leaving:
		c.unused.Reset(time.Second) // for the last words to arrive
	default:
		c.unused.Reset(c.config.IdleTimeout) // a shared connection may start another
	}
}

// dismiss ends the client's sessions, with a *refusal or nil for the reason, and then its connection.
func (c *client) dismiss(why error) {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.leaving {
		return
	}
	c.leaving = true
	for _, s := range c.playing {
		s.cancel(why)
	}
	if len(c.playing) == 0 {
		c.hangUp()
	}
}

// end waits for the sessions of a connection that has closed.
func (c *client) end() {
	c.dismiss(nil)
	c.sessions.Wait()
	c.unused.Stop()
}
