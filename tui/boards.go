package tui

import (
	"fmt"
	"slices"
	"strconv"

	tea "charm.land/bubbletea/v2"

	"sshgames/internal/text"
	"sshgames/internal/visit"
)

// boards shows one leaderboard at a time, for this week and for all time.
type boards struct {
	*app
	top    visit.Top
	err    error
	chosen cursor
}

func (a *app) openBoards() tea.Cmd {
	b := &boards{app: a}
	b.top, b.err = a.visit.Top()
	return a.show(b)
}

func (b *boards) title() string { return "Leaderboards" }

func (b *boards) keys() []binding { return []binding{{b.leftRight, "other boards"}, {"esc", "menu"}} }

func (b *boards) update(msg tea.Msg) tea.Cmd {
	key := keyOf(msg)
	switch key {
	case "esc", "q":
		return b.home()
	case "left", "h":
		key = "up"
	case "right", "l", "tab", "enter", "space":
		key = "down"
	}
	b.chosen.move(key, len(b.top.Week.Titled()))
	return nil
}

func (b *boards) view(room size) []string {
	if b.err != nil {
		return wrap(text.Sentence(b.err), room.width, b.bad)
	}
	all := b.top.Week.Titled()
	week, ever := all[b.chosen], b.top.AllTime.Titled()[b.chosen]
	half := room.width / 2
	width := min(half-1, 28)
	return slices.Concat(room.gap(),
		[]string{b.accent.on(week.Title) + b.faint.on(fmt.Sprintf("  %d of %d", b.chosen+1, len(all))), ""},
		beside(b.column("This week", week.Ranks, width), half, b.column("All time", ever.Ranks, width)))
}

func (b *boards) column(heading string, ranks []visit.Rank, width int) []string {
	lines := []string{b.strong.on(heading)}
	for i, r := range ranks {
		line := fmt.Sprintf("%2d ", i+1) + padRight(b.clip(r.Name, width-8), width-8) + padLeft(strconv.Itoa(r.Value), 5)
		if r.Name == b.visit.Player().Name {
			line = b.accent.on(line)
		}
		lines = append(lines, line)
	}
	if len(ranks) == 0 {
		lines = append(lines, b.faint.on("Nobody yet."))
	}
	return lines
}
