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

// boards shows one leaderboard at a time. One that has periods shows them side by side.
type boards struct {
	*shell.Shell
	pages  [][]records.Board
	err    error
	chosen draw.Cursor
}

func newBoards(s *shell.Shell) *boards {
	top, err := s.Visit.Top()
	b := &boards{Shell: s, err: err}
	for _, board := range top.Skill {
		b.pages = append(b.pages, []records.Board{board})
	}
	for i := range top.Week {
		b.pages = append(b.pages, []records.Board{top.Week[i], top.AllTime[i]})
	}
	return b
}

func (b *boards) Traits() shell.Traits { return shell.Traits{Title: "Leaderboards"} }

func (b *boards) Keys() shell.Keys { return shell.Keys{{b.LeftRight, "other boards"}, {"esc", "menu"}} }

func (b *boards) Update(msg tea.Msg) {
	switch key := draw.KeyOf(msg); key {
	case "esc", "q":
		b.Home()
	case "enter", "space":
		b.chosen.Move("down", len(b.pages))
	default:
		b.chosen.Move(key, len(b.pages))
		b.chosen.Turn(key, len(b.pages))
	}
}

func (b *boards) View(room draw.Size) []string {
	if b.err != nil {
		return b.Bad.Wrap(text.Sentence(b.err), room.Width)
	}
	shown := b.pages[b.chosen]
	share := room.Width / len(shown)
	width := min(share-1, 28)
	columns := b.column(shown[0], width)
	if len(shown) > 1 {
		columns = draw.Beside(columns, share, b.column(shown[1], width))
	}
	heading := b.Accent.On(shown[0].Title) + b.Faint.On(fmt.Sprintf("  %d of %d", b.chosen+1, len(b.pages)))
	return slices.Concat(room.Gap(), []string{heading, ""}, columns)
}

func (b *boards) column(board records.Board, width int) []string {
	lines := []string{b.Strong.On(text.Capital(board.About))}
	for _, r := range board.Ranks {
		place := fmt.Sprintf("%2d", r.Place)
		nameWidth := width - 2 - len(place) - max(len(r.Figure()), 4)
		line := fmt.Sprintf("%s %s %4s", place, draw.PadRight(b.Clip(r.Name, nameWidth), nameWidth), r.Figure())
		if r.Name == b.Visit.Player().Name {
			line = b.Accent.On(line)
		}
		lines = append(lines, line)
	}
	if len(board.Ranks) == 0 {
		lines = append(lines, b.Faint.On(board.IfEmpty))
	}
	return lines
}
