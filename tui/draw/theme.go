// Package draw lays styled text out in a frame, and turns keys into names. It knows no player
// and no game. A screen draws on a [Pane], which writes straight into the frame's rows, because a
// layout engine would cost more than all the rest of a key.
package draw

import (
	"strings"

	"github.com/charmbracelet/x/ansi"

	"sshgames/internal/transport/terminal"
	"sshgames/kb"
)

// A Style is the escape sequence that starts it. Two styles can be added together.
type Style string

// On returns text in the style.
func (s Style) On(text string) string {
	if s == "" || text == "" {
		return text
	}
	return string(s) + text + ansi.ResetStyle
}

// A Theme is how things are drawn on one kind of terminal. It is shared, and must not be changed.
//
// Text keeps the terminal's own colour, and accents use those of its sixteen that read on
// both light and dark. Nothing is told by colour alone.
type Theme struct {
	Plain, Strong, Faint, Reversed Style
	Accent, Good, Bad, Alarm       Style
	Glyphs
	NarrowDice, WideDice, largeDice DiceSet
	strokes                         string // as long as the longest rule
}

// Glyphs are the signs that not every terminal has.
type Glyphs struct {
	Pip, Pointer, Dot, Ellipsis, Star string
	UpDown, LeftRight                 string
	Up, Tee, Elbow                    string
	Square, HalfSquare                string
	blocks                            []string // ever more of a cell, from the bottom up
	Outline
	HeldOutline Outline
	Rich        bool // large letters and emoji can be drawn
	Logo        []string
}

// An Outline is what a box is drawn with.
type Outline struct{ Across, Down, TopLeft, TopRight, LowLeft, LowRight string }

var (
	unicodeGlyphs = Glyphs{
		Pip: "●", Pointer: "›", Dot: "·", Ellipsis: "…", Star: "★", UpDown: "↑↓", LeftRight: "←→",
		Up: "▲", Tee: "├", Elbow: "╰", Rich: true,
		Square: "■", HalfSquare: "□", blocks: strings.Split(" ▁▂▃▄▅▆▇█", ""),
		Outline: Outline{"─", "│", "╭", "╮", "╰", "╯"}, HeldOutline: Outline{"═", "║", "╔", "╗", "╚", "╝"},
		Logo: []string{
			"╭─╴╭─╴╷ ╷╭─╴╭─╮╭┬╮╭─╴╭─╴",
			"╰─╮╰─╮├─┤│╶╮├─┤│││├╴ ╰─╮",
			"╶─╯╶─╯╵ ╵╰─╯╵ ╵╵ ╵╰─╴╶─╯",
		},
	}
	asciiGlyphs = Glyphs{
		Pip: "o", Pointer: ">", Dot: "-", Ellipsis: "~", Star: "*", UpDown: "j/k", LeftRight: "h/l",
		Up: "^", Tee: "+", Elbow: "`",
		Square: "#", HalfSquare: "+", blocks: strings.Split(" .:#", ""),
		Outline: Outline{"-", "|", "+", "+", "+", "+"}, HeldOutline: Outline{"#", "#", "#", "#", "#", "#"},
		Logo: []string{"", "S S H G A M E S", "==============="},
	}
)

// Themes has one for each look.
var Themes = func() map[terminal.Look]*Theme {
	all := map[terminal.Look]*Theme{}
	for _, look := range []terminal.Look{{}, {Colour: true}, {Unicode: true}, {Colour: true, Unicode: true}} {
		all[look] = newTheme(look)
	}
	return all
}()

func newTheme(look terminal.Look) *Theme {
	var none ansi.Style
	strong, reversed := Style(none.Bold().String()), Style(none.Reverse(true).String())
	t := &Theme{Strong: strong, Reversed: reversed, Accent: strong, Bad: strong, Alarm: reversed, Glyphs: asciiGlyphs}
	if look.Colour {
		t.Faint = Style(none.Faint().String())
		t.Accent = Style(none.Bold().ForegroundColor(ansi.Magenta).String())
		t.Good = Style(none.ForegroundColor(ansi.Green).String())
		t.Bad = Style(none.ForegroundColor(ansi.Red).String())
		t.Alarm = t.Bad + reversed
	}
	if look.Unicode {
		t.Glyphs = unicodeGlyphs
	}
	t.strokes = strings.Repeat(t.Across, 256)
	t.NarrowDice, t.WideDice, t.largeDice = t.newDiceSet(NarrowDie, 0), t.newDiceSet(wideDie, 1), t.newDiceSet(largeDie, 1)
	return t
}

// Reply adds an answer in the colour of the side that it leans to.
func (p *Pane) Reply(r kb.Reply) *Pane {
	switch yes, leans := r.Leans(); {
	case yes:
		return p.Put(p.Good, r.String())
	case leans:
		return p.Put(p.Bad, r.String())
	}
	return p.Put(p.Faint, r.String())
}

// Answered draws a question that has been answered. The answer is never cut off.
func (p *Pane) Answered(a kb.Answer) {
	p.To(2).Put(p.Faint, p.Clip(a.Question, p.Width-3-len(a.Reply.String())), " ").Reply(a.Reply).End()
}
