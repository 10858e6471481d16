package server

import (
	"context"
	"net"
	"net/netip"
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

// clientKey finds the client in an ssh.Context.
type clientKey struct{}

// A client is one admitted TCP connection, which may carry several sessions.
type client struct {
	net.Conn
	addr    netip.Addr
	account *budget.Account // nil if trusted
	inbox   *budget.Inbox
	limits  settings.Limits
	input   *rate.Limiter // nil if trusted

	ctx       context.Context // the parent of its sessions' contexts
	cancel    context.CancelCauseFunc
	loginOnce sync.Once
	seated    bool // it is not counted against its address; guarded by the admission's lock
	alive     keepAlive
	key       atomic.Pointer[gossh.PublicKey] // set by its first session

	mu       sync.Mutex
	channels int
	playing  int            // sessions that run a command
	unused   *time.Timer    // closes a connection that runs none
	sessions sync.WaitGroup // added to under mu, while ctx is live
}

func newClient(conn net.Conn, addr netip.Addr, account *budget.Account, limits settings.Limits) *client {
	c := &client{Conn: conn, addr: addr, account: account, limits: limits}
	c.ctx, c.cancel = context.WithCancelCause(context.Background())
	c.inbox = account.NewInbox(c.evict)
	if account != nil {
		c.input = rate.NewLimiter(rate.Limit(limits.InputRate), inputBurst*limits.InputRate)
	}
	c.unused = time.AfterFunc(2*limits.HandshakeTimeout, func() { _ = c.Close() })
	return c
}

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
	time.AfterFunc(goodbyeTime, func() { _ = c.Close() })
}

func (c *client) receive(p []byte) (int, error) {
	n, err := c.Conn.Read(p)
	if n > 0 {
		c.alive.heard()
		c.account.Pay(socketPrice + time.Duration(n)*readBytePrice)
	}
	return n, err
}

func (c *client) Write(p []byte) (int, error) {
	c.account.Charge(socketPrice + time.Duration(len(p))*writtenBytePrice)
	return c.inbox.Write(c.Conn, p)
}

// keepAlive begins to send keep-alives. Any answer will do, and clients refuse this
// request. It reaches no session, so it does not keep one from being idle.
func (c *client) keepAlive(conn gossh.Conn, every time.Duration) {
	ask := func() { _, _, _ = conn.SendRequest("keepalive@openssh.com", true, nil) }
	lost := func() {
		c.dismiss(errVanished)
		_ = c.Close()
	}
	c.alive.start(every, ask, lost)
}

// openChannel counts a request for a channel until closeChannel, and reports
// whether it is within the limit. Each refusal holds a goroutine until it has been
// written, so a client that asks on and on without reading is cut off.
func (c *client) openChannel() bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.channels++; c.channels > c.limits.MaxChannels+maxRefusals {
		_ = c.Close()
	}
	return c.channels <= c.limits.MaxChannels
}

func (c *client) closeChannel() {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.channels--
}

// start runs a session's command, unless the client is on its way out.
func (c *client) start(run func()) bool {
	c.mu.Lock()
	defer c.mu.Unlock()
	if c.ctx.Err() != nil {
		return false
	}
	c.playing++
	c.unused.Stop()
	c.sessions.Go(func() {
		defer c.finished()
		run()
	})
	return true
}

func (c *client) finished() {
	c.mu.Lock()
	defer c.mu.Unlock()
	switch c.playing--; {
	case c.playing > 0:
	case c.ctx.Err() != nil:
		c.unused.Reset(time.Second) // for the last words to arrive
	default:
		c.unused.Reset(c.limits.IdleTimeout) // a shared connection may start another
	}
}

// dismiss ends the client's sessions with a reason, and then its connection.
func (c *client) dismiss(why *refusal) {
	c.mu.Lock()
	defer c.mu.Unlock()
	c.cancel(why)
	if c.playing == 0 {
		_ = c.Close()
	}
}

// end waits for the sessions of a connection that has closed.
func (c *client) end() {
	c.alive.stop()
	c.mu.Lock()
	c.cancel(nil)
	c.mu.Unlock()
	c.sessions.Wait()
	c.unused.Stop()
}
