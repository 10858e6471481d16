package plain

import (
	"context"
	"io"
	"strings"

	"sshgames/internal/arcade"
	"sshgames/internal/command"
)

type session struct {
	*console
	visit *arcade.Visit
}

// Run plays in line mode until the player is done, the input ends or ctx is done.
// The caller then cancels ctx and closes client, which ends the goroutine that reads.
func Run(ctx context.Context, visit *arcade.Visit, route arcade.Route, client io.ReadWriter, maxLine int) error {
	s := &session{newConsole(ctx, client, maxLine), visit}
	s.open(route)
	return s.flush()
}

func (s *session) open(route arcade.Route) {
	switch route.Place {
	case arcade.Menu:
		s.menu()
	case arcade.Yahtzee:
		s.yahtzee()
	case arcade.Animal:
		s.animal()
	case arcade.Tree:
		s.tree()
	}
}

// menu takes the same commands as the ssh command line.
func (s *session) menu() {
	s.say("Welcome to sshgames!")
	for {
		s.say("Type yahtzee or animal to play, help for more, or quit.")
		typed, ok := s.ask("What would you like to do?")
		if word := strings.ToLower(strings.TrimSpace(typed)); !ok || word == "quit" || word == "q" || word == "exit" {
			return
		}
		route, err := command.Run(s.visit, typed, &s.said)
		if err != nil {
			s.say(err.Error())
		} else if route != nil && route.Place != arcade.Menu {
			s.open(*route)
		}
		s.say("")
	}
}
