package terminal

import (
	"math"
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/width"
)

// Width returns the most columns that a line takes on any terminal. Some measure
// whole graphemes and others add up code points, as wcwidth does, and the two
// differ for Indic scripts and emoji. Each grapheme counts as the larger.
func Width(line string) int {
	_, cells := measure(line, math.MaxInt)
	return cells
}

// fit returns how many bytes of s fit in so many columns.
func fit(s string, columns int) int {
	size, _ := measure(s, columns)
	return size
}

// measure returns the bytes and the width of as much of s as fits in so many columns.
func measure(s string, columns int) (end, used int) {
	for end < len(s) {
		size, cells := 1, 1 // as for ASCII that no mark can follow
		if s[end] == ansi.ESC || s[end]|s[min(end+1, len(s)-1)] >= utf8.RuneSelf {
			size, cells = Next(s[end:])
		}
		if used+cells > columns {
			break
		}
		end, used = end+size, used+cells
	}
	return end, used
}

// Next returns the bytes and the [Width] of the grapheme or style that begins s,
// which must not be empty.
func Next(s string) (size, cells int) {
	if s[0] == ansi.ESC {
		return max(strings.IndexByte(s, 'm'), 0) + 1, 0
	}
	if r, size := utf8.DecodeRuneInString(s); isSimple(r) {
		if next, _ := utf8.DecodeRuneInString(s[size:]); size == len(s) || next == ansi.ESC || isSimple(next) {
			return size, 1
		}
	}
	grapheme, whole := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	for _, r := range grapheme {
		cells += wcwidth(r)
	}
	return len(grapheme), max(whole, cells)
}

// isSimple reports whether r is one cell wide, and never joins the character before it. ASCII and
// what screens are drawn with are nearly all text, and are counted many times faster than graphemes.
func isSimple(r rune) bool {
	if r < utf8.RuneSelf {
		return r != ansi.ESC
	}
	return r >= '─' && r <= '●' || r >= '←' && r <= '↓' || r == '›' || r == '·' || r == '…' || r == '★'
}

// wcwidth follows the C library, in which a spacing mark has a cell of its own. Go's
// width libraries give it none.
func wcwidth(r rune) int {
	const firstHangulVowel, lastHangulFinal = '\u1160', '\u11ff'
	if unicode.In(r, unicode.Mn, unicode.Me, unicode.Cf) || r >= firstHangulVowel && r <= lastHangulFinal {
		return 0
	}
	if kind := width.LookupRune(r).Kind(); kind == width.EastAsianWide || kind == width.EastAsianFullwidth {
		return 2
	}
	return 1
}

// Clip shortens a line that is wider than columns, ends it with mark, and closes
// any style that it was cut in.
func Clip(line string, columns int, mark string) string {
	if len(line) <= columns || fit(line, columns) == len(line) {
		return line
	}
	room := columns - Width(mark)
	if room < 0 {
		return ""
	}
	kept := line[:fit(line, room)]
	if i := strings.LastIndexByte(kept, ansi.ESC); i >= 0 && !strings.HasPrefix(kept[i:], ansi.ResetStyle) {
		return kept + mark + ansi.ResetStyle
	}
	return kept + mark
}

// Wrap breaks unstyled text into lines of at most so many columns, between words where it can.
func Wrap(text string, columns int) (lines []string) {
	if columns < 1 {
		return strings.Split(text, "\n")
	}
	for rest := range strings.SplitSeq(text, "\n") {
		for end := fit(rest, columns); end < len(rest); end = fit(rest, columns) {
			if space := strings.LastIndexByte(rest[:end+1], ' '); space > 0 {
				end = space
			} else if end == 0 {
				_, end = utf8.DecodeRuneInString(rest) // one grapheme is wider than the line
			}
			lines, rest = append(lines, rest[:end]), strings.TrimLeft(rest[end:], " ")
		}
		lines = append(lines, rest)
	}
	return lines
}
