package plain

import (
	"context"
	"errors"
	"fmt"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/internal/front/command"
	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/internal/visit"
)

// A Session is one visit in line mode.
type Session struct {
	*console
	Visit   *visit.Visit
	games   map[*engine.Kind]Game
	greeted bool
}

// Run plays in line mode until the player is done, the input ends or ctx is done.
// The caller then cancels ctx and closes client, which ends the goroutine that reads.
// The error is a message for the player.
func Run(ctx context.Context, games map[*engine.Kind]Game, v *visit.Visit, to visit.Destination, client terminal.Worker, maxLine int) error {
	s := &Session{console: newConsole(ctx, client, maxLine), Visit: v, games: games}
	err := s.goTo(to)
	_ = s.flush() // if the client has gone, there is nobody to tell
	return err
}

// goTo returns when the player has finished there.
func (s *Session) goTo(to visit.Destination) error { return visit.Go(s.Visit, to, s) }

// Greet says the visit's greeting and any seats that are waiting, once.
func (s *Session) Greet() {
	if s.greeted {
		return
	}
	s.greeted = true
	if greeting := s.Visit.Welcome(); greeting != "" {
		s.Say(greeting)
	}
	s.sayKeptSeats()
}

func (s *Session) sayKeptSeats() {
	for _, seat := range s.Visit.KeptSeats() {
		s.Say(seat.String() + ` Return to it with "` + seat.Command + `".`)
	}
}

// ShowMenu takes the same commands as the ssh command line.
func (s *Session) ShowMenu() error {
	s.Say("Welcome to sshgames!")
	games := s.Visit.Playable()
	s.sayGames(games)
	s.Greet()
	for ; ; games = s.Visit.Playable() {
		s.sayNews()
		s.Say("Type " + waysToPlay(games) + " to play, help for more, or quit.")
		typed, ok := s.Ask("What would you like to do?")
		switch word := strings.ToLower(strings.TrimSpace(typed)); {
		case !ok, word == "quit", word == "q", word == "exit":
			return nil
		case word == "wait":
			s.awaitInvitation()
		default:
			s.runCommand(typed)
		}
		s.Say("")
		s.sayKeptSeats()
	}
}

func (s *Session) runCommand(typed string) {
	next, err := command.Run(s.Visit, typed, nil, &s.said, s.Confirm)
	if next != nil && next.To != visit.Menu {
		err = s.goTo(*next)
	}
	if err != nil {
		s.Say(err.Error())
	}
}

// sayNews tells what the player has not heard yet, and their invitations. It is called
// only before a prompt, since scripts rely on nothing following one.
func (s *Session) sayNews() {
	inbox, _ := s.Visit.Inbox() // what cannot be read stays unread
	s.Say(command.DescribeItems(inbox.Items[:inbox.Unread])...)
	s.Visit.MarkRead(inbox)
	for _, i := range s.Visit.Invitations() {
		s.Say(command.DescribeInvitation(i))
	}
}

// sayGames lists the games by their commands, today's first.
func (s *Session) sayGames(games visit.Games) {
	for _, offer := range games.Offers() {
		name := offer.Name
		if offer.To == visit.PlayDaily {
			state, err := s.Visit.Today(offer.Game)
			if err != nil {
				state = err.Error()
			}
			name += " (" + state + ")"
		}
		s.Say(fmt.Sprintf("  %-13s %s", offer.Command, s.Visit.Subject().Say(name+". "+offer.About)))
	}
	also := "Also: "
	if games.AgainstBot() != nil {
		also += `"bot" plays a bot, `
	}
	if len(games.AtTables()) > 0 {
		also += `"invite NAME" invites a friend, "wait" waits to be invited, `
	}
	if len(games.WithDaily()) > 0 {
		also += `"challenge" challenges one, `
	}
	s.Say(also + `"club" shows your clubs, and "rules" explains.`)
}

// waysToPlay lists the commands of the games that are offered.
func waysToPlay(games visit.Games) string {
	var words []string
	for _, offer := range games.Offers() {
		if word, _, _ := strings.Cut(offer.Command, " "); !slices.Contains(words, word) {
			words = append(words, word)
		}
	}
	if len(games.AtTables()) > 0 {
		words = append(words, "table")
	}
	if last := len(words) - 1; last > 0 {
		return strings.Join(words[:last], ", ") + " or " + words[last]
	}
	return words[0]
}

// ShowPastime returns when the player has had enough.
func (s *Session) ShowPastime(game *engine.Kind) error {
	s.games[game].Pastime(s)
	return nil
}

// ShowRefusal returns the reason, with an offer of something else to do.
func (s *Session) ShowRefusal(r visit.Refusal) error {
	if r.Final {
		return errors.New(r.Reason)
	}
	offer := `Open your own with "table".`
	if r.Instead != nil {
		offer = `Look on with "watch ` + r.Instead.Code + `", or open your own with "table".`
	}
	for _, listing := range s.Visit.Lobby().Tables {
		if listing.Open() {
			offer += ` There is also a seat with "join ` + listing.Code + `".`
			break
		}
	}
	return errors.New(r.Reason + "\n" + offer)
}

// awaitInvitation returns when the player has an invitation, or types a line.
func (s *Session) awaitInvitation() {
	if !s.Visit.InvitationsAllowed() {
		s.Say(`Invitations are off. Type "invitations on" first.`)
		return
	}
	s.Visit.FollowLobby(true)
	defer s.Visit.FollowLobby(false)
	s.Say("Waiting for an invitation. Press Enter to stop.")
	for len(s.Visit.Invitations()) == 0 {
		if _, heard := s.await(s.lines, s.Visit.Woken(), nil); heard != woken {
			return
		}
	}
}

// ShowTree reads out the newest lessons, and searches the tree.
func (s *Session) ShowTree() error {
	const shown = 5
	for _, l := range s.Visit.Lessons(shown) {
		s.Say("New: " + l.Animal + ", from " + l.Teacher.Name + ".")
	}
	for {
		query, _ := s.Ask("Search the tree for (nothing to stop):")
		if text.Clean(query) == "" {
			return nil
		}
		found := s.Visit.Search(query, shown)
		if len(found) == 0 {
			s.Say("Nothing in the tree matches.")
		}
		for _, e := range found {
			s.Say(e.Question + e.Animal)
			above, _ := s.Visit.Look(e.Route, 1)
			for _, a := range above {
				s.Say("  " + a.Question + " " + a.Reply.String())
			}
		}
	}
}
