package friends

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Challenges lists the player's challenges.
func Challenges(s *shell.Shell) shell.Screen {
	return newPage(s, s.Home, func(p *page) error {
		p.title = "Challenges"
		all, err := s.Visit.Challenges()
		for _, ch := range all {
			open := p.opens(func() shell.Screen { return challenge(s, ch.Code, p.resume) })
			p.rows = append(p.rows, row{ch.Title, ch.State(), append([]action{{"enter", "open", open}}, p.rematch(ch, p.resume)...)})
		}
		if len(all) == 0 {
			p.say("You have no challenges. A challenge is one fresh game for a few friends, which each plays when they like within three days.")
		}
		p.offer("n", "new", p.opens(func() shell.Screen { return dare(s, friends.Dare{}, p.resume) }))
		p.offer("c", "enter a code", p.asksForCode())
		return err
	})
}

func (p *page) play(ch friends.Challenge) error {
	p.Venture(p, visit.Destination{To: visit.JoinTable, Code: ch.Code})
	return nil
}

// rematch returns the action that begins the next challenge, if the player is done with this one.
func (p *page) rematch(ch friends.Challenge, back func()) []action {
	if ch.YourTurn || p.Visit.Player().Guest {
		return nil
	}
	return []action{{"r", "rematch", func() error {
		next, err := p.Visit.Rematch(ch)
		if err != nil {
			return err
		}
		return challenge(p.Shell, next.Code, back).play(next)
	}}}
}

func challenge(s *shell.Shell, code string, back func()) *page {
	return newPage(s, back, func(p *page) error {
		p.title = "Challenge"
		c, err := s.Visit.Contest(code, nil)
		if err != nil {
			return err
		}
		me, play := s.Visit.Player().Name, func() error { return p.play(c.Challenge) }
		if c.YourTurn {
			p.offer("enter", "play", play)
		} else if slices.Contains(c.Missed, me) || slices.ContainsFunc(c.Results, func(r records.Rank) bool { return r.Name == me }) {
			p.offer("enter", "your game", play)
		}
		p.actions = append(p.actions, p.rematch(c.Challenge, back)...)
		if open, _ := s.Visit.OpenQuestions(code); len(open) > 0 { // only its setter has any
			p.offer("a", "answer "+text.Count(len(open), "question"), p.opens(func() shell.Screen { return openQuestions(s, code, p.resume) }))
		}
		games := c.Recount(nil)
		p.head = func(room *draw.Pane) { p.drawContest(room, c, games) }
		return nil
	})
}

func (p *page) drawContest(room *draw.Pane, c *friends.Contest, games []string) {
	room.Wrap(p.Accent, c.Title)
	if len(c.Results)+len(c.Missed) == 0 {
		room.Wrap(p.Plain, text.Capital(c.State())+".")
	}
	if c.YourTurn && c.Rated {
		room.Wrap(p.Faint, "It is rated, and one who begins it and does not finish loses.")
	}
	if c.ForAnybody() {
		room.Lines(p.Plain, "", "Paste this to your friends:")
		room.Wrap(p.Strong, c.Command)
	}
	if len(c.Results) > 0 {
		room.Skip(1)
		p.board(room.Less(0).Column(0, min(room.Width, 50)), text.Capital(c.Kind.Unit)+"s", c.Results, len(c.Results))
	}
	room.Note(p.Plain, strings.Join(c.Remarks(), "\n"))
	for _, line := range games {
		if step, ok := strings.CutPrefix(line, "  "); ok {
			room.To(2).Wrap(p.Plain, step)
		} else {
			room.Skip(1)
			room.Heading(strings.TrimSuffix(line, ":"))
		}
	}
}

// Dare sets a challenge, at first in some game.
func Dare(s *shell.Shell, game *engine.Kind) shell.Screen {
	return dare(s, friends.Dare{Game: game}, s.Home)
}

// dare offers first whomever d is for.
func dare(s *shell.Shell, d friends.Dare, back func()) *page {
	games := s.Visit.Playable().WithDaily()
	game, answer := draw.Cursor(max(slices.Index(games, d.Game), 0)), ""
	return newPage(s, back, func(p *page) error {
		p.title = "New challenge"
		clubs, err := s.Visit.Clubs("")
		set := func(names []string, club string) error {
			ch, err := s.Visit.Challenge(friends.Dare{Game: games[game], Names: names, Club: club, Answer: answer})
			if err == nil {
				s.Show(challenge(s, ch.Code, back))
			}
			return err
		}
		add := func(name, about string, do func() error) {
			p.rows = append(p.rows, row{name, about, []action{{"enter", "challenge", do}}})
		}
		if len(d.Names) > 0 {
			add(d.Names[0], "", func() error { return set(d.Names, "") })
		}
		for _, c := range clubs {
			if d.Club == "" || d.Club == c.Name {
				add(c.Name, text.Count(len(c.Members), "member"), func() error { return set(nil, c.Name) })
			}
		}
		add("Players", "whom you name", p.asks("Type their names, with spaces between.", 8*text.MaxNickname, func(typed string) error {
			if names := strings.Fields(strings.ReplaceAll(typed, ",", " ")); len(names) > 0 {
				return set(names, "")
			}
			return errors.New("name at least one player")
		}))
		add("Anybody", "who gets its code", func() error { return set(nil, "") })
		if len(games) > 1 {
			p.offer("tab", "other game", func() error {
				game.Move("down", len(games))
				answer = ""
				return nil
			})
		}
		say, chooses := p.Visit.Subject().Say, games[game].Choose != nil
		if chooses {
			p.offer("a", say("your own animal"), p.asks(say("Which animal are they to guess? Leave it empty, and I choose."), text.MaxAnimal, func(typed string) error {
				answer = text.Clean(typed)
				return nil
			}))
		}
		p.head = func(room *draw.Pane) {
			const column = len("Game:   ")
			room.Put(p.Plain, "Game:").To(column).Line(p.Accent, games[game].Name)
			if chooses {
				room.Put(p.Plain, say("Animal: ")).To(column).Put(p.Accent, cmp.Or(answer, "a surprise, so you play too"))
			}
			room.End()
			room.Heading("For whom?")
		}
		return err
	})
}

// Invite is [table.Invite], but a player who is not online is offered a challenge.
func Invite(s *shell.Shell, tried *engine.Kind, problem string) shell.Screen {
	form := table.Invite(s, tried, problem)
	send := form.Submit
	form.Submit = func(name string) error {
		err := send(name)
		offline, ok := errors.AsType[visit.Offline](err)
		if !ok {
			return err
		}
		instead := dare(s, friends.Dare{Names: []string{string(offline)}}, s.Resume(form))
		instead.note = text.Sentence(err) + " Challenge them instead."
		s.Show(instead)
		return nil
	}
	return form
}

// openQuestions lets whoever chose a riddle's animal answer what the server could not.
func openQuestions(s *shell.Shell, code string, back func()) *page {
	return newPage(s, back, func(p *page) error {
		p.title = "Your friends' questions"
		open, err := s.Visit.OpenQuestions(code)
		p.say("No question is waiting for your answer.")
		for _, question := range open {
			p.say("I could not answer these. Your friends get your answer when they ask again.")
			r := row{name: question}
			for _, answer := range []riddle.Answer{riddle.Yes, riddle.No, riddle.Sometimes} {
				tell := func() error { return s.Visit.Tell(code, riddle.Turn{Question: question, Answer: answer}) }
				r.actions = append(r.actions, action{string(answer[:1]), string(answer), tell})
			}
			p.rows = append(p.rows, r)
		}
		return err
	})
}
