package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"regexp"
	"strings"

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

// maxInARow is how often a path may ask one question in a row. It stops an endless
// stream of one line. No lesson makes a path repeat a question, so players cannot
// grow a tree past it.
const maxInARow = 5_000

// A textReader reads the nodes of one of the text formats.
type textReader struct {
	*scanner
	format           string
	shape            shape
	names, questions memo
}

// readText reads from the first tagged line, at which lines stands.
func (f *File) readText(lines *scanner) error {
	switch first := tagged.FindString(lines.text); {
	case first[0] == '#':
		f.Format = hash
	case first == lines.text:
		f.Format = twoLine
	default:
		f.Format = oneLine
	}
	r := textReader{scanner: lines, format: f.Format, names: memo{}, questions: memo{}}
	var last int
	for more := true; more; more = r.next() {
		first := r.number
		step, err := r.node()
		if err == nil {
			err = r.add(step, first)
		}
		last = r.number
		if err != nil {
			return atLine(last, err)
		}
		f.Tree = append(f.Tree, step)
	}
	if err := cmp.Or(r.err, r.shape.finish()); err != nil {
		return atLine(last, err)
	}
	return nil
}

func (r *textReader) add(step kb.Step, line int) error {
	if err := r.shape.add(step, line); err != nil {
		return err
	}
	if q := r.shape.last(); q != nil && q.inARow > maxInARow {
		return fmt.Errorf("the tree is deeper than the limit for one question: it asks %.60q more than %d times in a row", q.text, maxInARow)
	}
	return nil
}

func (r *textReader) node() (step kb.Step, err error) {
	tag := tagged.FindString(r.text)
	body := r.text[len(tag):]
	switch {
	case tag == "" && r.format == hash && body[0] != '#':
		body = animalIn(body)
	case tag == "":
		return step, fmt.Errorf("%.60q has no Q: or A: tag", body)
	case body == "" && r.format == twoLine:
		tagLine := r.number
		if !r.next() || tagged.MatchString(r.text) {
			return step, cmp.Or(r.err, atLine(tagLine, fmt.Errorf("the tag %s has no text after it", tag)))
		}
		body = r.text
	}
	switch {
	case r.tooLong:
		err = errors.New("the line is too long")
	case strings.ContainsAny(tag, "Qq"):
		step.Question = body
		err = r.questions.apply(&step.Question, questions.tidy)
	default:
		step.Animal = body
		err = r.names.apply(&step.Animal, names.tidy)
	}
	return step, err
}

// animalIn returns the name in an untagged leaf, which may be a whole guess.
func animalIn(leaf string) string {
	return strings.TrimRight(wholeGuess.ReplaceAllString(leaf, ""), "? ")
}

// readLoneLeaf reads a file without any tag, which can only be one leaf in the
// hash format. Under a title, it must be a whole guess to be believed.
func (f *File) readLoneLeaf(lines []line) error {
	if len(lines) == 0 {
		return errors.New("line 1: the file is empty")
	}
	leaf := lines[len(lines)-1]
	cutOffTag := strings.ContainsAny(leaf.text[:1], "#[{") || len(leaf.text) == 1
	if cutOffTag || len(lines) > 2 || len(lines) == 2 && (!wholeGuess.MatchString(leaf.text) || wholeGuess.MatchString(lines[0].text)) {
		return atLine(lines[0].number, errors.New("this is not a tree file: it starts with none of Q:, A:, #Q: and {"))
	}
	name, err := names.tidy(animalIn(leaf.text))
	if err != nil {
		return atLine(leaf.number, err)
	}
	f.Format, f.Tree, f.Skipped = hash, []kb.Step{{Animal: name}}, f.Skipped[:len(lines)-1]
	return nil
}
