package plain

import (
	"context"
	"io"
	"strings"

	"sshgames/internal/arcade"
	"sshgames/internal/front/command"
)

type session struct {
	*console
	visit   *arcade.Visit
	greeted bool
}

// Run plays in line mode until the player is done, the input ends or ctx is done.
// The caller then cancels ctx and closes client, which ends the goroutine that reads.
// The error is a message for the player.
func Run(ctx context.Context, visit *arcade.Visit, route arcade.Route, client io.ReadWriter, maxLine int) error {
	s := &session{console: newConsole(ctx, client, maxLine), visit: visit}
	err := s.open(route)
	_ = s.flush() // if the client has gone, there is nobody to tell
	return err
}

func (s *session) open(route arcade.Route) error {
	switch route.To {
	case arcade.Menu:
		s.menu()
	case arcade.Yahtzee:
		s.yahtzee()
	case arcade.Animal:
		s.animal()
	case arcade.Tree:
		s.tree()
	default:
		return s.table(route)
	}
	return nil
}

// greet says the visit's greeting, once.
func (s *session) greet() {
	if greeting := s.visit.Greeting(); greeting != "" && !s.greeted {
		s.say(greeting)
	}
	s.greeted = true
}

// menu takes the same commands as the ssh command line.
func (s *session) menu() {
	s.say("Welcome to sshgames!")
	s.greet()
	for {
		s.say("Type yahtzee, animal, scorecard or table to play, help for more, or quit.")
		typed, ok := s.ask("What would you like to do?")
		if word := strings.ToLower(strings.TrimSpace(typed)); !ok || word == "quit" || word == "q" || word == "exit" {
			return
		}
		route, err := command.Run(s.visit, typed, &s.said)
		if route != nil && route.To != arcade.Menu {
			err = s.open(*route)
		}
		if err != nil {
			s.say(err.Error())
		}
		s.say("")
	}
}
