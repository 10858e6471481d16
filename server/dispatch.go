package server

import (
	"errors"
	"io"
	"runtime/debug"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/text"
	"sshgames/internal/transport"
	"sshgames/internal/transport/budget"
	"sshgames/internal/transport/terminal"
)

// dispatch hands an SSH command to the handler, and keeps a panic to the one session. Its
// error is a message for the player.
func (s *session) dispatch(command string) error {
	defer func() {
		if r := recover(); r != nil {
			s.server.log.Error("panic in a session", "panic", r, "stack", string(debug.Stack()))
			s.cancel(errPanic)
		}
	}()
	if limit := s.server.config.MaxLine; len(command) > limit {
		return errors.New("The command is too long: the limit is " + text.Count(limit, "byte") + ".")
	}
	described, payer := s.describe(command), s.client.account
	if described.Peer.Moderator {
		payer = nil // One edit of a large tree could cost their address minutes.
	}
	if s.meter = payer.NewMeter(s.ctx, s.slowed); !s.meter.Begin() {
		return nil
	}
	defer s.meter.End()
	return s.server.handle(s.ctx, *described)
}

// slowed tells a pipe that its address is in debt. On a terminal, that would spoil the screen.
func (s *session) slowed() {
	s.server.refused(errSlowed, s.client)
	if !s.hasTerminal {
		s.complain(errSlowed.Message)
	}
}

// describe returns a pointer, since each copy would stay on the stack for the whole session.
func (s *session) describe(command string) *transport.Session {
	c, maxLine := s.client, s.server.config.MaxLine
	d := &transport.Session{Command: command, Lines: lines{s, &s.meter}, MaxLine: maxLine, Warn: s.complain}
	d.Peer = transport.Peer{
		User: s.conn.User(), Addr: c.addr, Server: s.server.sshArguments(c.LocalAddr()),
		Trusted: c.account == nil, InClass: s.server.word != nil, Moderator: s.grant().moderator,
		Dismiss: func(message string) { c.dismiss(refuse("kicked", message)) },
	}
	if s.key != nil {
		d.Peer.Fingerprint = gossh.FingerprintSHA256(s.key)
	}
	if s.hasTerminal {
		// A line is edited by whichever goroutine reads, so that has a meter of its own.
		editor := worker{s, new(c.account.NewMeter(s.ctx, nil))}
		d.Lines = lines{terminal.Cook(editor, &s.window, maxLine), &s.meter}
		if !s.env.Dumb() {
			d.Screen = s
		}
	}
	return d
}

// Look is for [transport.Screen].
func (s *session) Look() terminal.Look { return s.env.Look() }

// Show is for [transport.Screen].
func (s *session) Show(model terminal.Model) {
	s.meter.End()
	defer s.meter.Begin()
	err := terminal.Run(s.ctx, model, worker{s, &s.meter}, &s.window)
	if errors.Is(err, terminal.ErrPanic) {
		s.server.log.Error("panic in a screen", "error", err)
		s.cancel(errPanic)
	}
}

// A worker is a [terminal.Worker].
type worker struct {
	io.ReadWriter
	*budget.Meter
}

// lines is a worker whose writes interrupt a piece of work, so that a command can print
// without knowing of the meter.
type lines worker

func (l lines) Write(p []byte) (int, error) {
	if l.End() {
		defer l.Begin()
	}
	return l.ReadWriter.Write(p)
}
