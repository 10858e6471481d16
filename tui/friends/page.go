// Package friends has the screens for clubs, challenges, the inbox and blocked players.
package friends

import (
	"slices"
	"strings"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/transport/terminal"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// A page is any of these screens. It reads the store when it opens, after each action and
// when the player comes back, and never for a frame.
type page struct {
	*shell.Shell
	back func()
	load func(*page) error
	content

	chosen        draw.Cursor
	scroll        draw.Scroll // of a page without rows
	height        int         // that such a page shows at once
	note, problem string
	asking        *question
}

// content is what a page's load fills in.
type content struct {
	title   string
	head    func(room *draw.Pane)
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

func newPage(s *shell.Shell, back func(), load func(*page) error) *page {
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
	p.head = func(room *draw.Pane) { room.Wrap(p.Plain, words) }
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

func (p *page) Reopen(problem string) {
	p.problem = problem
	p.reload()
}

// resume is the way back to the page.
func (p *page) resume() {
	p.reload()
	p.Show(p)
}

func (p *page) offered() []action {
	if len(p.rows) == 0 {
		return p.actions
	}
	return slices.Concat(p.rows[p.chosen].actions, p.actions)
}

func (p *page) Traits() shell.Traits {
	traits := shell.Traits{Title: p.title, Width: p.Wide()}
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
	i := slices.IndexFunc(p.offered(), func(a action) bool { return a.key == key })
	switch q := p.asking; {
	case q != nil && key == "esc":
		p.asking = nil
	case q != nil && key == "enter":
		if p.try(q.answer(strings.TrimSpace(q.field.Value()))) {
			p.asking = nil
		}
	case q != nil:
		q.field.Edit(msg)
	case key == "esc", key == "q":
		p.back()
	case i >= 0:
		p.try(p.offered()[i].do())
	case len(p.rows) > 0:
		p.chosen.Move(key, len(p.rows))
	default:
		p.scroll.Move(key)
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

func (p *page) View(room *draw.Pane) {
	room.Space()
	body := room.Less(room.Measure(p.foot))
	p.height = body.Height
	switch {
	case len(p.rows) == 0:
		p.scroll.Draw(body, p.head)
	case p.head == nil:
		p.list(body)
	default:
		p.head(body)
		body.Skip(1)
		p.list(body)
	}
	p.foot(room)
}

func (p *page) foot(room *draw.Pane) {
	if p.asking != nil || p.problem+p.note != "" {
		room.Skip(1)
	}
	if p.asking != nil {
		room.Wrap(p.Strong, p.asking.prompt)
		room.Field(p.asking.field, 2)
	}
	room.Note(p.Bad, p.problem)
	if p.problem == "" {
		room.Note(p.Good, p.note)
	}
}

// list draws the sheet of whole rows that has the chosen one.
func (p *page) list(room *draw.Pane) {
	column := 0
	for _, r := range p.rows {
		column = max(column, draw.Cells(r.name)+4)
	}
	first, end, sheet := 0, 0, room.Trial()
	for ; end < len(p.rows); end++ {
		p.rows[end].draw(sheet, column, false)
		if sheet.Free() >= 0 {
			continue
		}
		if end > int(p.chosen) {
			break
		}
		first, sheet = end, room.Trial()
		p.rows[end].draw(sheet, column, false)
	}
	for i := first; i < end; i++ {
		p.rows[i].draw(room, column, i == int(p.chosen))
	}
}

// draw puts the text in a column, or under the name where it has little room there.
func (r row) draw(room *draw.Pane, column int, chosen bool) {
	both, name := room.Take(shell.MostRows), terminal.Wrap(r.name, room.Width-2)
	both.Item(chosen, name[0]).End()
	for _, line := range name[1:] {
		both.Item(false, line).End()
	}
	if beside := room.Width - column; beside >= min(draw.Cells(r.text), room.Width/2) {
		both.Column(column, beside).Note(room.Plain, r.text)
	} else if r.text != "" {
		both.To(4).Wrap(room.Plain, r.text)
	}
}
