package tui

import (
	"slices"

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
	shell.Form
	to      visit.Activity
	games   visit.Games        // to host
	instead *visit.Destination // offered first
	choices []choice
}

type choice struct {
	label   string
	leadsTo visit.Destination
}

func newPicker(s *shell.Shell, to visit.Activity, instead *visit.Destination) *picker {
	p := &picker{to: to, games: s.Visit.Playable().AtTables(), instead: instead}
	p.Form = shell.Form{
		Shell: s, Title: "Join a table", Help: shell.Keys{{"up/down", "move"}, {"enter", "go"}, {"esc", "menu"}},
		Field: draw.NewField(circle.CodeLength), Draw: p.draw, Leave: s.Home, Submit: p.pick, Watch: p.list,
	}
	if to == visit.WatchTable {
		p.Title = "Watch a table"
	}
	p.list()
	return p
}

func (p *picker) pick(typed string) error {
	switch code := text.Clean(typed); {
	case len(code) == circle.CodeLength && p.to == visit.JoinTable:
		return friends.Redeem(p.Shell, code, p.Home)
	case code != "":
		p.Go(visit.Destination{To: p.to, Code: code})
	case len(p.choices) > 0:
		p.Go(p.choices[p.Chosen].leadsTo)
	}
	return nil
}

// list brings the choices up to date, and keeps the cursor on the same one.
func (p *picker) list() {
	var choices []choice
	if p.instead != nil {
		choices = append(choices, choice{"Watch " + p.instead.Code + " instead", *p.instead})
	}
	for _, listing := range p.Visit.Lobby().Tables {
		choices = append(choices, choice{listing.Describe(listing.Game.Name), visit.Destination{To: p.to, Code: listing.Code}})
	}
	for _, game := range p.games {
		choices = append(choices, choice{"Host " + game.Name, visit.Destination{To: visit.OpenTable, Game: game}})
	}
	same := slices.IndexFunc(choices, func(c choice) bool { return p.Rows > 0 && c.leadsTo == p.choices[p.Chosen].leadsTo })
	p.choices, p.Rows, p.Chosen = choices, len(choices), draw.Cursor(max(same, 0))
}

func (p *picker) draw(room *draw.Pane) {
	room.Space()
	if p.Problem != "" {
		room.Wrap(p.Bad, p.Problem+"\n")
	}
	prompt := "Type a table's code:"
	if p.to == visit.JoinTable {
		prompt = "Type a table, club or challenge code:"
	}
	room.Line(p.Plain, prompt)
	room.Field(p.Field, 1)
	room.Lines(p.Plain, "", "Or choose:")
	for i := range room.Page(p.Rows, p.Chosen) {
		room.Item(i == int(p.Chosen) && p.Typed() == "", p.choices[i].label).End()
	}
}
