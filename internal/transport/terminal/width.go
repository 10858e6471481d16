package terminal

import (
	"encoding/binary"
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
	n := 0
	for line != "" {
		size, cells := nextRun(line, len(line))
		line, n = line[size:], n+cells
	}
	return n
}

// Next returns the bytes and the [Width] of the grapheme or style that begins s,
// which must not be empty. ASCII and the characters that screens are drawn with are
// nearly all text, and are counted directly, many times faster than graphemes.
func Next(s string) (size, cells int) {
	if s[0] == ansi.ESC {
		return max(strings.IndexByte(s, 'm'), 0) + 1, 0
	}
	if size := simple(s); size > 0 && (size == len(s) || simple(s[size:]) > 0) {
		return size, 1
	}
	grapheme, whole := ansi.FirstGraphemeCluster(s, ansi.GraphemeWidth)
	for _, r := range grapheme {
		cells += wcwidth(r)
	}
	return len(grapheme), max(whole, cells)
}

// nextRun is [Next], but takes up to so many [simple] characters at once.
func nextRun(s string, most int) (size, cells int) {
	last := 0 // the size of the last character, which may yet be joined by a mark
	for size < len(s) && cells <= most && s[size] != ansi.ESC {
		if n := plainRun(s[size:min(len(s), size+most-cells+1)]); n > 0 {
			size, cells, last = size+n, cells+n, 1
		} else if n := simple(s[size:]); n > 0 {
			size, cells, last = size+n, cells+1, n
		} else {
			break
		}
	}
	if cells > most || size < len(s) && s[size] != ansi.ESC {
		size, cells = size-last, cells-1
	}
	if size == 0 {
		return Next(s)
	}
	return size, cells
}

// plainRun returns how many bytes at the start of s are ASCII, and begin no style.
func plainRun(s string) (n int) {
	// Eight bytes are printable if none has its top bit set, before or after taking away a space.
	const spaces, topBits = 0x2020202020202020, 0x8080808080808080
	for ; n+8 <= len(s); n += 8 {
		if word := binary.LittleEndian.Uint64([]byte(s[n : n+8])); (word|(word-spaces))&topBits != 0 {
			break
		}
	}
	for n < len(s) && s[n] < utf8.RuneSelf && s[n] != ansi.ESC {
		n++
	}
	return n
}

// simple returns the size of the first character of s if that is one cell wide and
// never joins the one before it, and otherwise 0.
func simple(s string) int {
	if s[0] < utf8.RuneSelf {
		return 1
	}
	if r, size := utf8.DecodeRuneInString(s); isDrawing(r) {
		return size
	}
	return 0
}

func isDrawing(r rune) bool {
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

// fit returns how many bytes of s fit in so many columns.
func fit(s string, columns int) int {
	end := 0
	for end < len(s) {
		size, cells := nextRun(s[end:], columns)
		if cells > columns {
			break
		}
		end, columns = end+size, columns-cells
	}
	return end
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
