// Package treefile reads and writes trees as files: three text formats that
// programming courses use, our own JSON, and Graphviz's dot.
package treefile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// Limits on a file. The largest tree in circulation has 20,000 nodes and a depth of 52.
const (
	MaxBytes = 128 << 20
	MaxNodes = 1_000_000
	MaxDepth = 5_000

	maxTitleLines = 3
	maxLineBytes  = 4096
)

// ErrTooLarge is the error for a file beyond MaxBytes.
var ErrTooLarge = fmt.Errorf("the file is larger than the limit of %d MiB", MaxBytes>>20)

// A File is what was read.
type File struct {
	kb.Snapshot
	Format, Encoding string
	Skipped          []string // what was passed over: a title, or a field that means nothing to us
}

// Read reads a tree in any format but dot, and tells them apart by itself.
func Read(r io.Reader) (File, error) {
	data, err := io.ReadAll(io.LimitReader(r, MaxBytes+1))
	if err != nil {
		return File{}, err
	}
	if len(data) > MaxBytes {
		return File{}, ErrTooLarge
	}
	var f File
	content, encoding, err := text.Decode(data)
	if err != nil {
		return f, err
	}
	f.Encoding = encoding

	// The first line that is not a title gives the format away.
	lines := scanner{rest: content}
	var titles []scanner
	for lines.next() && len(titles) <= maxTitleLines {
		switch {
		case isJSON(lines.text):
			return f, f.readJSON(content, lines.start)
		case tagged.MatchString(lines.text):
			return f, f.readText(lines)
		}
		titles = append(titles, lines)
		f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, as a title: %.60q", lines.number, lines.text))
	}
	return f, f.readLoneLeaf(titles)
}

func isJSON(line string) bool {
	rest, ok := strings.CutPrefix(line, "{")
	rest = strings.TrimSpace(rest)
	return ok && (rest == "" || rest[0] == '"' || rest[0] == '}')
}

// A scanner steps through the lines that are not blank.
type scanner struct {
	rest       string
	start, end int // of the line, in bytes
	number     int
	text       string // cleaned
	tooLong    bool
}

func (s *scanner) next() bool {
	for s.rest != "" {
		var raw string
		raw, s.rest, _ = strings.Cut(s.rest, "\n")
		s.start, s.end = s.end, s.end+len(raw)+1
		s.number++
		raw = strings.TrimSpace(raw)
		s.tooLong = len(raw) > maxLineBytes
		if s.text = text.Clean(raw[:min(len(raw), maxLineBytes)]); s.text != "" {
			return true
		}
	}
	return false
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

// A builder collects nodes in preorder, and knows when they make a tree.
type builder struct {
	tree []kb.Step
	open []openQuestion
}

type openQuestion struct {
	line    int
	text    string
	yesDone bool
}

func (b *builder) add(step kb.Step, line int) error {
	switch {
	case len(b.tree) > 0 && len(b.open) == 0:
		return errors.New("the tree is already complete, and there is more after it")
	case len(b.tree) == MaxNodes:
		return fmt.Errorf("the tree has more than the limit of %d nodes", MaxNodes)
	case len(b.open) == MaxDepth && step.Question != "":
		return fmt.Errorf("the tree is deeper than the limit of %d questions", MaxDepth)
	}
	b.tree = append(b.tree, step)
	if step.Question != "" {
		b.open = append(b.open, openQuestion{line: line, text: step.Question})
		return nil
	}
	for len(b.open) > 0 && b.open[len(b.open)-1].yesDone {
		b.open = b.open[:len(b.open)-1]
	}
	if len(b.open) > 0 {
		b.open[len(b.open)-1].yesDone = true
	}
	return nil
}

func (b *builder) finish() ([]kb.Step, error) {
	if len(b.tree) == 0 {
		return nil, errors.New("there is no tree in the file")
	}
	if len(b.open) > 0 {
		q := b.open[len(b.open)-1]
		return nil, fmt.Errorf("the tree ends too soon: %q on line %d lacks its %v branch", q.text, q.line, kb.ReplyOf(!q.yesDone))
	}
	return b.tree, nil
}

// tidyAnimal is as strict as for a typed name, except that any leaf that can be
// shown is kept.
func tidyAnimal(s string) (string, error) {
	name, err := text.Animal(s)
	if errors.Is(err, text.ErrNoLetters) && text.Key(name) != "" && text.Safe(name, text.MaxAnimal) {
		err = nil
	}
	return name, err
}
