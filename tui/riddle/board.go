// Package riddle has the screens of Riddle.
package riddle

import (
	"errors"
	"fmt"

	"sshgames/engine"
	"sshgames/engine/riddle"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/tui"
	"sshgames/tui/draw"
	"sshgames/tui/shell"
	"sshgames/tui/table"
)

// Screens is the game's part of the full screen.
var Screens = tui.Game{AtTable: func(t *table.Table) table.Board {
	t.Words, t.GiveUp, t.Doing = draw.NewField(text.MaxQuestion), riddle.GiveUp{}, "asks"
	return &board{Table: t}
}}

// noChoice is the cursor while no question is chosen.
const noChoice draw.Cursor = -1

type board struct {
	*table.Table

	read     string // the words that reading is for
	reading  riddle.Reading
	ideasFor *round.Round
	ideas    []riddle.Choice

	chosen  draw.Cursor // among the choices, or at the end among the turns
	earlier int         // how many rows the answers are scrolled back
	left    []int       // of the animals after each turn, once the riddle is over
}

func (r *board) game() riddle.Game { return r.Now.Game.(riddle.Game) }

// Follow leaves the cursor alone while the player is getting a question ready.
func (r *board) Follow() {
	if r.Words.Value() == "" {
		r.read, r.chosen = "", 0
	}
	if r.Now.Phase == round.Over {
		r.left, r.earlier = r.game().Left(), 0
	}
}

func (r *board) Keys() shell.Keys {
	switch {
	case r.Now.Watching():
		return nil
	case r.Now.Phase == round.Over:
		return shell.Keys{{"d", "dispute"}}
	case r.overflows():
		return shell.Keys{{"enter", "ask"}, {"pgup", "earlier"}}
	}
	return shell.Keys{{"enter", "ask"}, {"up/down", "choose"}}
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
	case over && key == "d":
		r.dispute(int(r.chosen) + 1)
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
		n := len(r.choices())
		r.chosen.Move(key, n)
		r.chosen = max(r.chosen, min(0, draw.Cursor(n-1)))
	}
}

func (r *board) dispute(turn int) {
	if answer, err := r.game().Disputed(turn); r.Try(err) && r.Try(r.At.Dispute(answer)) {
		r.Remark(fmt.Sprintf("Thank you. The moderators will look at answer %d.", turn))
	}
}

// choices returns what the words may mean, or without words the ideas. It searches once
// a frame and not once a key, so a burst of input costs one search.
func (r *board) choices() []riddle.Choice {
	if words := text.Clean(r.Words.Value()); words != r.read {
		r.read, r.reading, r.chosen = words, r.game().Read(words), 0
		if words != "" && !r.reading.Sure {
			r.chosen = noChoice
		}
	}
	if r.read != "" {
		return r.reading.Choices
	}
	if r.ideasFor != r.Now.Round {
		r.ideasFor, r.ideas = r.Now.Round, r.game().Ideas()
	}
	return r.ideas
}

// submit plays the chosen line. With none, the nearest becomes chosen for the next Enter.
func (r *board) submit() {
	choices := r.choices()
	var move engine.Move = riddle.Ask(r.read)
	if r.chosen != noChoice && int(r.chosen) < len(choices) {
		move = choices[r.chosen]
	}
	err := r.At.Play(move)
	r.Try(err)
	switch {
	case errors.Is(err, riddle.ErrUnclear):
		r.chosen = min(0, draw.Cursor(len(choices)-1))
	case !errors.Is(err, round.ErrNotYourTurn):
		r.Words.Set("")
		r.chosen, r.earlier = 0, 0
	}
}
