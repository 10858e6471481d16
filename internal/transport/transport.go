// Package transport describes an SSH session to the code that serves it. It is
// all that the SSH server and the games know of each other.
package transport

import (
	"context"
	"net/netip"

	"sshgames/internal/transport/terminal"
)

// A Handler serves one session, until it is finished or ctx is done. Its error is
// a message for the player, and makes the exit status 1.
//
// It is called within a piece of work, which is charged to the client's address. Before
// it waits for input it must end that piece, and afterwards begin the next, through
// Lines. Writing to Lines and showing a screen do so themselves.
type Handler func(ctx context.Context, s Session) error

// A Session is one command of a client that has logged in.
type Session struct {
	Peer    Peer
	Command string // what followed the host on the ssh command line

	// Lines is the session as plain text, with or without a terminal. MaxLine is
	// the longest line, in bytes, that the handler should accept from it.
	Lines   terminal.Worker
	MaxLine int
	// Warn writes a line to standard error, which for a terminal is the screen.
	Warn func(message string)

	// Screen is nil unless the client has a terminal that can move its cursor.
	Screen Screen
}

// A Peer is what the server knows of whoever is connected.
type Peer struct {
	Fingerprint string // of a proven key, or empty
	User        string // as the client sent it, not yet cleaned
	Addr        netip.Addr
	Trusted     bool // exempt from rate and count limits
	InClass     bool // of a server that has a class word
	Moderator   bool
	Server      string // what follows "ssh" to reach the server: "-p 2222 host"
	// Dismiss ends the connection with a message. It never blocks.
	Dismiss func(message string)
}

// A Screen is the client's whole terminal.
type Screen interface {
	// Look says what the terminal can show.
	Look() terminal.Look
	// Show runs a model until it quits or the session ends, and then restores
	// the terminal. It may be called once, and takes over the session's input.
	Show(model terminal.Model)
}

// A Refusal is why a client is turned away, or its session is ended. One that a
// [Handler] returns is counted like the server's own.
type Refusal struct {
	Reason  string // one of a fixed few, for logs and metrics
	Message string // for the player
}

func (r *Refusal) Error() string { return r.Message }
