package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
	circle "sshgames/internal/visit/friends"
	"sshgames/tui/draw"
	"sshgames/tui/friends"
	"sshgames/tui/shell"
)

// picker chooses a table to join or watch: from the lobby's list, or by its code.
// It is also where a player lands who could not get to a table.
type picker struct {
	*shell.Shell
	to      visit.Activity
	code    *draw.Field
	games   visit.Games // to host
	problem string
	instead *visit.Destination // offered first
	chosen  draw.Cursor
	choices []choice // as last drawn, so that Enter takes what the player sees
}

type choice struct {
	label   string
	leadsTo visit.Destination
}

func newPicker(s *shell.Shell, to visit.Activity) *picker {
	return &picker{Shell: s, to: to, code: draw.NewField(circle.CodeLength), games: s.Visit.Playable().AtTables()}
}

func (p *picker) Traits() shell.Traits {
	traits := shell.Traits{Title: "Join a table", Focus: p.code, Lobby: true}
	if p.to == visit.WatchTable {
		traits.Title = "Watch a table"
	}
	return traits
}

func (p *picker) Keys() shell.Keys {
	return shell.Keys{{"up/down", "move"}, {"enter", "go"}, {"esc", "menu"}}
}

func (p *picker) Update(msg tea.Msg) {
	switch key, code := draw.KeyOf(msg), text.Clean(p.code.Value()); {
	case key == "esc":
		p.Home()
	case key == "enter" && len(code) == circle.CodeLength && p.to == visit.JoinTable:
		if err := friends.Redeem(p.Shell, code, nil); err != nil {
			p.problem = text.Sentence(err)
		}
	case key == "enter" && code != "":
		p.Go(visit.Destination{To: p.to, Code: code})
	case key == "enter" && len(p.choices) > 0:
		p.Go(p.choices[p.chosen].leadsTo)
	case key == "up" || key == "down":
		p.chosen.Move(key, len(p.choices))
	default:
		p.code.Edit(msg)
	}
}

// list brings the choices up to date, and keeps the cursor on the same one.
func (p *picker) list() {
	var was visit.Destination
	if len(p.choices) > 0 {
		was = p.choices[p.chosen].leadsTo
	}
	p.choices, p.chosen = p.choices[:0], 0
	if p.instead != nil {
		p.choices = append(p.choices, choice{"Watch " + p.instead.Code + " instead", *p.instead})
	}
	for _, listing := range p.Visit.Lobby().Tables {
		p.choices = append(p.choices, choice{listing.Describe(listing.Game.Name), visit.Destination{To: p.to, Code: listing.Code}})
	}
	for _, game := range p.games {
		p.choices = append(p.choices, choice{"Host " + game.Name, visit.Destination{To: visit.OpenTable, Game: game}})
	}
	for i, c := range p.choices {
		if c.leadsTo == was {
			p.chosen = draw.Cursor(i)
		}
	}
}

func (p *picker) View(room draw.Size) []string {
	p.list()
	lines := room.Gap()
	if p.problem != "" {
		lines = append(append(lines, p.Bad.Wrap(p.problem, room.Width)...), "")
	}
	prompt := "Type a table's code:"
	if p.to == visit.JoinTable {
		prompt = "Type a table, club or challenge code:"
	}
	lines = append(append(lines, prompt), p.code.View(p.Theme, room.Width, 1)...)
	lines = append(lines, "", "Or choose:")
	rows := make([]string, len(p.choices))
	for i, c := range p.choices {
		rows[i] = p.Row(p.Clip(c.label, room.Width-2), i == int(p.chosen) && p.code.Value() == "")
	}
	return append(lines, draw.Page(rows, int(p.chosen), room.Height-len(lines))...)
}
