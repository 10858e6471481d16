package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// boards shows the top of every leaderboard on one page, or whole boards on several.
type boards struct {
	*shell.Shell
	periods      [2]records.Boards // each with those that have no period
	err          error
	whole        bool
	period, page draw.Cursor
	pages        int // in the window as it was last drawn
}

func newBoards(s *shell.Shell) *boards {
	top, err := s.Visit.Top()
	return &boards{Shell: s, err: err, periods: [...]records.Boards{slices.Concat(top.Week, top.Skill), slices.Concat(top.AllTime, top.Skill)}}
}

func (b *boards) Traits() shell.Traits { return shell.Traits{Title: "Leaderboards"} }

func (b *boards) Keys() shell.Keys {
	keys := shell.Keys{{b.LeftRight, "period"}, {"enter", "top ten"}}
	if b.whole {
		keys[1][1] = "overview"
	}
	if b.whole || b.Window.Width < shell.UsualWidth || b.Window.Height < 24 {
		keys = keys.With(b.UpDown, "more")
	}
	return keys.With("esc", "menu")
}

func (b *boards) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); key {
	case "esc", "q":
		b.Home()
	case "enter", "space":
		b.whole, b.page = !b.whole, 0
	default:
		b.page.Move(key, b.pages)
		b.period.Turn(key, len(b.periods))
	}
}

func (b *boards) View(room draw.Size) (lines []string) {
	if b.err != nil {
		return b.Bad.Wrap(text.Sentence(b.err), room.Width)
	}
	shown, least := b.periods[b.period], draw.Size{Width: 19, Height: 6}
	if b.whole {
		least = draw.Size{Width: 38, Height: 12}
	}
	lines, b.pages = draw.Tiles(len(shown), least, room, b.page, func(i int, room draw.Size) []string { return b.column(shown[i], room.Width) })
	return lines
}

func (b *boards) column(board records.Board, width int) []string {
	lines := []string{b.Accent.On(b.Clip(board.Title, width)), b.Rule(width)}
	if len(board.About) < width {
		lines[1] = b.Heading(board.About, width)
	}
	for _, r := range board.Ranks {
		place := fmt.Sprintf("%2d", r.Place)
		nameWidth := width - 2 - len(place) - len(r.Figure())
		line := place + " " + draw.PadRight(b.Clip(r.Name, nameWidth), nameWidth) + " " + r.Figure()
		if r.Name == b.Visit.Player().Name {
			line = (b.Strong + b.Good).On(line)
		}
		lines = append(lines, line)
	}
	if len(board.Ranks) == 0 {
		lines = append(lines, b.Faint.Wrap(board.IfEmpty, width)...)
	}
	return lines
}
