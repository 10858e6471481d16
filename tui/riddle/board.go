// Package riddle has the screens of Riddle.
package riddle

import (
	"errors"

	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/kb/lore"
	"sshgames/tui"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Screens is the game's part of the full screen.
var Screens = tui.Game{AtTable: func(t *table.Table) table.Board {
	t.Words, t.GiveUp, t.Doing = draw.NewField(text.MaxQuestion), riddle.GiveUp{}, "asks"
	t.Words.Prompt = t.Visit.Subject().Say(`ask, name an animal, or "hint"`)
	return &board{Table: t}
}}

type board struct {
	*table.Table

	chosen  draw.Cursor // among the offers, or at the end among the turns
	earlier int         // how many rows the answers are scrolled back

	// These are set once the riddle is over.
	left      []int // of the animals after each turn
	ended     int   // which of the table's games that is
	fact      string
	card      []lore.Line
	showsCard bool
}

func (r *board) game() riddle.Game { return r.Now.Game.(riddle.Game) }

// Follow works out the ending, once.
func (r *board) Follow() {
	switch g := r.game(); {
	case r.Now.Phase != round.Over:
		r.left = nil
		r.chosen = min(r.chosen, draw.Cursor(max(len(g.Offers)-1, 0)))
	case r.left == nil || r.ended != r.Now.Games:
		r.left, r.ended, r.earlier, r.chosen = g.Left(), r.Now.Games, 0, 0
		r.fact, r.card = g.Card().Fact, g.Card().Lines()
		r.showsCard = len(r.card) > 0
	}
}

func (r *board) Keys() (keys shell.Keys) {
	switch over := r.Now.Phase == round.Over; {
	case r.Now.Watching():
		return nil
	case over && r.showsCard:
		return shell.Keys{{"a", "answers"}}
	case over && len(r.card) > 0:
		return shell.Keys{{"d", "dispute"}, {"a", "card"}}
	case over:
		return shell.Keys{{"d", "dispute"}}
	case len(r.offers()) > 0:
		return shell.Keys{{"enter", "ask"}, {"up/down", "choose"}}
	case r.overflows():
		return shell.Keys{{"enter", "ask"}, {"pgup", "earlier"}}
	}
	return shell.Keys{{"enter", "ask"}}
}

// overflows reports whether the window is likely to have too few rows for all the answers.
func (r *board) overflows() bool {
	const otherRows = 11
	rows := r.Window.Height - otherRows
	if r.Now.Solo() && r.Window.Width >= twoColumns {
		rows *= 2
	}
	return len(r.game().Turns) > rows
}

func (r *board) Press(key string) {
	const scroll = 3
	switch over := r.Now.Phase == round.Over; {
	case over && key == "a":
		r.showsCard = !r.showsCard && len(r.card) > 0
	case over && r.showsCard:
		r.showsCard = key != "d" && key != "down"
	case over && key == "d":
		if thanks, err := r.At.Dispute(int(r.chosen) + 1); r.Try(err) {
			r.Remark = thanks
		}
	case over:
		r.chosen.Move(key, len(r.game().Turns))
	case key == "pgup":
		r.earlier = min(r.earlier+scroll, len(r.game().Turns))
	case key == "pgdown":
		r.earlier = max(r.earlier-scroll, 0)
	case !r.Playing():
	case key == "enter":
		r.submit()
	default:
		r.chosen.Move(key, len(r.offers()))
	}
}

// offers are what Enter can ask. There are none while the player has words of their own.
func (r *board) offers() []string {
	if r.Words.Value() != "" {
		return nil
	}
	return r.game().Offers
}

// submit keeps the words of a player who has typed ahead of their turn.
func (r *board) submit() {
	typed := r.Words.Value()
	if offers := r.offers(); int(r.chosen) < len(offers) {
		typed = offers[r.chosen]
	}
	if typed == "" {
		r.Remark = r.Visit.Subject().Say(`Type a question or an animal, or else "hint".`)
		return
	}
	err := r.At.Ask(riddle.MoveOf(typed))
	if r.Try(err); !errors.Is(err, round.ErrNotYourTurn) {
		r.Words.Set("")
		r.chosen, r.earlier = 0, 0
	}
}
