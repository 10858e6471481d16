package treefile

import (
	"errors"
	"regexp"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

var (
	plainGuess = regexp.MustCompile(`(?i)^(is it|is your animal|are you thinking of) (an?|the) `)
	plainName  = regexp.MustCompile(`^\pL[\pL\pM'’-]*(\.? \pL[\pL\pM'’-]*){0,3}$`)
	// notInNames are words that give away a sentence, an error page or a program.
	notInNames = regexp.MustCompile(`(?i)(^| )(is|are|was|do|does|has|have|can|will|it|this|that|you|not|no|yes|or|what|how|` +
		`null|nil|none|undefined|true|false|error|denied|hello|import|package|digraph|graph)( |$)`)
)

// loneName returns the animal of a text that plainly is one name, or one guess.
// Nothing else in such a file shows that it is a tree, so doubt counts against it.
func loneName(s string) (name string, ok bool) {
	if plainGuess.MatchString(s) {
		s = animalIn(s)
	}
	name, err := text.Animal(s)
	return name, err == nil && len(name) > 1 && plainName.MatchString(name) && !notInNames.MatchString(name)
}

// readLoneLeaf reads a file without any tag, which can only be one leaf. Under a
// title, it must be a whole guess to be believed.
func (f *reading) readLoneLeaf(lines []line) error {
	if len(lines) == 0 {
		return errors.New("line 1: the file is empty")
	}
	leaf := lines[len(lines)-1].text
	if strings.HasPrefix(leaf, `"`) && strings.HasSuffix(leaf, `"`) {
		leaf = strings.Trim(leaf, `"`)
	}
	name, ok := loneName(leaf)
	title := lines[0].text
	titled := len(lines) == 2 && plainGuess.MatchString(leaf) && !wholeGuess.MatchString(title) && !strings.HasSuffix(title, "?")
	if !ok || len(lines) > 1 && !titled {
		return atLine(lines[0].number, errNotATree)
	}
	f.Format, f.Tree, f.Skipped = hash, []kb.Step{{Animal: name}}, f.Skipped[:len(lines)-1]
	return nil
}
