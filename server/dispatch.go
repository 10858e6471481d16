package server

import (
	"errors"
	"fmt"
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
			s.crashed("panic in a session", fmt.Errorf("%v\n%s", r, debug.Stack()))
		}
	}()
	described, err := s.describe(command)
	if err != nil || !s.meter.Begin() {
		return err
	}
	defer s.meter.End()
	return s.server.handle(s.ctx, *described)
}

func (s *session) crashed(what string, err error) {
	s.server.log.Error(what, "error", err)
	s.cancel(errPanic)
}

// slowed tells a pipe that its address is in debt. On a terminal, that would spoil the screen.
func (s *session) slowed() {
	s.server.refused(errSlowed, s.client)
	if !s.hasTerminal {
		s.complain(errSlowed.Message)
	}
}

// describe also sets the meter. It is apart from dispatch, and returns a pointer, because
// whatever dispatch holds stays on the stack for the whole session.
func (s *session) describe(command string) (*transport.Session, error) {
	c, maxLine := s.client, s.server.config.MaxLine
	if len(command) > maxLine {
		return nil, errors.New("The command is too long: the limit is " + text.Count(maxLine, "byte") + ".")
	}
	d := &transport.Session{Command: command, Lines: lines{s, &s.meter}, MaxLine: maxLine, Warn: s.complain}
	d.Peer = transport.Peer{
		User: s.conn.User(), Addr: c.addr, Server: s.server.sshArguments(c.LocalAddr()),
		Trusted: c.account == nil, InClass: s.server.word != nil, Moderator: s.grant().moderator,
		Dismiss: func(message string) { c.dismiss(refuse("kicked", message)) },
	}
	payer := c.account
	if d.Peer.Moderator {
		payer = nil // One edit of a large tree could cost their address minutes.
	}
	s.meter = payer.NewMeter(s.ctx, s.slowed)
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
	return d, nil
}

// Look is for [transport.Screen].
func (s *session) Look() terminal.Look { return s.env.Look() }

// Show is for [transport.Screen].
func (s *session) Show(model terminal.Model) {
	s.meter.End()
	defer s.meter.Begin()
	err := terminal.Run(s.ctx, model, worker{s, &s.meter}, &s.window)
	if errors.Is(err, terminal.ErrPanic) {
		s.crashed("panic in a screen", err)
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
