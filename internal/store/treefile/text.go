package treefile

import (
	"errors"
	"fmt"
	"regexp"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// The text formats.
const (
	oneLine = "Q:/A: text"
	twoLine = "two-line text"
	hash    = "#Q: text"
)

var (
	tagged     = regexp.MustCompile(`^(# ?)?([QqAa]) ?: ?`)
	wholeGuess = regexp.MustCompile(`(?i)^(is it|is your animal|are you thinking of) `)
)

// readText reads from the first tagged line, at which lines stands.
func (f *File) readText(lines scanner) (err error) {
	switch first := tagged.FindString(lines.text); {
	case first[0] == '#':
		f.Format = hash
	case first == lines.text:
		f.Format = twoLine
	default:
		f.Format = oneLine
	}
	var b builder
	line := lines.number
	for more := true; more; more = lines.next() {
		line = lines.number
		step, err := f.readNode(&lines)
		if err == nil {
			err = b.add(step, line)
		}
		if line = lines.number; err != nil {
			return atLine(line, err)
		}
	}
	if f.Tree, err = b.finish(); err != nil {
		return atLine(line, err)
	}
	return nil
}

func (f *File) readNode(lines *scanner) (step kb.Step, err error) {
	tag := tagged.FindString(lines.text)
	body := lines.text[len(tag):]
	switch {
	case tag == "" && f.Format == hash && body[0] != '#':
		body = animalIn(body)
	case tag == "":
		return step, fmt.Errorf("%.60q has no Q: or A: tag", body)
	case body == "" && f.Format == twoLine:
		ahead := *lines
		if !ahead.next() || tagged.MatchString(ahead.text) {
			return step, fmt.Errorf("the tag %s has no text after it", tag)
		}
		*lines, body = ahead, ahead.text
	}
	switch {
	case lines.tooLong:
		err = errors.New("the line is too long")
	case strings.ContainsAny(tag, "Qq"):
		step.Question, err = text.StoredQuestion(body)
	default:
		step.Animal, err = tidyAnimal(body)
	}
	return step, err
}

// animalIn returns the name in an untagged leaf, which may be a whole guess.
func animalIn(leaf string) string {
	return strings.TrimRight(wholeGuess.ReplaceAllString(leaf, ""), "? ")
}

// readLoneLeaf reads a file without any tag, which can only be one leaf in the
// hash format. Under a title, it must be a whole guess to be believed.
func (f *File) readLoneLeaf(lines []scanner) error {
	if len(lines) == 0 {
		return errors.New("line 1: the file is empty")
	}
	leaf := lines[len(lines)-1]
	cutOffTag := strings.ContainsAny(leaf.text[:1], "#[{") || len(leaf.text) == 1
	if cutOffTag || len(lines) > 2 || len(lines) == 2 && (!wholeGuess.MatchString(leaf.text) || wholeGuess.MatchString(lines[0].text)) {
		return atLine(lines[0].number, errors.New("this is not a tree file: it starts with none of Q:, A:, #Q: and {"))
	}
	name, err := tidyAnimal(animalIn(leaf.text))
	if err != nil {
		return atLine(leaf.number, err)
	}
	f.Format, f.Tree, f.Skipped = hash, []kb.Step{{Animal: name}}, f.Skipped[:len(lines)-1]
	return nil
}
