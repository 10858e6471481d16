package table

import "sshgames/tui/draw"

// A picture is the other half of a [Board]. View draws the game, and Ending what there is to say of it under the result.
type picture interface {
	View(room Pane)
	Ending(room *draw.Pane)
}

// A lister is a board that returns its lines, in place of drawing them.
type lister interface {
	View(room Pane) []string
	Ending(room draw.Size) []string
}

type listed struct{ board lister }

func (l listed) View(room Pane)         { room.Lines(room.Plain, l.board.View(room)...) }
func (l listed) Ending(room *draw.Pane) { room.Lines(room.Plain, l.board.Ending(room.Size)...) }

func pictureOf(b Board) picture {
	if l, ok := b.(lister); ok {
		return listed{l}
	}
	return b.(picture)
}
