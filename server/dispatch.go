package server

import (
	"errors"
	"io"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/internal/text"
	"sshgames/internal/transport"
	"sshgames/internal/transport/terminal"
)

// dispatch hands an SSH command to the handler. Its error is a message for the player.
func (s *session) dispatch(command string) error {
	if limit := s.client.limits.MaxLine; len(command) > limit {
		return errors.New("The command is too long: the limit is " + text.Count(limit, "byte") + ".")
	}
	described := s.describe(command)
	s.startMeter(described.Peer.Moderator)
	if !s.meter.Begin() {
		return nil
	}
	defer s.meter.End()
	return s.server.handle(s.ctx, *described)
}

func (s *session) startMeter(moderator bool) {
	payer := s.client.account
	if moderator {
		payer = nil // One edit of a large tree could cost their address minutes.
	}
	s.meter = payer.NewMeter(s.ctx, s.slowed)
}

// describe returns a pointer, since each copy would stay on the stack for the whole session.
func (s *session) describe(command string) *transport.Session {
	described := &transport.Session{Peer: s.peer(), Command: command, Lines: meteredLines{s.lines(), &s.meter}, MaxLine: s.client.limits.MaxLine}
	described.Warn = s.complain
	if s.hasTerminal && !s.env.Dumb() {
		described.Screen = screen{s}
	}
	return described
}

func (s *session) peer() transport.Peer {
	c := s.client
	peer := transport.Peer{
		User: s.user, Addr: c.addr, Trusted: c.account == nil, InClass: s.server.word != nil, Server: s.server.sshArguments(c.LocalAddr()),
		Dismiss: func(message string) { c.dismiss(refuse("kicked", message)) },
	}
	if s.key != nil {
		peer.Fingerprint = gossh.FingerprintSHA256(s.key)
		peer.Moderator = s.server.moderators().of(s.key).moderator
	}
	return peer
}

// lines returns the session as plain text in lines, with or without a terminal.
func (s *session) lines() io.ReadWriter {
	if s.hasTerminal {
		return s.cook()
	}
	return s
}

// screen is a session as a [transport.Screen].
type screen struct{ *session }

func (s screen) Look() terminal.Look { return s.env.Look() }

func (s screen) Show(model terminal.Model) {
	s.meter.End()
	defer s.meter.Begin()
	err := terminal.Run(s.ctx, model, meteredScreen{s.session, &s.meter}, &s.window)
	if errors.Is(err, terminal.ErrPanic) {
		s.server.log.Error("panic in a screen", "error", err)
		s.cancel(errPanic)
	}
}
