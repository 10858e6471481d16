package guard

import "strings"

type set map[string]bool

func setOf(words string) set {
	s := set{}
	for w := range strings.FieldsSeq(words) {
		s[w] = true
	}
	return s
}

// has reports whether the set has w, or a word of which w is the plural.
func (s set) has(w string) bool {
	return s[w] || s[strings.TrimSuffix(w, "s")] || s[strings.TrimSuffix(w, "es")]
}

// A lexicon finds words even if their letters are stretched. Its keys are outlines.
type lexicon map[string][]form

// A form is one inflection of a root.
type form struct{ spelling, root string }

func (l lexicon) add(spelling, root string) {
	key := string(outline(nil, spelling))
	l[key] = append(l[key], form{spelling, root})
}

// find returns the root of word. Letters count as one if read gives the same for them.
func (l lexicon) find(word string, read func(byte) byte) (root string, ok bool) {
	var buf [32]byte
	for _, f := range l[string(outline(buf[:0], word))] {
		if startsWith(word, f.spelling, read) {
			return f.root, true
		}
	}
	return "", false
}

// outline appends word to buf without repeats, and with one letter for all that look alike.
func outline(buf []byte, word string) []byte {
	for i := range len(word) {
		if i == 0 || word[i] != word[i-1] {
			buf = append(buf, alikeLetter(word[i]))
		}
	}
	return buf
}

func sameLetter(c byte) byte { return c }

func alikeLetter(c byte) byte {
	switch c {
	case 'l', '1':
		return 'i'
	case 'v':
		return 'u'
	case 'q':
		return 'g'
	}
	return c
}

// startsWith reports whether s starts with word. A letter may be repeated more often
// than in word, but not less often: "Niger" and "as" are words of their own.
func startsWith(s, word string, read func(byte) byte) bool {
	for word != "" {
		if s == "" || read(s[0]) != read(word[0]) {
			return false
		}
		have, want := repeats(s), repeats(word)
		if have < want {
			return false
		}
		s, word = s[have:], word[want:]
	}
	return true
}

func repeats(s string) int {
	n := 1
	for n < len(s) && s[n] == s[0] {
		n++
	}
	return n
}

// hidesFoul reports whether an offensive word is a part of word.
func hidesFoul(word string) bool { return hasStem(word) || isCompound(word) }

func hasStem(word string) bool {
	if !containsStem(word) {
		return false
	}
	for _, host := range stemHosts {
		word = strings.ReplaceAll(word, host, " ")
	}
	return containsStem(word)
}

func containsStem(word string) bool {
	for i := range len(word) {
		for _, stem := range stemsByInitial[alikeLetter(word[i])] {
			if startsWith(word[i:], stem, alikeLetter) {
				return true
			}
		}
	}
	return false
}

// isCompound reports whether word is wholly made of offensive words and fillers,
// with at least one of the first. So "bigdick" is one, and "Dickson" is not.
func isCompound(word string) bool {
	const longest = 32
	if len(word) > longest {
		return false
	}
	// These tell whether the first n bytes can be cut into parts, and whether one of those offends.
	var cut, rude [longest + 1]bool
	cut[0] = true
	for start := range len(word) {
		for end := start + 1; cut[start] && end <= len(word); end++ {
			if offensive, ok := parts[word[start:end]]; ok {
				cut[end] = true
				rude[end] = rude[end] || rude[start] || offensive
			}
		}
	}
	return rude[len(word)]
}
