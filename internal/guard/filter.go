package guard

import (
	"regexp"
	"slices"
	"strings"
	"unicode"

	goaway "github.com/TwiN/go-away"

	"sshgames/internal/text"
)

// The filter starts from go-away's dictionary, but matches whole words: zoology is
// full of cockatoos, titmice and assassin bugs.
var (
	// harmless are in that dictionary, and have a place in talk about animals.
	harmless = strings.Fields("anal anus balls butt flange hoe jerk muff naked nipple nips poop prick queer sex spunk")
	further  = strings.Fields("bullshit dumbass shitty slutty prostitute masturbate masturbation")
	// stems offend wherever they stand in a word.
	stems = strings.Fields("fuck nigger faggot asshole bitch cunt blowjob dildo suckmy cocksuck")
	// beasts are in the names of real animals, and pass in a lesson unless it gets personal.
	beasts   = strings.Fields("ass cock tits horny bastard")
	personal = strings.Fields("my your ur you his her suck sucks lick kiss hole")
	innocent = []string{"maine coon", "coon hound", "coon cat", "coon hunting", "pussy cat", "slippery dick", "moby dick", "penis fish", "penis worm", "penis snake",
		"wild ass", "cock of the rock", "horny toad", "blue tits", "great tits", "cocker", "snigger"}
	endings = []string{"", "s", "es", "d", "ed", "er", "ers", "ing", "head", "hole", "face"}

	leet = strings.NewReplacer("0", "o", "1", "i", "3", "e", "4", "a", "5", "s", "7", "t", "$", "s", "@", "a", "!", "i")
	word = regexp.MustCompile(`[\pL\pM\pN$@]+(?:![\pL]+)*`)
)

// A Filter finds offensive words. A nil Filter finds none.
type Filter struct {
	words            map[string]bool
	inWords          *goaway.ProfanityDetector
	blocked, allowed []string // phrases, as spaced returns them
}

// NewFilter returns the built-in filter, with further words or phrases to block
// and to allow. Allowing wins.
func NewFilter(block, allow []string) *Filter {
	f := &Filter{
		words:   map[string]bool{},
		inWords: goaway.NewProfanityDetector().WithCustomDictionary(stems, []string{"scunthorpe"}, nil),
	}
	for _, w := range slices.Concat(goaway.DefaultProfanities, further) {
		f.words[w] = !slices.Contains(harmless, w)
	}
	for _, phrase := range block {
		f.blocked = append(f.blocked, spaced(phrase))
	}
	for _, phrase := range slices.Concat(allow, innocent) {
		f.allowed = append(f.allowed, spaced(phrase))
	}
	isBlank := func(phrase string) bool { return strings.TrimSpace(phrase) == "" }
	f.blocked, f.allowed = slices.DeleteFunc(f.blocked, isBlank), slices.DeleteFunc(f.allowed, isBlank)
	return f
}

// spaced returns the words of s in plain spelling, with a space around each.
// Letters that were set apart, as in "b a d", are joined again.
func spaced(s string) string {
	var out strings.Builder
	lone := false
	for _, w := range word.FindAllString(text.Key(s), -1) {
		if strings.ContainsFunc(w, func(r rune) bool { return unicode.Is(unicode.Latin, r) }) {
			w = leet.Replace(text.Latin(w))
		}
		if !lone || len(w) > 1 {
			out.WriteByte(' ')
		}
		out.WriteString(w)
		lone = len(w) == 1
	}
	return out.String() + " "
}

// Blocks reports whether s is unfit for a player's name or for chat.
func (f *Filter) Blocks(s string) bool { return f.blocks(s, false) }

// BlocksLesson reports whether s is unfit for an animal or a question.
func (f *Filter) BlocksLesson(s string) bool { return f.blocks(s, true) }

func (f *Filter) blocks(s string, lesson bool) bool {
	if f == nil {
		return false
	}
	s = spaced(s)
	for _, phrase := range f.allowed {
		// Twice, because neighbouring matches share a space.
		s = strings.ReplaceAll(strings.ReplaceAll(s, phrase, " "), phrase, " ")
	}
	for _, phrase := range f.blocked {
		if strings.ContainsFunc(phrase, unspaced) {
			phrase = strings.TrimSpace(phrase)
		}
		if strings.Contains(s, phrase) {
			return true
		}
	}
	words := strings.Fields(s)
	lenient := lesson && !slices.ContainsFunc(words, func(w string) bool { return slices.Contains(personal, w) })
	for _, w := range words {
		for _, ending := range endings {
			if root, ok := strings.CutSuffix(w, ending); ok && f.words[root] && (!lenient || len(ending) > 2 || !slices.Contains(beasts, root)) {
				return true
			}
		}
		if f.inWords.IsProfane(w) {
			return true
		}
	}
	return false
}

// unspaced reports whether r is from a script that puts no spaces between words.
func unspaced(r rune) bool {
	return unicode.In(r, unicode.Han, unicode.Hiragana, unicode.Katakana, unicode.Thai, unicode.Lao, unicode.Khmer)
}
