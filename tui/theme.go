package tui

import (
	"strings"
	"sync"

	"sshgames/internal/transport/terminal"
)

// A theme is how things are drawn on one kind of terminal. Frames are built by joining
// strings, because a layout engine would cost more than all the rest of a key.
type theme struct {
	palette
	glyphs
	narrowDice, wideDice, largeDice diceSet
	strokes                         string // a line longer than any screen's

	// Only a borrowed theme has these.
	*arena
	memo *memo

	spare *sync.Pool // of themes to borrow
}

type glyphs struct {
	pip, pointer, dot, ellipsis, star string
	upDown, leftRight                 string
	up, tee, elbow                    string
	outline
	heldOutline outline
	rich        bool // large letters and emoji can be drawn
	logo        []string
}

var (
	unicodeGlyphs = glyphs{
		pip: "●", pointer: "›", dot: "·", ellipsis: "…", star: "★", upDown: "↑↓", leftRight: "←→",
		up: "▲", tee: "├", elbow: "╰", rich: true,
		outline: outline{"─", "│", "╭", "╮", "╰", "╯"}, heldOutline: outline{"═", "║", "╔", "╗", "╚", "╝"},
		logo: []string{
			"╭─╴╭─╴╷ ╷╭─╴╭─╮╭┬╮╭─╴╭─╴",
			"╰─╮╰─╮├─┤│╶╮├─┤│││├╴ ╰─╮",
			"╶─╯╶─╯╵ ╵╰─╯╵ ╵╵ ╵╰─╴╶─╯",
		},
	}
	asciiGlyphs = glyphs{
		pip: "o", pointer: ">", dot: "-", ellipsis: "~", star: "*", upDown: "j/k", leftRight: "h/l",
		up: "^", tee: "+", elbow: "`",
		outline: outline{"-", "|", "+", "+", "+", "+"}, heldOutline: outline{"#", "#", "#", "#", "#", "#"},
		logo: []string{"", "S S H G A M E S", "==============="},
	}
)

// themes has one for each look, shared by all players.
var themes = func() map[terminal.Look]*theme {
	all := map[terminal.Look]*theme{}
	for _, look := range []terminal.Look{{}, {Colour: true}, {Unicode: true}, {Colour: true, Unicode: true}} {
		all[look] = newTheme(look)
	}
	return all
}()

func newTheme(look terminal.Look) *theme {
	t := &theme{palette: newPalette(look.Colour, nil), glyphs: asciiGlyphs, spare: new(sync.Pool)}
	if look.Unicode {
		t.glyphs = unicodeGlyphs
	}
	t.strokes = strings.Repeat(t.across, len(blanks))
	t.narrowDice, t.wideDice, t.largeDice = t.newDiceSet(narrowDie, 0), t.newDiceSet(wideDie, 1), t.newDiceSet(largeDie, 1)
	return t
}

// borrow returns a copy of a shared theme that draws in an arena. It is for one frame,
// and must then be given back, so that an idle connection holds no memory for drawing.
func (t *theme) borrow() *theme {
	if lent, ok := t.spare.Get().(*theme); ok {
		return lent
	}
	lent := *t
	lent.arena, lent.memo = newArena(), &memo{wrapped: map[paragraph][]string{}}
	lent.palette = newPalette(t.colour, lent.arena)
	return &lent
}

func (t *theme) giveBack() {
	t.reset()
	t.spare.Put(t)
}
