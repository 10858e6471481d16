package friends

import (
	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/tui/shell"
)

// Inbox lists what has happened, and marks it as read.
func Inbox(s *shell.Shell) shell.Screen {
	return newPage(s, s.Home, func(p *page) error {
		p.title = "Inbox"
		inbox, err := s.Visit.Inbox()
		if err != nil {
			return err
		}
		s.Visit.MarkRead(inbox)
		for _, item := range inbox.Items {
			r := row{name: item.Text}
			if item.Unread {
				r.name = "New: " + r.name
			}
			if item.Command() != "" {
				r.actions = []action{{"enter", "open", p.opens(func() shell.Screen { return Subject(s, item, p.resume) })}}
			}
			p.rows = append(p.rows, r)
		}
		if s.Visit.Player().Guest {
			p.say(s.Visit.Greeting())
		} else if len(p.rows) == 0 {
			p.say("Nothing has happened.")
		}
		return nil
	})
}

// Subject returns the challenge or club that an item is about, or nil.
func Subject(s *shell.Shell, item friends.Item, back func()) shell.Screen {
	switch {
	case item.Kind == "question":
		return openQuestions(s, item.Code, back)
	case item.Code != "":
		return challenge(s, item.Code, back)
	case item.Club != "":
		return club(s, item.Club, back)
	}
	return nil
}

// Redeem shows the challenge with a code, or joins and shows the club.
func Redeem(s *shell.Shell, code string, back func()) error {
	name, err := s.Visit.Redeem(code)
	if err != nil {
		return err
	}
	if name == "" {
		s.Show(challenge(s, code, back))
	} else {
		s.Show(club(s, name, back))
	}
	return nil
}

func (p *page) asksForCode() func() error {
	return p.asks("Type the code that a friend sent you.", friends.CodeLength, func(code string) error { return Redeem(p.Shell, code, p.resume) })
}

// Blocked lists the players whom the visitor does not hear from.
func Blocked(s *shell.Shell) shell.Screen {
	return newPage(s, s.Home, func(p *page) error {
		p.title = "Blocked players"
		p.say("You have blocked nobody.")
		for _, name := range s.Visit.Blocked() {
			p.say("No challenge, invitation or message from these players reaches you.")
			p.rows = append(p.rows, row{name: name, actions: []action{{"u", "unblock", func() error {
				_, err := s.Visit.Block(name, false)
				return p.tell(name+" can reach you again.", err)
			}}}})
		}
		p.offer("b", "block somebody", p.asks("Whom would you like to block?", text.MaxNickname, p.block))
		return nil
	})
}

func (p *page) block(name string) error {
	name, err := p.Visit.Block(name, true)
	return p.tell("Nothing more from "+name+" will reach you. They are not told.", err)
}
