package server

import (
	"errors"
	"fmt"
	"io"
	"strings"

	gossh "golang.org/x/crypto/ssh"

	"sshgames/engine/animal"
	"sshgames/internal/arcade"
	"sshgames/internal/front/command"
	"sshgames/internal/front/plain"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/tui"
)

// dispatch carries out an SSH command. Its error is a message for the player.
func (s *session) dispatch(line string) error {
	if limit := s.client.limits.MaxLine; len(line) > limit {
		return errors.New("The command is too long: the limit is " + text.Count(limit, "byte") + ".")
	}
	visit, err := s.server.arcade.Enter(s.ctx, s.caller())
	if err != nil {
		return &refusal{"banned", text.Sentence(err)}
	}
	defer visit.Exit()
	route, err := command.Run(visit, line, s.lines())
	if route == nil {
		return err
	}
	visit.Arrive()
	return s.play(visit, *route)
}

func (s *session) caller() arcade.Caller {
	c := s.client
	caller := arcade.Caller{
		User: s.user, Addr: c.addr, Trusted: c.trusted, Server: s.server.sshArguments(c.LocalAddr()),
		Dismiss: func(message string) { c.dismiss(&refusal{"kicked", message}) },
	}
	if s.key != nil {
		caller.Fingerprint = gossh.FingerprintSHA256(s.key)
		caller.Moderator = s.server.moderators[caller.Fingerprint]
	}
	return caller
}

// lines returns the session as plain text in lines, with or without a terminal.
func (s *session) lines() io.ReadWriter {
	if s.hasTerminal {
		return terminal.Cook(s, s.client.limits.MaxLine)
	}
	return s
}

func (s *session) play(visit *arcade.Visit, route arcade.Route) error {
	if !s.fullScreen() {
		return plain.Run(s.ctx, visit, route, s.lines(), s.client.limits.MaxLine)
	}
	err := terminal.Run(s.ctx, tui.New(visit, route, s.env.Look()), s, &s.window)
	if errors.Is(err, terminal.ErrPanic) {
		s.server.log.Error("panic in a screen", "error", err)
		s.cancel(errPanic)
	}
	if s.ctx.Err() == nil {
		fmt.Fprintln(s.lines(), strings.TrimSpace(animal.Goodbye+"\n"+visit.Greeting()))
	}
	return nil
}
