package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// A profileTab is one page of a profile.
type profileTab interface {
	name() string
	keys() []binding
	view(room size) []string
	press(key string) tea.Cmd
}

// profile shows a player's record, as it was when the screen opened.
type profile struct {
	*app
	record visit.Profile
	tabs   []profileTab // none if there is no record to show
	chosen cursor
	note   string // why there is none, or what came of the last key
}

func (a *app) openProfile() tea.Cmd { return a.show(a.newProfile("")) }

// newProfile reads the record of the player with a name, or with none the visitor's own.
func (a *app) newProfile(name string) *profile {
	record, err := a.visit.Profile(name)
	p := &profile{app: a, record: record}
	if err != nil {
		p.note = text.Sentence(err)
		return p
	}
	p.tabs = []profileTab{summaryTab{p}, &gamesTab{profile: p}}
	if record.Own {
		p.tabs = append(p.tabs, &animalsTab{profile: p}, newKeysTab(p))
	}
	return p
}

func (p *profile) title() string {
	if p.record.Own || p.record.Name == "" {
		return "Your profile"
	}
	return p.record.Name
}

func (p *profile) keys() []binding {
	if len(p.tabs) == 0 {
		return []binding{{"f", "find a player"}, {"esc", "menu"}}
	}
	return slices.Concat([]binding{{p.leftRight, "pages"}}, p.tabs[p.chosen].keys(), []binding{{"esc", "menu"}})
}

func (p *profile) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); {
	case key == "esc", key == "q":
		return p.home()
	case key == "f":
		return p.findPlayer()
	case key != "" && len(p.tabs) > 0:
		p.note = ""
		p.chosen.turn(key, len(p.tabs))
		return p.tabs[p.chosen].press(key)
	}
	return nil
}

func (p *profile) findPlayer() tea.Cmd {
	return p.show(&query{
		app: p.app, back: p, heading: "Find a player", prompt: "Whose profile would you like to see?", field: newField(text.MaxNickname),
		answer: func(name string) (screen, string) {
			other := p.newProfile(name)
			return other, other.note
		},
	})
}

func (p *profile) view(room size) []string {
	lines := p.begin(room)
	if len(p.tabs) == 0 {
		return append(lines, p.wrap(p.note, room.width, p.plain)...)
	}
	names := make([]string, len(p.tabs))
	for i, tab := range p.tabs {
		names[i] = " " + p.faint.on(tab.name()) + " "
		if i == int(p.chosen) {
			names[i] = p.accent.on("[", tab.name(), "]")
		}
	}
	lines = append(lines, strings.Join(names, " "), "")
	if p.note != "" {
		lines = append(lines, p.wrap(p.note, room.width, p.strong)...)
	}
	return append(lines, p.tabs[p.chosen].view(size{room.width, room.height - len(lines)})...)
}
