package tui

import "github.com/charmbracelet/x/ansi"

// A style is the escape sequence that starts it, and the arena that it writes in.
type style struct {
	start string
	arena *arena
}

// on joins parts, in the style.
func (s style) on(parts ...string) string {
	if s.start == "" {
		return s.arena.cat(parts...)
	}
	return s.arena.enclose(s.start, parts, ansi.ResetStyle)
}

// with is both styles at once.
func (s style) with(other style) style { return style{s.arena.cat(s.start, other.start), s.arena} }

// A palette is a theme's styles. Text keeps the terminal's own colour, and accents use
// those of its sixteen that read on both light and dark. Nothing is told by colour alone.
type palette struct {
	colour                       bool
	plain, strong, faint, cursor style
	accent, good, bad, alarm     style
}

func newPalette(colour bool, in *arena) palette {
	var none ansi.Style
	plain, strong, cursor := style{"", in}, style{none.Bold().String(), in}, style{none.Reverse(true).String(), in}
	p := palette{
		colour: colour, plain: plain, strong: strong, faint: plain, cursor: cursor,
		accent: strong, good: plain, bad: strong, alarm: cursor,
	}
	if colour {
		p.faint.start = none.Faint().String()
		p.accent.start = none.Bold().ForegroundColor(ansi.Magenta).String()
		p.good.start = none.ForegroundColor(ansi.Green).String()
		p.bad.start = none.ForegroundColor(ansi.Red).String()
		p.alarm.start = p.bad.start + cursor.start
	}
	return p
}
