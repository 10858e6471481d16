package tui

import (
	"fmt"
	"slices"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// boards shows one leaderboard at a time. One that has periods shows them side by side.
type boards struct {
	*app
	pages  [][]visit.TitledBoard
	err    error
	chosen cursor
}

func (a *app) openBoards() tea.Cmd {
	top, err := a.visit.Top()
	b := &boards{app: a, err: err}
	for _, board := range top.Skill.Titled() {
		b.pages = append(b.pages, []visit.TitledBoard{board})
	}
	week, allTime := top.Periods()
	for i := range week {
		b.pages = append(b.pages, []visit.TitledBoard{week[i], allTime[i]})
	}
	return a.show(b)
}

func (b *boards) title() string { return "Leaderboards" }

func (b *boards) keys() []binding { return []binding{{b.leftRight, "other boards"}, {"esc", "menu"}} }

func (b *boards) update(msg tea.Msg) tea.Cmd {
	switch key := keyOf(msg); key {
	case "esc", "q":
		return b.home()
	case "enter", "space":
		b.chosen.move("down", len(b.pages))
	default:
		b.chosen.move(key, len(b.pages))
		b.chosen.turn(key, len(b.pages))
	}
	return nil
}

// turn follows the keys that go left and right through n pages, round and round.
func (c *cursor) turn(key string, n int) {
	switch key {
	case "left", "h", "shift+tab":
		c.move("up", n)
	case "right", "l", "tab":
		c.move("down", n)
	}
}

func (b *boards) view(room size) []string {
	if b.err != nil {
		return b.wrap(text.Sentence(b.err), room.width, b.bad)
	}
	shown := b.pages[b.chosen]
	share := room.width / len(shown)
	width := min(share-1, 28)
	columns := b.column(shown[0], width)
	if len(shown) > 1 {
		columns = b.beside(columns, share, b.column(shown[1], width))
	}
	heading := b.accent.on(shown[0].Title) + b.faint.on(fmt.Sprintf("  %d of %d", b.chosen+1, len(b.pages)))
	return slices.Concat(room.gap(), []string{heading, ""}, columns)
}

func (b *boards) column(board visit.TitledBoard, width int) []string {
	lines := []string{b.strong.on(text.Capital(board.About))}
	for _, r := range board.Ranks {
		place := fmt.Sprintf("%2d", r.Place)
		nameWidth := width - 2 - len(place) - max(len(r.Value), 4)
		line := fmt.Sprintf("%s %s %4s", place, b.padRight(b.clip(r.Name, nameWidth), nameWidth), r.Value)
		if r.Name == b.visit.Player().Name {
			line = b.accent.on(line)
		}
		lines = append(lines, line)
	}
	if len(board.Ranks) == 0 {
		lines = append(lines, b.faint.on(board.IfEmpty()))
	}
	return lines
}
