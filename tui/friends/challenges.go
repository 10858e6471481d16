package friends

import (
	"cmp"
	"errors"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/internal/visit"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// Challenges lists the player's challenges.
func Challenges(s *shell.Shell) shell.Screen {
	return newPage(s, nil, func(p *page) error {
		p.title = "Challenges"
		all, err := s.Visit.Challenges()
		for _, ch := range all {
			open := p.opens(func() shell.Screen { return challenge(s, ch.Code, p) })
			p.rows = append(p.rows, row{ch.Title, ch.State(), append([]action{{"enter", "open", open}}, p.rematch(ch, p)...)})
		}
		if len(all) == 0 {
			p.say("You have no challenges. A challenge is one fresh game for a few friends, which each plays when they like within three days.")
		}
		p.offer("n", "new", p.opens(func() shell.Screen { return dare(s, friends.Dare{}, p) }))
		p.offer("c", "enter a code", p.asksForCode())
		return err
	})
}

func (p *page) play(ch friends.Challenge) error {
	p.Venture(visit.Destination{To: visit.JoinTable, Code: ch.Code})
	return nil
}

// rematch returns the action that begins the next challenge, if the player is done with this one.
func (p *page) rematch(ch friends.Challenge, back shell.Screen) []action {
	if ch.YourTurn || p.Visit.Player().Guest {
		return nil
	}
	return []action{{"r", "rematch", func() error {
		next, err := p.Visit.Rematch(ch)
		if err != nil {
			return err
		}
		p.Show(challenge(p.Shell, next.Code, back))
		return p.play(next)
	}}}
}

func challenge(s *shell.Shell, code string, back shell.Screen) *page {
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
			p.offer("a", "answer "+text.Count(len(open), "question"), p.opens(func() shell.Screen { return openQuestions(s, code, p) }))
		}
		games := c.Recount(nil)
		p.head = func(room draw.Size) []string { return p.drawContest(c, games, room.Width) }
		return nil
	})
}

func (p *page) drawContest(c *friends.Contest, games []string, width int) []string {
	lines := p.Accent.Wrap(c.Title, width)
	add := func(style draw.Style, words string) { lines = append(lines, style.Wrap(words, width)...) }
	if len(c.Results)+len(c.Missed) == 0 {
		add(p.Plain, text.Capital(c.State())+".")
	}
	if c.YourTurn && c.Rated {
		add(p.Faint, "It is rated, and one who begins it and does not finish loses.")
	}
	if c.ForAnybody() {
		add(p.Plain, "\nPaste this to your friends:")
		add(p.Strong, c.Command)
	}
	if len(c.Results) > 0 {
		lines = append(append(lines, ""), p.board(text.Capital(c.Kind.Unit)+"s", c.Results, min(width, 50), len(c.Results))...)
	}
	for _, line := range c.Remarks() {
		add(p.Plain, line)
	}
	for _, line := range games {
		if step, ok := strings.CutPrefix(line, "  "); ok {
			lines = append(lines, draw.Beside(nil, 2, p.Plain.Wrap(step, width-2))...)
		} else {
			lines = append(lines, "", p.Clip(p.Heading(strings.TrimSuffix(line, ":"), width), width))
		}
	}
	return lines
}

// Dare sets a challenge, at first in some game.
func Dare(s *shell.Shell, game *engine.Kind) shell.Screen {
	return dare(s, friends.Dare{Game: game}, nil)
}

// dare offers first whomever d is for.
func dare(s *shell.Shell, d friends.Dare, back shell.Screen) *page {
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
		head := []string{"Game:   " + p.Accent.On(games[game].Name)}
		if games[game].Choose != nil {
			say := p.Visit.Subject().Say
			head = append(head, draw.PadRight(say("Animal: "), len("Game:   "))+p.Accent.On(cmp.Or(answer, "a surprise, so you play too")))
			p.offer("a", say("your own animal"), p.asks(say("Which animal are they to guess? Leave it empty, and I choose."), text.MaxAnimal, func(typed string) error {
				answer = text.Clean(typed)
				return nil
			}))
		}
		p.head = func(room draw.Size) []string {
			return []string{head[0], p.Clip(strings.Join(head[1:], ""), room.Width), p.Heading("For whom?", room.Width)}
		}
		return err
	})
}

// Inviting adds to the screen that invites a player: one who is not online is offered a challenge.
func Inviting(s *shell.Shell, invite shell.Screen) shell.Screen { return &inviting{invite, s} }

type inviting struct {
	shell.Screen
	shell *shell.Shell
}

func (i *inviting) Update(msg tea.Msg) {
	if field := i.Traits().Focus; draw.KeyOf(msg) == "enter" && field != nil {
		_, err := i.shell.Visit.FindInvitee(field.Value())
		if offline, ok := errors.AsType[visit.Offline](err); ok {
			instead := dare(i.shell, friends.Dare{Names: []string{string(offline)}}, i)
			instead.note = text.Sentence(err) + " Challenge them instead."
			i.shell.Show(instead)
			return
		}
	}
	i.Screen.Update(msg)
}
