package tui

import "strings"

// A banner is a few words for a great moment, and the same in letters three lines high.
type banner struct {
	words string
	large [3]string
}

var (
	yahtzeeBanner = banner{"YAHTZEE!", [3]string{
		"╷ ╷╭─╮╷ ╷╶┬╴╶─╮╭─╴╭─╴ ╷",
		"╰┬╯├─┤├─┤ │ ╭─╯├╴ ├╴  ╵",
		" ╵ ╵ ╵╵ ╵ ╵ ╰─╴╰─╴╰─╴ ·",
	}}
	winBanner = banner{"YOU WIN!", [3]string{
		"╷ ╷╭─╮╷ ╷  ╷ ╷╶┬╴╭╮╷ ╷",
		"╰┬╯│ ││ │  │╷│ │ │││ ╵",
		" ╵ ╰─╯╰─╯  ╰┴╯╶┴╴╵╰╯ ·",
	}}
)

// cheer is a banner on one line, between stars.
func (t *theme) cheer(b *banner) string {
	stars := strings.Repeat(" "+t.star, 3)
	return t.good.on(stars[1:]) + " " + t.accent.on(b.words) + t.good.on(stars)
}

// largeCheer is a banner in large letters, or on one line if the terminal lacks the strokes.
func (t *theme) largeCheer(b *banner) []string {
	if !t.rich {
		return []string{t.cheer(b)}
	}
	outer, inner := t.good.on(t.star, "   "), t.good.on("  ", t.star, " ")
	end := t.good.on("   ", t.star)
	return t.linesOf(
		t.cat(outer, t.accent.on(b.large[0]), end),
		t.cat(inner, t.accent.on(b.large[1]), t.good.on(" ", t.star)),
		t.cat(outer, t.accent.on(b.large[2]), end),
	)
}
