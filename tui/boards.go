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
	if b.whole || b.Small() {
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

func (b *boards) View(room *draw.Pane) {
	if b.err != nil {
		room.Wrap(b.Bad, text.Sentence(b.err))
		return
	}
	shown, least := b.periods[b.period], draw.Size{Width: 19, Height: 6}
	if b.whole {
		least = draw.Size{Width: 38, Height: 12}
	}
	b.pages = room.Tiles(b.page, len(shown), least, func(i int, tile *draw.Pane) { b.column(tile, shown[i]) })
}

func (b *boards) column(room *draw.Pane, board records.Board) {
	if room.Line(b.Accent, board.Title); len(board.About) < room.Width {
		room.Heading(board.About)
	} else {
		room.Rule()
	}
	for _, r := range board.Ranks {
		style, place := b.Plain, fmt.Sprintf("%2d ", r.Place)
		if r.Name == b.Visit.Player().Name {
			style = b.Strong + b.Good
		}
		room.Put(style, place, b.Clip(r.Name, room.Width-len(place)-1-len(r.Figure()))).Right(room.Width, style, r.Figure()).End()
	}
	if len(board.Ranks) == 0 {
		room.Wrap(b.Faint, board.IfEmpty)
	}
}
