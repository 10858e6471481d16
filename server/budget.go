package server

import (
	"io"
	"time"

	"sshgames/internal/transport/budget"
	"sshgames/internal/transport/terminal"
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

// slowed tells a pipe that its address is in debt. On a terminal, that would spoil the screen.
func (s *session) slowed() {
	s.server.refused(errSlowed, s.client.RemoteAddr())
	if !s.hasTerminal {
		s.complain(errSlowed.Message)
	}
}

// A meteredScreen is a session as a [terminal.Worker].
type meteredScreen struct {
	io.ReadWriter
	*budget.Meter
}

// meteredLines is a [terminal.Worker] whose writes interrupt a piece of work, so that
// a command can print without knowing of the meter.
type meteredLines struct {
	io.ReadWriter
	*budget.Meter
}

func (l meteredLines) Write(p []byte) (int, error) {
	if l.End() {
		defer l.Begin()
	}
	return l.ReadWriter.Write(p)
}

// cook returns the session with line editing. That is done by whichever goroutine reads,
// so it has a meter of its own.
func (s *session) cook() io.ReadWriter {
	meter := s.client.account.NewMeter(s.ctx, nil)
	return editor{terminal.Cook(keystrokes{s, &meter}, &s.window, s.client.limits.MaxLine), &meter}
}

// keystrokes begins a piece of work with each read, for an [editor] to end.
type keystrokes struct {
	io.ReadWriter
	meter *budget.Meter
}

func (k keystrokes) Read(p []byte) (int, error) {
	k.meter.End()
	n, err := k.ReadWriter.Read(p)
	if !k.meter.Begin() {
		return 0, io.EOF
	}
	return n, err
}

// An editor returns finished lines, and meters the keys that made them.
type editor struct {
	io.ReadWriter
	meter *budget.Meter
}

func (e editor) Read(p []byte) (int, error) {
	if !e.meter.Begin() {
		return 0, io.EOF
	}
	defer e.meter.End()
	return e.ReadWriter.Read(p)
}
