package tui

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/transport/terminal"
)

// A style is the escape sequence that starts it. Frames are built by joining
// strings, because a layout engine would cost more than all the rest of a key.
type style string

func (s style) on(text string) string {
	if s == "" || text == "" {
		return text
	}
	return string(s) + text + ansi.ResetStyle
}

// A theme is how things are drawn on one kind of terminal. Text keeps the
// terminal's own colour, and accents use those of its sixteen that read on both
// light and dark. Nothing is told by colour alone.
type theme struct {
	strong, faint, cursor style
	accent, good, bad     style
	alarm                 style
	glyphs
	narrowDice, wideDice, largeDice diceSet
	rules                           []string // a faint line of each width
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
	plain := ansi.Style{}
	t := &theme{strong: style(plain.Bold().String()), cursor: style(plain.Reverse(true).String()), glyphs: asciiGlyphs}
	t.accent, t.bad, t.alarm = t.strong, t.strong, t.cursor
	if look.Colour {
		t.faint = style(plain.Faint().String())
		t.accent = style(plain.Bold().ForegroundColor(ansi.Magenta).String())
		t.good = style(plain.ForegroundColor(ansi.Green).String())
		t.bad = style(plain.ForegroundColor(ansi.Red).String())
		t.alarm = t.bad + t.cursor
	}
	if look.Unicode {
		t.glyphs = unicodeGlyphs
	}
	t.narrowDice, t.wideDice, t.largeDice = t.newDiceSet(narrowDie, 0), t.newDiceSet(wideDie, 1), t.newDiceSet(largeDie, 1)
	for width := range largest.width + 1 {
		t.rules = append(t.rules, t.faint.on(strings.Repeat(t.across, width)))
	}
	return t
}
