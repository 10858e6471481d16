package plain

import (
	"context"
	"io"
	"strings"

	"sshgames/internal/front/command"
	"sshgames/internal/visit"
)

type session struct {
	*console
	visit   *visit.Visit
	greeted bool
}

// Run plays in line mode until the player is done, the input ends or ctx is done.
// The caller then cancels ctx and closes client, which ends the goroutine that reads.
// The error is a message for the player.
func Run(ctx context.Context, v *visit.Visit, to visit.Destination, client io.ReadWriter, maxLine int) error {
	s := &session{console: newConsole(ctx, client, maxLine), visit: v}
	err := s.goTo(to)
	_ = s.flush() // if the client has gone, there is nobody to tell
	return err
}

// goTo returns when the player has finished there.
func (s *session) goTo(to visit.Destination) error { return visit.Go(s.visit, to, s) }

// greet says the visit's greeting and any seats that are waiting, once.
func (s *session) greet() {
	if s.greeted {
		return
	}
	s.greeted = true
	if greeting := s.visit.Greeting(); greeting != "" {
		s.say(greeting)
	}
	s.sayKeptSeats()
}

func (s *session) sayKeptSeats() {
	for _, seat := range s.visit.KeptSeats() {
		s.say(seat.String() + ` Return to it with "` + seat.Command() + `".`)
	}
}

// ShowMenu takes the same commands as the ssh command line.
func (s *session) ShowMenu() error {
	s.say("Welcome to sshgames!")
	s.greet()
	for {
		s.say("Type yahtzee, animal, scorecard or table to play, help for more, or quit.")
		typed, ok := s.ask("What would you like to do?")
		if word := strings.ToLower(strings.TrimSpace(typed)); !ok || word == "quit" || word == "q" || word == "exit" {
			return nil
		}
		next, err := command.Run(s.visit, typed, &s.said)
		if next != nil && next.To != visit.Menu {
			err = s.goTo(*next)
		}
		if err != nil {
			s.say(err.Error())
		}
		s.say("")
		s.sayKeptSeats()
	}
}
