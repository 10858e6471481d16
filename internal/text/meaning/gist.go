package meaning

import (
	"slices"
	"strings"
)

var framing = strings.Fields("is are be do does can could will would got it its they their them a an the usually often generally typically normally commonly")

// Gist returns what a question says, without its framing and its words' endings. It knows
// no synonyms, so two questions with one gist have one answer. Riddles in progress store
// checksums of gists.
func Gist(question string) string {
	words := split(withoutAside(question))
	var gist []string
	for i, word := range words {
		article := word == "a" || word == "an"
		switch {
		case article && (i == 2 && words[0] == "is" || i == len(words)-1): // "Is it a fly?", "Is it type A?"
			gist = append(gist, "a")
		case word == "has":
			gist = append(gist, "have")
		case !slices.Contains(framing, word):
			gist = append(gist, stem(word))
		}
	}
	return strings.Join(gist, " ")
}
