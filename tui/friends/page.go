// Package friends has the screens for clubs, challenges, the inbox and blocked players.
package friends

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A page is any of these screens. It reads the store when it opens, after each action and
// when the player comes back, and never for a frame.
type page struct {
	*shell.Shell
	back shell.Screen // nil for the menu
	load func(*page) error
	content

	chosen        draw.Cursor
	top, end      int // of a page without rows: the first line shown, and the furthest that it can be
	note, problem string
	asking        *question
}

// content is what a page's load fills in.
type content struct {
	title   string
	head    func(room draw.Size) []string
	rows    []row
	actions []action
}

type row struct {
	name, text string
	actions    []action // while it is chosen
}

type action struct {
	key, does string
	do        func() error
}

// A question takes one line of text, at the foot of a page.
type question struct {
	prompt string
	field  *draw.Field
	answer func(typed string) error
}

func newPage(s *shell.Shell, back shell.Screen, load func(*page) error) *page {
	p := &page{Shell: s, back: back, load: load}
	p.reload()
	return p
}

// reload leaves only the title and the reason, if the page cannot be read.
func (p *page) reload() {
	p.content = content{}
	if err := p.load(p); err != nil {
		p.content = content{title: p.title}
		p.say(text.Sentence(err))
	}
	p.chosen = min(p.chosen, draw.Cursor(max(len(p.rows)-1, 0)))
}

// say makes some words the page's head.
func (p *page) say(words string) {
	p.head = func(room draw.Size) []string { return p.Plain.Wrap(words, room.Width) }
}

func (p *page) offer(key, does string, do func() error) {
	p.actions = append(p.actions, action{key, does, do})
}

// opens returns the action that shows a screen, which is made only then.
func (p *page) opens(next func() shell.Screen) func() error {
	return func() error {
		p.Show(next())
		return nil
	}
}

func (p *page) asks(prompt string, limit int, answer func(typed string) error) func() error {
	return func() error {
		p.asking = &question{prompt, draw.NewField(limit), answer}
		return nil
	}
}

// confirms returns an action that does something only once the player has typed yes.
func (p *page) confirms(warning string, do func() error) func() error {
	return p.asks(warning+" Type yes to go on.", len("yes"), func(typed string) error {
		if strings.EqualFold(typed, "yes") {
			return do()
		}
		return p.tell("Nothing was changed.", nil)
	})
}

// tell notes an outcome, unless there is an error to return.
func (p *page) tell(outcome string, err error) error {
	if err == nil {
		p.note = outcome
	}
	return err
}

func (p *page) leave() {
	if p.back == nil {
		p.Home()
		return
	}
	p.back.Update(shell.Back{})
	p.Show(p.back)
}

func (p *page) offered() []action {
	if len(p.rows) == 0 {
		return p.actions
	}
	return slices.Concat(p.rows[p.chosen].actions, p.actions)
}

func (p *page) Traits() shell.Traits {
	traits := shell.Traits{Title: p.title, Width: min(max(p.Window.Width-2, shell.UsualWidth), 112)}
	if p.asking != nil {
		traits.Focus = p.asking.field
	}
	return traits
}

func (p *page) Keys() (keys shell.Keys) {
	if p.asking != nil {
		return shell.Keys{{"enter", "go on"}, {"esc", "cancel"}}
	}
	if len(p.rows) > 1 {
		keys = keys.With(p.UpDown, "move")
	}
	for _, a := range p.offered() {
		keys = keys.With(a.key, a.does)
	}
	return keys.With("esc", "back")
}

func (p *page) Update(msg tea.Msg) {
	key := draw.KeyOf(msg)
	if key != "" {
		p.note, p.problem = "", ""
	}
	back, isBack := msg.(shell.Back)
	i := slices.IndexFunc(p.offered(), func(a action) bool { return a.key == key })
	switch q := p.asking; {
	case isBack:
		p.problem = back.Problem
		p.reload()
	case q != nil && key == "esc":
		p.asking = nil
	case q != nil && key == "enter":
		if p.try(q.answer(strings.TrimSpace(q.field.Value()))) {
			p.asking = nil
		}
	case q != nil:
		q.field.Edit(msg)
	case key == "esc", key == "q":
		p.leave()
	case i >= 0:
		p.try(p.offered()[i].do())
	case len(p.rows) > 0:
		p.chosen.Move(key, len(p.rows))
	case key == "up", key == "k":
		p.top = max(p.top-1, 0)
	case key == "down", key == "j":
		p.top = min(p.top+1, p.end)
	}
}

func (p *page) try(err error) (ok bool) {
	if err != nil {
		p.problem = text.Sentence(err)
		return false
	}
	p.reload()
	return true
}

func (p *page) View(room draw.Size) []string {
	var foot []string
	if p.asking != nil {
		foot = append(p.Strong.Wrap(p.asking.prompt, room.Width), p.asking.field.View(p.Theme, room.Width, 2)...)
	}
	if p.problem != "" {
		foot = append(foot, p.Bad.Wrap(p.problem, room.Width)...)
	} else if p.note != "" {
		foot = append(foot, p.Good.Wrap(p.note, room.Width)...)
	}
	if len(foot) > 0 {
		foot = append([]string{""}, foot...)
	}
	lines := room.Gap()
	return slices.Concat(lines, p.body(room.Less(len(lines)+len(foot))), foot)
}

func (p *page) body(room draw.Size) (lines []string) {
	if p.head != nil {
		lines = p.head(room)
	}
	if len(p.rows) == 0 {
		p.end = max(len(lines)-room.Height, 0)
		p.top = min(p.top, p.end)
		if lines = draw.First(lines[p.top:], room.Height); p.top < p.end && len(lines) > 0 {
			lines[len(lines)-1] = p.Faint.On(p.UpDown + " more below")
		}
		return lines
	}
	if len(lines) > 0 {
		lines = append(lines, "")
	}
	return draw.First(append(lines, p.list(room.Less(len(lines)))...), room.Height)
}

// list returns the sheet of whole rows that has the chosen one. A row's text goes under its
// name where it has little room beside it.
func (p *page) list(room draw.Size) (sheet []string) {
	column := 0
	for _, r := range p.rows {
		column = max(column, draw.Cells(r.name)+4)
	}
	for i, r := range p.rows {
		lines := draw.Beside(nil, 2, p.Plain.Wrap(r.name, room.Width-2))
		lines[0] = p.Row(strings.TrimPrefix(lines[0], "  "), i == int(p.chosen))
		switch beside := room.Width - column; {
		case r.text == "":
		case beside >= min(draw.Cells(r.text), room.Width/2):
			lines = draw.Beside(lines, column, p.Plain.Wrap(r.text, beside))
		default:
			lines = append(lines, draw.Beside(nil, 4, p.Plain.Wrap(r.text, room.Width-4))...)
		}
		if len(sheet)+len(lines) > room.Height {
			if i > int(p.chosen) {
				break
			}
			sheet = nil
		}
		sheet = append(sheet, lines...)
	}
	return sheet
}
