package budget

import (
	"io"
	"slices"
	"sync"
	"sync/atomic"
	"time"
)

const (
	// smallBacklog is what a connection may have unread whatever its neighbours have.
	smallBacklog = 64 << 10
	// starvedAfter is how long a read must last to show that there is nothing to read.
	starvedAfter = 50 * time.Millisecond
	// suspectExcess is how many bytes a connection may send, beyond what its sessions
	// have read, before their error streams are emptied. That takes a goroutine for each.
	suspectExcess = 256 << 10
	// roomPause is how often a connection looks whether those that were evicted have gone.
	roomPause = 50 * time.Millisecond
)

// An Inbox estimates how much of one connection's input the SSH library is holding.
//
// The library does not say, so the inbox counts the excess of bytes received over bytes
// read. Much of that is not input, but headers, chaff and keep-alives. So whenever a
// session has nothing to read, the excess so far is known not to be waiting for it, and
// only what has come since counts. An inbox is safe for concurrent use.
type Inbox struct {
	account *Account
	evict   func()
	evicted atomic.Bool
	writes  atomic.Int32

	mu      sync.Mutex
	inputs  []*Input
	excess  int64
	charged int64
}

// NewInbox returns the inbox for a connection. If the server has too much unread, and this
// connection is chosen to make room, evict is called once. It must end the connection soon.
func (a *Account) NewInbox(evict func()) *Inbox { return &Inbox{account: a, evict: evict} }

// Received counts bytes from the socket. A connection that is far ahead waits here while
// the server makes room. Received reports false if the connection was evicted, or its
// address has too much unread and it has a real part in that. No more must then be let in.
func (b *Inbox) Received(n int) bool {
	a := b.account
	if a == nil {
		return true
	}
	if b.count(n) > smallBacklog {
		if a.unread.Load() > int64(a.ledger.limits.MaxUnreadPerAddress)*mebibyte {
			return false
		}
		for !a.ledger.backlog.makeRoom() && !b.evicted.Load() {
			time.Sleep(roomPause)
		}
	}
	return !b.evicted.Load()
}

// count adds bytes from the socket, and returns how many the connection has unread.
func (b *Inbox) count(n int) int64 {
	now := time.Now()
	b.mu.Lock()
	defer b.mu.Unlock()
	for _, in := range b.inputs {
		if !in.readingSince.IsZero() && now.Sub(in.readingSince) >= starvedAfter && b.writes.Load() == 0 {
			// What has come since may be input whose reader has yet to wake. A later packet will tell.
			in.emptyAt, in.readingSince, in.readingAt = in.readingAt, now, b.excess
		}
		if b.excess > suspectExcess && in.errors != nil {
			go discard(in.errors)
			in.errors = nil
		}
	}
	b.excess += int64(n)
	b.settle()
	return b.charged
}

func discard(r io.Reader) { _, _ = io.Copy(io.Discard, r) }

// Write writes p to the socket. A read can hang behind such a write although it has
// input, since it sends the client a receipt.
func (b *Inbox) Write(socket io.Writer, p []byte) (int, error) {
	b.writes.Add(1)
	defer b.writes.Add(-1)
	return socket.Write(p)
}

// settle brings the account up to date. It needs the inbox's lock.
func (b *Inbox) settle() {
	var unread int64
	for _, in := range b.inputs {
		unread = max(unread, b.excess-in.emptyAt)
	}
	b.account.unread.Add(unread - b.charged)
	b.account.ledger.backlog.move(b, b.charged, unread)
	b.charged = unread
}

// An Input is the input of one session. One goroutine at a time may read it.
type Input struct {
	inbox *Inbox
	data  io.Reader

	// These are under the inbox's lock.
	errors       io.Reader // nil once it is being emptied
	emptyAt      int64     // the inbox's excess when there was last nothing to read
	readingSince time.Time // zero between reads; moved on while a read lasts
	readingAt    int64     // the inbox's excess at that time
}

// Open counts a session's input until [Input.Close]. A read of data must return all that
// is waiting, if it fits. The client can also send to the session's error stream, which
// no session reads and the library would keep.
func (b *Inbox) Open(data, errors io.Reader) *Input {
	b.mu.Lock()
	defer b.mu.Unlock()
	in := &Input{inbox: b, data: data, errors: errors, emptyAt: b.excess}
	if b.account != nil {
		b.inputs = append(b.inputs, in)
	}
	return in
}

func (in *Input) Read(p []byte) (int, error) {
	b := in.inbox
	if b.account == nil {
		return in.data.Read(p)
	}
	b.mu.Lock()
	before := b.excess
	in.readingSince, in.readingAt = time.Now(), before
	b.mu.Unlock()

	n, err := in.data.Read(p)

	b.mu.Lock()
	defer b.mu.Unlock()
	in.readingSince = time.Time{}
	b.excess -= int64(n)
	if n < len(p) {
		in.emptyAt = max(in.emptyAt, before) - int64(n)
	}
	b.settle()
	return n, err
}

// Close stops counting, once the library has let go of the session's input.
func (in *Input) Close() {
	b := in.inbox
	if b.account == nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.inputs = slices.DeleteFunc(b.inputs, func(other *Input) bool { return other == in })
	b.settle()
}
