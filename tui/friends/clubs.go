package friends

import (
	"fmt"
	"slices"
	"strconv"

	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// Clubs lists the player's clubs.
func Clubs(s *shell.Shell) shell.Screen {
	return newPage(s, s.Home, func(p *page) error {
		p.title = "Clubs"
		clubs, err := s.Visit.Clubs("")
		for _, c := range clubs {
			open := p.opens(func() shell.Screen { return club(s, c.Name, p.resume) })
			p.rows = append(p.rows, row{c.Name, text.Few(c.Members), []action{{"enter", "open", open}}})
		}
		if len(clubs) == 0 {
			p.say("You are in no club. A club is one code for an office, a family or a class. Its members compare their daily games, and share a wall.")
		}
		p.offer("n", "new club", p.asks("What is the club to be called?", friends.MaxClubName, func(name string) error {
			code, err := s.Visit.NewClub(name)
			if err == nil {
				founded := club(s, text.Clean(name), p.resume)
				founded.note = "Friends join with the code " + code + "."
				s.Show(founded)
			}
			return err
		}))
		p.offer("c", "join by code", p.asksForCode())
		return err
	})
}

// clubPage is a page that is filled in from the club with a name.
func clubPage(s *shell.Shell, name string, back func(), fill func(*page, friends.Club)) *page {
	return newPage(s, back, func(p *page) error {
		p.title = name
		clubs, err := s.Visit.Clubs(name)
		if err == nil {
			fill(p, clubs[0])
		}
		return err
	})
}

func club(s *shell.Shell, name string, back func()) *page {
	return clubPage(s, name, back, func(p *page, c friends.Club) {
		s.Visit.ReadWall(name)
		p.head = func(room *draw.Pane) { p.drawClub(room, c) }
		p.offerPost(name)
		p.offer("w", "wall", p.opens(func() shell.Screen { return clubPage(s, name, p.resume, fillWall) }))
		p.offer("m", "members", p.opens(func() shell.Screen { return clubPage(s, name, p.resume, fillMembers) }))
		p.offer("c", "challenge", p.opens(func() shell.Screen { return dare(s, friends.Dare{Club: name}, p.resume) }))
		p.offer("x", "leave", p.confirms("Leave "+name+"?", func() error {
			err := s.Visit.LeaveClub(name)
			if err == nil {
				back()
			}
			return err
		}))
	})
}

func (p *page) offerPost(club string) {
	p.offer("t", "write", p.asks("Write on the wall:", text.MaxChat, func(typed string) error {
		p.chosen = 0
		return p.tell("Written on the wall.", p.Visit.Post(club, typed))
	}))
}

func fillWall(p *page, c friends.Club) {
	p.Visit.ReadWall(c.Name)
	p.say("The wall has " + text.Count(len(c.Wall), "message") + ", the newest first.")
	for _, m := range slices.Backward(c.Wall) {
		r := row{name: m.Author, text: m.Text}
		if m.Author != p.Visit.Player().Name {
			report := func() error { return p.tell("Reported that message to the moderators.", p.Visit.ReportMessage(m.ID)) }
			r.actions = []action{{"!", "report", report}, {"b", "block", func() error { return p.block(m.Author) }}}
		}
		p.rows = append(p.rows, r)
	}
	p.offerPost(c.Name)
}

func fillMembers(p *page, c friends.Club) {
	p.say("Friends join with the code " + c.Code + ".")
	for _, name := range c.Members {
		r := row{name: name}
		if name != p.Visit.Player().Name {
			r.actions = []action{{"c", "challenge", p.opens(func() shell.Screen { return dare(p.Shell, friends.Dare{Names: []string{name}}, p.resume) })}}
			if c.Owned {
				r.actions = append(r.actions, action{"x", "remove", p.confirms("Remove "+name+", and change the code?", func() error {
					_, err := p.Visit.RemoveMember(c.Name, name)
					return p.tell(name+" is removed, and the code is new.", err)
				})})
			}
		}
		p.rows = append(p.rows, r)
	}
	if !c.Room {
		p.rows[0].text = "owner"
	}
	if c.Owned {
		p.offer("n", "new code", p.confirms("The present code will stop working.", func() error {
			_, err := p.Visit.ChangeCode(c.Name)
			return p.tell("The code is new.", err)
		}))
	}
}

// drawClub sets today's games side by side, with the week beside them or else below.
func (p *page) drawClub(room *draw.Pane, c friends.Club) {
	room.Put(p.Plain, text.Count(len(c.Members), "member")).Put(p.Faint, " ", p.Dot, " code ").Line(p.Strong, c.Code)
	room.Skip(1)
	across := len(c.Today)
	if room.Width >= 72 {
		across++
	}
	// The boards of a large club leave room for the wall. The player's own line always shows.
	boards, step, most := room.Less(0), (room.Width+draw.Gutter)/max(across, 1), max(p.height/3, 4)
	for i, today := range c.Today {
		column := boards.Column(i*step, step-draw.Gutter)
		p.board(column, today.Title, today.Ranks, most)
		names(column, "Missed it: ", today.Missed)
		names(column, "Yet to play: ", today.Waiting)
	}
	week := boards.Column(len(c.Today)*step, step-draw.Gutter)
	if across == len(c.Today) {
		room.Skip(1)
		week = room
	}
	p.board(week, "Points this week", c.Week, most)
	names(week, "Last week's winner: ", c.LastWeek)

	room.Skip(1)
	room.Heading("Wall")
	if len(c.Wall) == 0 {
		room.Line(p.Faint, "Nothing is written here yet.")
	}
	wall := func(sheet *draw.Pane) {
		for _, m := range c.Wall {
			sheet.Put(p.Strong, m.Author, " ").Wrap(p.Plain, m.Text)
		}
	}
	wall(room.From(room.Measure(wall) - max(p.height-room.Row, 3)))
}

func names(room *draw.Pane, label string, names []string) {
	if len(names) > 0 {
		room.Wrap(room.Faint, label+text.Few(names))
	}
}

// board draws the first few ranks and the player's own, each with a bar where there is room.
func (p *page) board(room *draw.Pane, title string, ranks []records.Rank, most int) {
	room.Put(p.Strong, title, " ").Rule()
	nameWidth, longest := 0, 1
	for _, r := range ranks {
		nameWidth, longest = min(max(nameWidth, draw.Cells(r.Name)), room.Width-7), max(longest, r.Value)
	}
	for i, r := range ranks {
		place, style := strconv.Itoa(r.Place), p.Plain
		if r.Place == 1 {
			place = p.Star
		}
		if r.Name == p.Visit.Player().Name {
			style = p.Accent
		} else if i >= most {
			continue
		}
		value := fmt.Sprintf(" %3d", r.Value)
		room.Put(style, fmt.Sprintf("%2s ", place), p.Clip(r.Name, nameWidth)).To(3+nameWidth).Put(style, value)
		if spare := room.Width - nameWidth - len(value) - 4; spare > 0 && len(ranks) > 1 {
			room.Put(p.Plain, " ").Repeat(p.Good, p.Square, (r.Value*spare+longest-1)/longest)
		}
		room.End()
	}
}
