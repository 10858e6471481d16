package plain

import (
	"context"
	"fmt"
	"io"
	"strings"

	"sshgames/internal/front/command"
	"sshgames/internal/text"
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
	s.sayGames()
	s.greet()
	for {
		s.sayInvitations()
		s.say("Type daily, riddle, yahtzee, animal, scorecard or table to play, help for more, or quit.")
		typed, ok := s.ask("What would you like to do?")
		switch word := strings.ToLower(strings.TrimSpace(typed)); {
		case !ok, word == "quit", word == "q", word == "exit":
			return nil
		case word == "wait":
			s.awaitInvitation()
		default:
			s.runCommand(typed)
		}
		s.say("")
		s.sayKeptSeats()
	}
}

func (s *session) runCommand(typed string) {
	next, err := command.Run(s.visit, typed, &s.said, s.confirm)
	if next != nil && next.To != visit.Menu {
		err = s.goTo(*next)
	}
	if err != nil {
		s.say(err.Error())
	}
}

// sayGames lists the games by their commands, today's first.
func (s *session) sayGames() {
	states := map[*visit.Game]string{}
	if today, err := s.visit.Today(); err != nil {
		s.say(text.Sentence(err))
	} else {
		states[visit.DailyYahtzee] = " (" + today.YahtzeeLabel() + ")"
		states[visit.DailyRiddle] = " (" + today.RiddleLabel() + ")"
	}
	for _, game := range visit.Games {
		s.say(fmt.Sprintf("  %-13s %s%s. %s", game.Command, game.Name, states[game], game.About))
	}
	s.say(`Also: "bot" plays a bot, "invite NAME" a friend, "wait" waits to be invited, and "rules" explains.`)
}
