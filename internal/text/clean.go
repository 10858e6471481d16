// Package text cleans and compares what players type. Every name, question and
// chat line passes through here on its way in, so the rest of the program can
// print any stored text as it is.
package text

import (
	"strings"
	"unicode"
	"unicode/utf8"

	"github.com/charmbracelet/x/ansi"
	"golang.org/x/text/cases"
	"golang.org/x/text/unicode/norm"
)

// maxMarks bounds a run of combining marks. No script needs more, and longer
// runs spill over the neighbouring lines of a terminal.
const maxMarks = 8

// Clean returns s as one trimmed line of visible text in NFC. Escape sequences,
// invalid UTF-8, and control, bidi and other invisible characters are dropped.
// Joiners stay between non-ASCII characters, where Persian, Indic scripts and
// emoji need them. Clean is idempotent.
func Clean(s string) string {
	if !printableASCII(s) {
		if s = strings.ToValidUTF8(s, ""); strings.ContainsRune(s, ansi.ESC) {
			s = ansi.Strip(s)
		}
		// Composing can lengthen a run of marks, or turn a joiner's neighbour into ASCII.
		s = visible(norm.NFC.String(visible(s)))
	}
	return strings.Join(strings.Fields(s), " ")
}

func visible(s string) string {
	var (
		out          strings.Builder
		last, joiner rune
		marks        int
	)
	for _, r := range s {
		switch {
		case isJoiner(r):
			joiner = r
			continue
		case unicode.IsSpace(r):
			r = ' '
		case invisible(r):
			continue
		}
		if !unicode.IsMark(r) {
			marks = 0
		} else if marks++; marks > maxMarks {
			continue
		}
		if joiner != 0 && last >= utf8.RuneSelf && r >= utf8.RuneSelf {
			out.WriteRune(joiner)
		}
		out.WriteRune(r)
		last, joiner = r, 0
	}
	return out.String()
}

func isJoiner(r rune) bool { return r == '\u200c' || r == '\u200d' }

func invisible(r rune) bool {
	const blankBraille = '\u2800'
	return r == blankBraille || unicode.In(r, unicode.Cc, unicode.Cf, unicode.Co,
		unicode.Other_Default_Ignorable_Code_Point, unicode.Noncharacter_Code_Point)
}

func printableASCII(s string) bool {
	for i := range len(s) {
		if s[i] < ' ' || s[i] > '~' {
			return false
		}
	}
	return true
}

// Key returns the form in which cleaned texts are compared. It ignores letter
// case, character width, joiners and a closing question mark.
func Key(s string) string {
	if printableASCII(s) {
		s = strings.ToLower(s)
	} else {
		s = strings.Map(func(r rune) rune {
			if isJoiner(r) || unicode.Is(unicode.Variation_Selector, r) {
				return -1
			}
			return r
		}, cases.Fold().String(norm.NFKC.String(s)))
	}
	return strings.TrimRight(s, " "+questionMarks)
}

// Same reports whether two cleaned texts have one [Key].
func Same(a, b string) bool { return Key(a) == Key(b) }

// Safe reports whether s is valid UTF-8 of at most limit characters, with no
// control or bidi character. All that Clean returns is safe but for its length.
func Safe(s string, limit int) bool {
	return utf8.RuneCountInString(s) <= limit && (printableASCII(s) || utf8.ValidString(s) &&
		!strings.ContainsFunc(s, func(r rune) bool { return unicode.In(r, unicode.Cc, unicode.Bidi_Control) }))
}

// Wordless reports whether s has no letter, digit or picture that a player could read.
func Wordless(s string) bool {
	return !strings.ContainsFunc(s, func(r rune) bool {
		return unicode.In(r, unicode.L, unicode.N, unicode.So) &&
			(r < unicode.MaxASCII || r != unicode.ReplacementChar && !invisible(r))
	})
}
