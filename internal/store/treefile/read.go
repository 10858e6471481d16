// Package treefile reads and writes trees as files: three text formats that
// programming courses use, our own JSON, and Graphviz's dot.
//
// Files are read and written as streams, so a file may be of any size. Only the
// snapshot is held in memory, and a text that it repeats is held once.
package treefile

import (
	"errors"
	"fmt"
	"io"
	"strings"

	"sshgames/kb"
)

const maxTitleLines = 3

// A File is what was read.
type File struct {
	kb.Snapshot
	Format, Encoding string
	Skipped          []string // what was passed over: a title, or a field that means nothing to us
}

// Read reads a tree in any format but dot, and tells them apart by itself. An
// error names the line.
func Read(r io.Reader) (File, error) {
	var f File
	src := newSource(r)
	if err := f.read(newScanner(src)); err != nil {
		return File{}, err
	}
	f.Encoding = src.encoding()
	return f, nil
}

// read finds the first line that is not a title, which gives the format away.
func (f *File) read(lines *scanner) error {
	var titles []line
	for len(titles) <= maxTitleLines && lines.next() {
		switch {
		case isJSON(lines.text):
			return f.readJSON(lines)
		case tagged.MatchString(lines.text):
			return f.readText(lines)
		}
		titles = append(titles, lines.line)
		f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, as a title: %.60q", lines.number, lines.text))
	}
	if lines.err != nil {
		return lines.err
	}
	return f.readLoneLeaf(titles)
}

func isJSON(line string) bool {
	rest, ok := strings.CutPrefix(line, "{")
	rest = strings.TrimSpace(rest)
	return ok && (rest == "" || rest[0] == '"' || rest[0] == '}')
}

type lineError struct {
	line int
	error
}

func (e *lineError) Error() string { return fmt.Sprintf("line %d: %v", e.line, e.error) }
func (e *lineError) Unwrap() error { return e.error }

// atLine gives an error its line, unless it has one.
func atLine(line int, err error) error {
	if _, placed := errors.AsType[*lineError](err); placed {
		return err
	}
	return &lineError{line, err}
}
