package tui

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A profileTab is one page of a profile.
type profileTab interface {
	name() string
	Keys() shell.Keys
	View(room draw.Size) []string
	press(key string)
}

// profile shows a player's record, as it was when the screen opened.
type profile struct {
	*shell.Shell
	screens *Screens
	record  records.Profile
	tabs    []profileTab // none if there is no record to show
	chosen  draw.Cursor
	note    string // why there is none, or what came of the last key
}

// newProfile reads the record of the player with a name, or with none the visitor's own.
func newProfile(s *shell.Shell, screens *Screens, name string) *profile {
	record, err := s.Visit.Profile(name)
	p := &profile{Shell: s, screens: screens, record: record}
	if err != nil {
		p.note = text.Sentence(err)
		return p
	}
	p.tabs = []profileTab{&summaryTab{profile: p}, &gamesTab{profile: p}}
	if record.Own {
		p.tabs = append(p.tabs, &animalsTab{profile: p}, newKeysTab(p))
	}
	return p
}

func (p *profile) Traits() shell.Traits {
	if p.record.Own || p.record.Name == "" {
		return shell.Traits{Title: "Your profile"}
	}
	return shell.Traits{Title: p.record.Name}
}

func (p *profile) Keys() shell.Keys {
	if len(p.tabs) == 0 {
		return shell.Keys{{"f", "find a player"}, {"esc", "menu"}}
	}
	return slices.Concat(shell.Keys{{p.LeftRight, "pages"}}, p.tabs[p.chosen].Keys(), shell.Keys{{"esc", "menu"}})
}

func (p *profile) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); {
	case key == "esc", key == "q":
		p.Home()
	case key == "f":
		p.findPlayer()
	case key != "" && len(p.tabs) > 0:
		p.note = ""
		p.chosen.Turn(key, len(p.tabs))
		p.tabs[p.chosen].press(key)
	}
}

func (p *profile) findPlayer() {
	p.Show(&query{
		Shell: p.Shell, back: p, heading: "Find a player", prompt: "Whose profile would you like to see?", field: draw.NewField(text.MaxNickname),
		answer: func(name string) (shell.Screen, string) {
			other := newProfile(p.Shell, p.screens, name)
			return other, other.note
		},
	})
}

func (p *profile) View(room draw.Size) []string {
	lines := room.Gap()
	if len(p.tabs) == 0 {
		return append(lines, p.Plain.Wrap(p.note, room.Width)...)
	}
	names := make([]string, len(p.tabs))
	for i, tab := range p.tabs {
		names[i] = " " + p.Faint.On(tab.name()) + " "
		if i == int(p.chosen) {
			names[i] = p.Accent.On("[" + tab.name() + "]")
		}
	}
	lines = append(lines, strings.Join(names, " "), "")
	if p.note != "" {
		lines = append(lines, p.Strong.Wrap(p.note, room.Width)...)
	}
	return append(lines, p.tabs[p.chosen].View(room.Less(len(lines)))...)
}
