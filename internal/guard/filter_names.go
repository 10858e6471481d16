package guard

import (
	"iter"
	"slices"
	"strings"
	"unicode"

	"golang.org/x/text/unicode/norm"

	"sshgames/internal/text"
)

// A piece is a part of a name that could start or end a word: "Big", "Cat", "4" and
// "2" in Big_Cat42.
type piece struct {
	text  string // in plain spelling, with a letter for a digit that looks like one
	digit bool
	apart bool // a separator or a capital sets it off from the piece before
}

func (p piece) isDigit() bool { return p.digit }

// BlocksName reports whether name is unfit for a player. A name has no spaces, so
// every run of its pieces is read as a word.
func (f *Filter) BlocksName(name string) bool {
	if f == nil {
		return false
	}
	all, own := pieces(name), f.own.Load()
	allowed := make([]bool, len(all))
	excused := make([]bool, len(all)) // from the built-in words only
	for r := range runs(all) {
		// Digits spell no excuse, or 99 would turn a slur into a surname that ends in g.
		excuse := (innocent[r.word] || innocentNames[r.word]) && !slices.ContainsFunc(all[r.start:r.end], piece.isDigit)
		allow := own.allowedNames[r.word]
		for i := r.start; i < r.end; i++ {
			allowed[i] = allowed[i] || allow
			excused[i] = excused[i] || excuse
		}
	}
	for r := range runs(all) {
		if slices.Contains(allowed[r.start:r.end], true) {
			continue
		}
		if own.block(r.word) || !slices.Contains(excused[r.start:r.end], true) && foulRun(all[r.start:r.end], r.word) {
			return true
		}
	}
	return false
}

func (p *phrases) block(word string) bool {
	if _, listed := p.blockedNames.find(word, alikeLetter); listed {
		return true
	}
	return strings.ContainsFunc(word, notPlain) && slices.ContainsFunc(p.blocked, func(phrase string) bool {
		return strings.ContainsFunc(phrase, unspaced) && strings.Contains(word, text.Latin(strings.TrimSpace(phrase)))
	})
}

// foulRun reports whether word, which the given pieces spell, is a built-in word.
func foulRun(spelled []piece, word string) bool {
	if isNumber(spelled) {
		return false
	}
	if _, listed := foul.find(word, alikeLetter); listed || foulNames[word] {
		return true
	}
	if slices.ContainsFunc(spelled[1:], func(p piece) bool { return p.apart }) {
		// A stem across two words, as in WhoReads, is an accident.
		return isCompound(word)
	}
	return hidesFoul(word)
}

// isNumber reports whether the pieces are digits, with at most a unit of one letter, as in 600k.
func isNumber(spelled []piece) bool {
	if last := len(spelled) - 1; len(spelled[last].text) == 1 {
		spelled = spelled[:last]
	}
	return !slices.ContainsFunc(spelled, func(p piece) bool { return !p.digit })
}

// A run is the pieces from start up to end, and the word that they spell.
type run struct {
	start, end int
	word       string
}

// runs yields each run of pieces that could fit in a name.
func runs(all []piece) iter.Seq[run] {
	whole := join(all)
	return func(yield func(run) bool) {
		rest := whole
		for start, first := range all {
			length := 0
			for end := start; end < min(len(all), start+text.MaxNickname); end++ {
				length += len(all[end].text)
				if !yield(run{start, end + 1, rest[:length]}) {
					return
				}
			}
			rest = rest[len(first.text):]
		}
	}
}

func join(all []piece) string {
	var b strings.Builder
	for _, p := range all {
		b.WriteString(p.text)
	}
	return b.String()
}

// digitLetters leaves 1 alone, since alikeLetter reads it as either i or l.
var digitLetters = strings.NewReplacer("0", "o", "3", "e", "4", "a", "5", "s", "6", "g", "7", "t", "8", "b", "9", "g")

// pieces cuts a name at separators, around each digit, and where a capital starts a word.
func pieces(name string) []piece {
	var all []piece
	for field := range strings.FieldsFuncSeq(norm.NFKC.String(name), func(r rune) bool { return r == '_' || r == '-' || outsideName(r) }) {
		letters := []rune(field)
		start := 0
		for end := 1; end <= len(letters); end++ {
			if end < len(letters) && !unicode.IsDigit(letters[end-1]) && !unicode.IsDigit(letters[end]) && !startsWord(letters, end) {
				continue
			}
			all = append(all, piece{
				text:  digitLetters.Replace(text.Latin(string(letters[start:end]))),
				digit: unicode.IsDigit(letters[start]),
				apart: start == 0 || startsWord(letters, start),
			})
			start = end
		}
	}
	return all
}

func outsideName(r rune) bool { return !text.InNickname(r) }

// startsWord reports whether letters[i] is the C of bigCat or BIGCat, or the x of CATx.
func startsWord(letters []rune, i int) bool {
	before, here := letters[i-1], letters[i]
	if unicode.IsUpper(here) {
		return unicode.IsLower(before) || unicode.IsUpper(before) && i+1 < len(letters) && unicode.IsLower(letters[i+1])
	}
	return unicode.IsLower(here) && i > 2 && unicode.IsUpper(before) && unicode.IsUpper(letters[i-2]) && unicode.IsUpper(letters[i-3])
}

// looksLikeName reports whether a word of a sentence has a digit or is in CamelCase.
func looksLikeName(word string) bool {
	var before rune
	for _, r := range word {
		if unicode.IsDigit(r) || unicode.IsUpper(r) && unicode.IsLower(before) {
			return true
		}
		before = r
	}
	return false
}
