package treefile

import (
	"cmp"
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
	texts  tidier
	format string
	shape  shape
	// early is set when the scanner already stands at the next node.
	early bool
}

// readText reads from the first tagged line on.
func (f *reading) readText(first line) error {
	switch tag := tagged.FindString(first.text); {
	case tag[0] == '#':
		f.Format = hash
	case tag == first.text:
		f.Format = twoLine
	default:
		f.Format = oneLine
	}
	r := textReader{scanner: newScanner(f.file), texts: f.tidier, format: f.Format}
	for r.early || r.next() {
		at := r.number
		if at < first.number {
			continue // a title
		}
		step, err := r.node()
		if err == nil {
			err = r.add(step, at)
		}
		if err != nil {
			return cmp.Or(r.err, atLine(r.number, err))
		}
		f.Tree = append(f.Tree, step)
	}
	if err := r.shape.finish(); err != nil {
		return cmp.Or(r.err, atLine(r.number, err))
	}
	return r.err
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

func (r *textReader) node() (kb.Step, error) {
	r.early = false
	tag := tagged.FindString(r.text)
	body, at := r.text[len(tag):], r.number
	switch {
	case tag == "" && r.format == hash && body[0] != '#':
		body = animalIn(body)
	case tag == "":
		return kb.Step{}, fmt.Errorf("%.60q has no Q: or A: tag; %s", body, formats)
	case body == "" && r.format == twoLine:
		switch more := r.next(); {
		case !more && r.passed == at: // Not even a blank line follows, so the file was cut off.
			return kb.Step{}, fmt.Errorf("the tag %s has no text after it", tag)
		case !more:
		case tagged.MatchString(r.text):
			r.early = true
		default:
			body, at = r.text, r.number
		}
	}
	if strings.ContainsAny(tag, "Qq") {
		return kb.Step{Question: r.texts.question(body, at)}, nil
	}
	return kb.Step{Animal: r.texts.name(body, at)}, nil
}

// animalIn returns the name in an untagged leaf, which may be a whole guess.
func animalIn(leaf string) string {
	return strings.TrimRight(wholeGuess.ReplaceAllString(leaf, ""), "? ")
}
