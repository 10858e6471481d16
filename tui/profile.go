package tui

import (
	"cmp"
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// profile shows a player's record, as it was when the screen opened.
type profile struct {
	*shell.Shell
	screens *Screens
	record  records.Profile
	err     error // why there is no record, and so no tab
	tabs    []*tab
	chosen  draw.Cursor
	note    string // what came of the last key
}

// A tab is one page of a profile.
type tab struct {
	name  string
	keys  func() shell.Keys
	draw  func(room *draw.Pane)
	press func(key string) // may be nil
	row   draw.Cursor
	rows  int // or sheets, in the window as it was last drawn
}

// newProfile reads the record of the player with a name, or with none the visitor's own.
func newProfile(s *shell.Shell, screens *Screens, name string) *profile {
	p := &profile{Shell: s, screens: screens}
	if p.record, p.err = s.Visit.Profile(name); p.err != nil {
		return p
	}
	p.tabs = []*tab{p.recordTab(), p.gamesTab()}
	if p.record.Own {
		p.tabs = append(p.tabs, p.animalsTab(), p.keysTab())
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
	if p.err != nil {
		return shell.Keys{{"f", "find a player"}, {"esc", "menu"}}
	}
	return slices.Concat(shell.Keys{{p.LeftRight, "pages"}}, p.tabs[p.chosen].keys(), shell.Keys{{"esc", "menu"}})
}

func (p *profile) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); {
	case key == "esc", key == "q":
		p.Home()
	case key == "f":
		p.ask("Find a player", "Whose profile would you like to see?", text.MaxNickname, func(name string) error {
			other := newProfile(p.Shell, p.screens, name)
			if other.err == nil {
				p.Show(other)
			}
			return other.err
		})
	case key != "" && p.err == nil:
		p.note = ""
		p.chosen.Turn(key, len(p.tabs))
		t := p.tabs[p.chosen]
		t.row.Move(key, t.rows)
		if t.press != nil {
			t.press(key)
		}
	}
}

// ask shows a query, which waits until something has been typed.
func (p *profile) ask(title, prompt string, limit int, answer func(typed string) error) {
	p.Show(newQuery(p.Shell, title, prompt, limit, p.Resume(p), func(typed string) error {
		if typed = strings.TrimSpace(typed); typed == "" {
			return nil
		}
		return answer(typed)
	}))
}

func (p *profile) View(room *draw.Pane) {
	room.Space()
	if p.err != nil {
		room.Wrap(p.Plain, cmp.Or(p.note, text.Sentence(p.err)))
		return
	}
	for i, t := range p.tabs {
		// A long subject gives way to the other tabs.
		name := p.Clip(t.name, room.Width-len(" Record   Games      Keys "))
		room.Put(p.Plain, draw.Spaces(min(i, 1)))
		if i == int(p.chosen) {
			room.Put(p.Accent, "[", name, "]")
		} else {
			room.Put(p.Faint, " ", name, " ")
		}
	}
	room.End()
	room.Skip(1)
	room.Note(p.Strong, p.note)
	p.tabs[p.chosen].draw(room.Less(0))
}
