package tui

import (
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/arcade"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

// picker chooses a table to join or watch: from the lobby's list, or by its code.
// It is also where a player lands who could not get to a table.
type picker struct {
	*app
	to      arcade.Destination
	code    *field
	problem string
	instead *arcade.Route // offered first
	chosen  cursor
	choices []choice // as last drawn, so that Enter takes what the player sees
}

type choice struct {
	label string
	route arcade.Route
}

func (a *app) newPicker(to arcade.Destination) *picker {
	return &picker{app: a, to: to, code: newField(lobby.CodeLength)}
}

func (a *app) openPicker(to arcade.Destination) tea.Cmd { return a.show(a.newPicker(to)) }

// refused explains why a route to a table failed, and offers what else there is.
func (a *app) refused(route arcade.Route, err error) tea.Cmd {
	p := a.newPicker(max(route.To, arcade.Join))
	p.problem = text.Sentence(err)
	if arcade.CanWatchInstead(err) {
		p.instead = &arcade.Route{To: arcade.Watch, Code: route.Code}
	}
	return a.show(p)
}

func (p *picker) title() string {
	if p.to == arcade.Watch {
		return "Watch a table"
	}
	return "Join a table"
}

func (p *picker) keys() []binding {
	return []binding{{"up/down", "move"}, {"enter", "go"}, {"esc", "menu"}}
}

func (p *picker) update(msg tea.Msg) tea.Cmd {
	switch key, code := keyOf(msg), text.Clean(p.code.value()); {
	case key == "esc":
		return p.home()
	case key == "enter" && code != "":
		return p.open(arcade.Route{To: p.to, Code: code})
	case key == "enter" && len(p.choices) > 0:
		return p.open(p.choices[p.chosen].route)
	case key == "up" || key == "down":
		p.chosen.move(key, len(p.choices))
	default:
		p.code.update(msg)
	}
	return nil
}

// list brings the choices up to date, and keeps the cursor on the same one.
func (p *picker) list() {
	var was arcade.Route
	if len(p.choices) > 0 {
		was = p.choices[p.chosen].route
	}
	p.choices, p.chosen = p.choices[:0], 0
	if p.instead != nil {
		p.choices = append(p.choices, choice{"Watch " + strings.ToUpper(p.instead.Code) + " instead", *p.instead})
	}
	for _, listing := range p.visit.Lobby.View().Tables {
		p.choices = append(p.choices, choice{listing.String(), arcade.Route{To: p.to, Code: listing.Code}})
	}
	p.choices = append(p.choices, choice{"Open a table of your own", arcade.Route{To: arcade.NewTable}})
	for i, c := range p.choices {
		if c.route == was {
			p.chosen = cursor(i)
		}
	}
}

func (p *picker) view(room size) []string {
	p.list()
	lines := room.gap()
	if p.problem != "" {
		lines = append(append(lines, wrap(p.problem, room.width, p.bad)...), "")
	}
	lines = append(append(lines, "Type a table's code:"), p.code.view(p.theme, room.width, 1)...)
	lines = append(lines, "", "Or choose:")
	rows := make([]string, len(p.choices))
	for i, c := range p.choices {
		rows[i] = p.row(p.clip(c.label, room.width-2), i == int(p.chosen) && p.code.value() == "")
	}
	return append(lines, page(rows, int(p.chosen), room.height-len(lines))...)
}
