package friends

import (
	"fmt"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/internal/visit/friends"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// Clubs lists the player's clubs.
func Clubs(s *shell.Shell) shell.Screen {
	return newPage(s, nil, func(p *page) error {
		p.title = "Clubs"
		clubs, err := s.Visit.Clubs("")
		for _, c := range clubs {
			open := p.opens(func() shell.Screen { return club(s, c.Name, p) })
			p.rows = append(p.rows, row{c.Name, text.Few(c.Members), []action{{"enter", "open", open}}})
		}
		if len(clubs) == 0 {
			p.say("You are in no club. A club is one code for an office, a family or a class. Its members compare their daily games, and share a wall.")
		}
		p.offer("n", "new club", p.asks("What is the club to be called?", friends.MaxClubName, func(name string) error {
			code, err := s.Visit.NewClub(name)
			if err == nil {
				founded := club(s, text.Clean(name), p)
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
func clubPage(s *shell.Shell, name string, back shell.Screen, fill func(*page, friends.Club)) *page {
	return newPage(s, back, func(p *page) error {
		p.title = name
		clubs, err := s.Visit.Clubs(name)
		if err == nil {
			fill(p, clubs[0])
		}
		return err
	})
}

func club(s *shell.Shell, name string, back shell.Screen) *page {
	return clubPage(s, name, back, func(p *page, c friends.Club) {
		s.Visit.ReadWall(name)
		p.head = func(room draw.Size) []string { return p.drawClub(c, room) }
		p.offerPost(name)
		p.offer("w", "wall", p.opens(func() shell.Screen { return clubPage(s, name, p, fillWall) }))
		p.offer("m", "members", p.opens(func() shell.Screen { return clubPage(s, name, p, fillMembers) }))
		p.offer("c", "challenge", p.opens(func() shell.Screen { return dare(s, friends.Dare{Club: name}, p) }))
		p.offer("x", "leave", p.confirms("Leave "+name+"?", func() error {
			err := s.Visit.LeaveClub(name)
			if err == nil {
				p.leave()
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
			r.actions = []action{{"c", "challenge", p.opens(func() shell.Screen { return dare(p.Shell, friends.Dare{Names: []string{name}}, p) })}}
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
func (p *page) drawClub(c friends.Club, room draw.Size) []string {
	across := len(c.Today)
	if room.Width >= 72 {
		across++
	}
	width := (room.Width+draw.Gutter)/across - draw.Gutter
	// The boards of a large club leave room for the wall. The player's own line always shows.
	most := max(room.Height/3, 4)
	var boards []string
	for i, today := range c.Today {
		board := p.board(today.Title, today.Ranks, width, most)
		board = append(append(board, p.names("Missed it: ", today.Missed, width)...), p.names("Yet to play: ", today.Waiting, width)...)
		boards = draw.Beside(boards, i*(width+draw.Gutter), board)
	}
	if across == len(c.Today) {
		width = room.Width
	}
	week := append(p.board("Points this week", c.Week, width, most), p.names("Last week's winner: ", c.LastWeek, width)...)
	if across == len(c.Today) {
		boards = append(append(boards, ""), week...)
	} else {
		boards = draw.Beside(boards, len(c.Today)*(width+draw.Gutter), week)
	}
	about := text.Count(len(c.Members), "member") + p.Faint.On(" "+p.Dot+" code ") + p.Strong.On(c.Code)
	lines := slices.Concat([]string{about, ""}, boards, []string{"", p.Heading("Wall", room.Width)})
	var wall []string
	for _, m := range c.Wall {
		wall = append(wall, draw.Beside([]string{p.Strong.On(m.Author)}, draw.Cells(m.Author)+1, p.Plain.Wrap(m.Text, room.Width-draw.Cells(m.Author)-1))...)
	}
	if len(wall) == 0 {
		wall = []string{p.Faint.On("Nothing is written here yet.")}
	}
	return append(lines, draw.Last(wall, max(room.Height-len(lines), 3))...)
}

func (p *page) names(label string, names []string, width int) []string {
	if len(names) == 0 {
		return nil
	}
	return p.Faint.Wrap(label+text.Few(names), width)
}

// board draws the first few ranks and the player's own, each with a bar where there is room.
func (p *page) board(title string, ranks []records.Rank, width, most int) []string {
	lines := []string{p.Strong.On(title) + " " + p.Rule(width-draw.Cells(title)-1)}
	nameWidth, longest, block := 0, 1, "#"
	if p.Rich {
		block = "■"
	}
	for _, r := range ranks {
		nameWidth, longest = min(max(nameWidth, draw.Cells(r.Name)), width-7), max(longest, r.Value)
	}
	for i, r := range ranks {
		place, style := fmt.Sprint(r.Place), p.Plain
		if r.Place == 1 {
			place = p.Star
		}
		if r.Name == p.Visit.Player().Name {
			style = p.Accent
		} else if i >= most {
			continue
		}
		line := fmt.Sprintf("%s %s %3d", draw.PadLeft(place, 2), draw.PadRight(p.Clip(r.Name, nameWidth), nameWidth), r.Value)
		bar := (max(r.Value, 0)*max(width-draw.Cells(line)-1, 0) + longest - 1) / longest
		if line = style.On(line); bar > 0 && len(ranks) > 1 {
			line += " " + p.Good.On(strings.Repeat(block, bar))
		}
		lines = append(lines, line)
	}
	return lines
}
