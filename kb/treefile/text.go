package treefile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"io"
	"regexp"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	maxLineBytes  = 1 << 20
	keptLineBytes = 4096
	// maxInARow is how often a path may ask one question in a row. It stops an endless
	// stream of one line. No lesson makes a path repeat a question, so players cannot
	// grow a tree past it.
	maxInARow = 5_000
)

// The text formats.
const oneLine, twoLine, hash = "Q:/A: text", "two-line text", "#Q: text"

var (
	tagged     = regexp.MustCompile(`^(# ?)?([QqAa]) ?: ?`)
	wholeGuess = regexp.MustCompile(`(?i)^(is it|is your animal|are you thinking of) `)
	plainGuess = regexp.MustCompile(wholeGuess.String() + `(an?|the) `)
	plainName  = regexp.MustCompile(`^\pL[\pL\pM'’-]*(\.? \pL[\pL\pM'’-]*){0,3}$`)
	// notInNames are words that give away a sentence, an error page or a program.
	notInNames = regexp.MustCompile(`(?i)(^| )(is|are|was|do|does|has|have|can|will|it|this|that|you|not|no|yes|or|` +
		`what|how|null|nil|none|undefined|true|false|error|denied|hello|import|package|digraph|graph)( |$)`)
)

type line struct {
	number int
	text   string
}

// A scanner steps through the lines that are not blank, cleaned and cut at keptLineBytes.
// At the end its text is empty, and its number is that of the file's last line.
type scanner struct {
	line
	lines *bufio.Scanner
}

func newScanner(r io.Reader) *scanner {
	lines := bufio.NewScanner(r)
	lines.Buffer(nil, maxLineBytes)
	return &scanner{lines: lines}
}

func (s *scanner) next() bool {
	// After a failed read, Scan would still give the part of a line that came before it.
	for s.text = ""; s.text == "" && s.lines.Scan() && s.lines.Err() == nil; s.number++ {
		raw := bytes.TrimSpace(s.lines.Bytes())
		s.text = text.Clean(string(raw[:min(len(raw), keptLineBytes)]))
	}
	return s.text != ""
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
	in := newScanner(f.file)
	for in.number < first.number && in.next() {
		continue // past the title
	}
	err := f.readNodes(in)
	if errors.Is(in.lines.Err(), bufio.ErrTooLong) {
		return errorAt(in.number+1, "the line is longer than the limit of %d MiB", maxLineBytes>>20)
	}
	return cmp.Or(in.lines.Err(), err) // A failed read only looks like a file that ends too soon.
}

func (f *reading) readNodes(in *scanner) error {
	var at int
	for in.text != "" {
		tag := tagged.FindString(in.text)
		body := in.text[len(tag):]
		at = in.number
		switch more := in.next(); {
		case tag == "" && f.Format == hash && body[0] != '#':
			body = animalIn(body)
		case tag == "":
			return errorAt(at, "%.60q has no Q: or A: tag; %s", body, formats)
		case body != "" || f.Format != twoLine:
		case in.number == at: // Not even a blank line follows, so the file was cut off.
			return errorAt(at, "the tag %s has no text after it", tag)
		case more && !tagged.MatchString(in.text):
			body, at = in.text, in.number
			in.next()
		}
		var step kb.Step
		if strings.ContainsAny(tag, "Qq") {
			step.Question = f.question(body, at)
		} else {
			step.Animal = f.name(body, at)
		}
		if err := f.grow(step, at); err != nil {
			return atLine(at, err)
		}
		if step.Question != "" && f.open[len(f.open)-1].inARow > maxInARow {
			return errorAt(at, "the tree is deeper than the limit for one question: "+
				"it asks %.60q more than %d times in a row", step.Question, maxInARow)
		}
	}
	return f.checkGrown(at)
}

// animalIn returns the name in an untagged leaf, which may be a whole guess.
func animalIn(leaf string) string {
	return strings.TrimRight(wholeGuess.ReplaceAllString(leaf, ""), "? ")
}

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
		return errorAt(1, "the file is empty")
	}
	title, leaf := lines[0].text, lines[len(lines)-1].text
	if unquoted, err := strconv.Unquote(leaf); err == nil {
		leaf = unquoted
	}
	titled := len(lines) == 2 && plainGuess.MatchString(leaf) && !wholeGuess.MatchString(title) && !endsAsQuestion(title)
	name, ok := loneName(leaf)
	if !ok || len(lines) > 1 && !titled {
		return atLine(lines[0].number, errNotATree)
	}
	f.Format, f.Tree, f.Skipped = hash, []kb.Step{{Animal: name}}, f.Skipped[:len(lines)-1]
	return nil
}
