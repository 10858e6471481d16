package tui

import (
	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// picker chooses a table to join or watch: from the lobby's list, or by its code.
// It is also where a player lands who could not get to a table.
type picker struct {
	*app
	to      visit.Activity
	code    *field
	problem string
	instead *visit.Destination // offered first
	chosen  cursor
	choices []choice // as last drawn, so that Enter takes what the player sees
}

type choice struct {
	label   string
	leadsTo visit.Destination
}

func (a *app) newPicker(to visit.Activity) *picker {
	return &picker{app: a, to: to, code: newField(visit.CodeLength)}
}

func (a *app) openPicker(to visit.Activity) tea.Cmd { return a.show(a.newPicker(to)) }

// ShowRefusal explains why a table could not be reached, and offers what else there is.
func (a *app) ShowRefusal(r visit.Refusal) tea.Cmd {
	if r.Tried.Invitee != "" {
		return a.showInviteRefused(r)
	}
	if r.Final {
		cmd := a.home()
		a.menu.problem = r.Reason
		return cmd
	}
	p := a.newPicker(visit.JoinTable)
	if r.Tried.To == visit.WatchTable {
		p.to = visit.WatchTable
	}
	p.problem, p.instead = r.Reason, r.Instead
	return a.show(p)
}

func (p *picker) showsLobby() bool { return true }

func (p *picker) title() string {
	if p.to == visit.WatchTable {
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
		return p.goTo(visit.Destination{To: p.to, Code: code})
	case key == "enter" && len(p.choices) > 0:
		return p.goTo(p.choices[p.chosen].leadsTo)
	case key == "up" || key == "down":
		p.chosen.move(key, len(p.choices))
	default:
		p.code.update(msg)
	}
	return nil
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
	for _, listing := range p.visit.Lobby().Tables {
		p.choices = append(p.choices, choice{visit.Describe(listing), visit.Destination{To: p.to, Code: listing.Code}})
	}
	for _, game := range visit.TableGames {
		p.choices = append(p.choices, choice{"Host " + game.Name, game.AtTable})
	}
	for i, c := range p.choices {
		if c.leadsTo == was {
			p.chosen = cursor(i)
		}
	}
}

func (p *picker) view(room size) []string {
	p.list()
	lines := room.gap()
	if p.problem != "" {
		lines = append(append(lines, p.wrap(p.problem, room.width, p.bad)...), "")
	}
	lines = append(append(lines, "Type a table's code:"), p.code.view(p.theme, room.width, 1)...)
	lines = append(lines, "", "Or choose:")
	rows := make([]string, len(p.choices))
	for i, c := range p.choices {
		rows[i] = p.row(p.clip(c.label, room.width-2), i == int(p.chosen) && p.code.value() == "")
	}
	return append(lines, page(rows, int(p.chosen), room.height-len(lines))...)
}
