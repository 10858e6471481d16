package guard

import (
	"slices"
	"strings"
	"sync/atomic"
	"unicode"

	"sshgames/internal/text"
)

// A Filter finds offensive words. A nil Filter finds none.
type Filter struct{ own atomic.Pointer[phrases] }

// phrases are the operator's.
type phrases struct {
	blocked, allowed []string // as spaced returns them

	// These hold the same phrases as a name would have them, without spaces.
	blockedNames lexicon
	allowedNames set
}

// NewFilter returns the built-in filter, with further words or phrases to block
// and to allow. Allowing wins.
func NewFilter(block, allow []string) *Filter {
	f := new(Filter)
	f.Use(block, allow)
	return f
}

// Use replaces the further phrases, while the filter may be in use.
func (f *Filter) Use(block, allow []string) {
	own := &phrases{blockedNames: lexicon{}, allowedNames: set{}}
	for _, phrase := range block {
		if name := join(pieces(phrase)); name != "" {
			own.blocked = append(own.blocked, spaced(phrase))
			own.blockedNames.add(name, name)
		}
	}
	for _, phrase := range allow {
		if name := join(pieces(phrase)); name != "" {
			own.allowed = append(own.allowed, spaced(phrase))
			own.allowedNames[name] = true
		}
	}
	f.own.Store(own)
}

// Blocks reports whether s is unfit for chat. A single word is also judged as the
// name that it would make.
func (f *Filter) Blocks(s string) bool {
	switch {
	case f == nil:
		return false
	case !strings.ContainsFunc(s, outsideName):
		return f.BlocksName(s)
	}
	return f.blocksProse(s, false) || !strings.Contains(s, " ") && f.BlocksName(s)
}

// BlocksLesson reports whether s is unfit for an animal or a question.
func (f *Filter) BlocksLesson(s string) bool { return f != nil && f.blocksProse(s, true) }

func (f *Filter) blocksProse(typed string, lesson bool) bool {
	s, own := spaced(typed), f.own.Load()
	for _, phrase := range own.allowed {
		// Twice, because neighbouring matches share a space.
		s = strings.ReplaceAll(strings.ReplaceAll(s, phrase, " "), phrase, " ")
	}
	for _, phrase := range own.blocked {
		if strings.ContainsFunc(phrase, unspaced) {
			phrase = strings.TrimSpace(phrase)
		}
		if strings.Contains(s, phrase) {
			return true
		}
	}
	for w := range strings.FieldsFuncSeq(typed, betweenWords) {
		// A word that is no longer in s was allowed.
		if looksLikeName(w) && strings.Contains(s, spaced(w)) && f.BlocksName(w) {
			return true
		}
	}
	for _, name := range fullName.FindAllStringSubmatch(typed, -1) {
		if surname := strings.ToLower(name[1]); lesson && !slices.Contains(fillers, surname) && !rudeAfter[surname] && !lewd[surname] {
			s = strings.Replace(s, spaced(name[0]), spaced(name[1]), 1)
		}
	}
	return offends(strings.Fields(s), lesson)
}

// offends reports whether a sentence has one of the built-in words in its offensive sense.
func offends(words []string, lesson bool) bool {
	for i, w := range words {
		root, listed := foul.find(w, sameLetter)
		switch {
		case !listed && !hidesFoul(w), inInnocentPhrase(words, i):
			continue
		case !listed || !meantInnocently(words, i, root, lesson):
			return true
		}
	}
	return false
}

// inInnocentPhrase reports whether words[i] is innocent alone or with its neighbours.
func inInnocentPhrase(words []string, i int) bool {
	for start := max(0, i-longestPhrase+1); start <= i; start++ {
		for end := i + 1; end <= min(len(words), start+longestPhrase); end++ {
			if innocent[strings.Join(words[start:end], "")] {
				return true
			}
		}
	}
	return false
}

// meantInnocently reports whether words[i], a form of root, has its meaning from nature.
func meantInnocently(words []string, i int, root string, lesson bool) bool {
	if lesson && history[root] && !slices.ContainsFunc(words, players.has) {
		return true
	}
	if aimed(words, i, root) {
		return false
	}
	if beasts[root] && (lesson || askingVerbs[words[0]] || slices.ContainsFunc(words, nature.has)) {
		return true
	}
	return slices.ContainsFunc(words, companions[root].has)
}

// aimed reports whether the words around words[i] make it an insult or a part of the body.
func aimed(words []string, i int, root string) bool {
	if i+1 < len(words) && rudeAfter[words[i+1]] || bodyParts[root] && slices.ContainsFunc(words, lewd.has) {
		return true
	}
	if i > 0 && rudePairs[words[i-1]+words[i]] {
		return true
	}
	j := i - 1
	for j >= 0 && padding[words[j]] {
		j--
	}
	if j < 0 {
		return false
	}
	last := words[j]
	if personal[last] || possessive[last] || bodyParts[root] && bodily[last] {
		return true
	}
	return j > 0 && (possessive[words[j-1]] || rudeBefore[words[j-1]+last])
}

var leet = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "$", "s", "@", "a", "!", "i")

// spaced returns the words of s in plain spelling, with a space around each.
// Letters that were set apart, as in "b a d", are joined again.
func spaced(s string) string {
	var out strings.Builder
	out.Grow(len(s) + 2)
	lone := false
	for w := range strings.FieldsFuncSeq(text.Key(s), betweenWords) {
		w = strings.Trim(w, "!")
		if w == "" {
			continue
		}
		if strings.ContainsFunc(w, notPlain) && strings.ContainsFunc(w, isLatin) && !isAmount(w) {
			w = leet.Replace(text.Latin(w))
		}
		if !lone || len(w) > 1 {
			out.WriteByte(' ')
		}
		out.WriteString(w)
		lone = len(w) == 1
	}
	out.WriteByte(' ')
	return out.String()
}

// isAmount reports whether w is a number with a unit of one letter, such as 45s.
func isAmount(w string) bool { return len(w) > 1 && len(strings.TrimLeft(w, "0123456789")) == 1 }

func betweenWords(r rune) bool {
	return !unicode.IsLetter(r) && !unicode.IsNumber(r) && !strings.ContainsRune("$@!", r) && !unicode.IsMark(r)
}

func notPlain(r rune) bool { return r < 'a' || r > 'z' }

func isLatin(r rune) bool { return unicode.Is(unicode.Latin, r) }

// unspaced reports whether r is from a script that puts no spaces between words.
func unspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer)
}
