package server

import (
	"errors"
	"io"

	"sshgames/internal/arcade"
	"sshgames/internal/command"
	"sshgames/internal/plain"
	"sshgames/internal/terminal"
	"sshgames/internal/text"
	"sshgames/tui"
)

// dispatch carries out an SSH command. Its error is a message for the player.
func (s *session) dispatch(line string) error {
	if limit := s.client.limits.MaxLine; len(line) > limit {
		return errors.New("The command is too long: the limit is " + text.Count(limit, "byte") + ".")
	}
	visit := s.server.arcade.Enter(s.ctx)
	route, err := command.Run(visit, line, s.lines())
	if route == nil {
		return err
	}
	return s.play(visit, *route)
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
		_, _ = io.WriteString(s, "Thanks for playing!\r\n")
	}
	return nil
}
