package terminal

import (
	"strings"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
)

// Width returns the columns that a line takes. ASCII, styles and the characters
// that screens are drawn with are counted directly, which is nearly all text, and
// is many times faster than finding graphemes.
func Width(line string) int {
	n := 0
	for i := 0; i < len(line); i++ {
		switch c := line[i]; {
		case c == ansi.ESC:
			i += max(strings.IndexByte(line[i:], 'm'), 0)
		case c < utf8.RuneSelf:
			n++
		default:
			r, size := utf8.DecodeRuneInString(line[i:])
			if !isDrawing(r) {
				return ansi.StringWidth(line)
			}
			i, n = i+size-1, n+1
		}
	}
	return n
}

func isDrawing(r rune) bool {
	return r >= '─' && r <= '●' || r >= '←' && r <= '↓' || r == '›' || r == '·' || r == '…' || r == '★'
}
