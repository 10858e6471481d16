package tui

import (
	"fmt"
	"slices"

	"sshgames/internal/visit/records"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
)

// boards shows the top of every leaderboard on one page, or whole boards on several.
type boards struct {
	shell.Form                   // whose rows are the pages, in the window as it was last drawn
	periods    [2]records.Boards // each with those that have no period
	period     draw.Cursor
	whole      bool
}

func newBoards(s *shell.Shell) shell.Screen {
	top, err := s.Visit.Top()
	b := &boards{periods: [...]records.Boards{slices.Concat(top.Week, top.Skill), slices.Concat(top.AllTime, top.Skill)}}
	b.Form = shell.Form{Shell: s, Title: "Leaderboards", Draw: b.draw, Leave: s.Home, Press: b.press}
	b.Problem = shell.Reason(err)
	return b
}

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

func (b *boards) press(key string) {
	b.period.Turn(key, len(b.periods))
	if key == "enter" || key == "space" {
		b.whole, b.Chosen = !b.whole, 0
	}
}

func (b *boards) draw(room *draw.Pane) {
	if b.Problem != "" {
		room.Wrap(b.Bad, b.Problem)
		return
	}
	shown, least := b.periods[b.period], draw.Size{Width: 19, Height: 6}
	if b.whole {
		least = draw.Size{Width: 38, Height: 12}
	}
	b.Rows = room.Tiles(b.Chosen, len(shown), least, func(i int, tile *draw.Pane) { b.column(tile, shown[i]) })
}

func (b *boards) column(room *draw.Pane, board records.Board) {
	room.Line(b.Accent, board.Title)
	if len(board.About) < room.Width {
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
