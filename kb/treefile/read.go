// Package treefile reads and writes trees as files: three text formats that
// programming courses use, our own JSON, the nested JSON of hobby programs, tables
// of animals by questions, and Graphviz's dot.
//
// The text formats and our JSON are read and written as streams, so they may be of
// any size. Only the snapshot is held in memory, and a text that it repeats is held once.
package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"golang.org/x/text/encoding/htmlindex"

	"sshgames/kb"
)

const maxTitleLines = 3

const formats = "sshgames reads Q:/A: text, two-line text, #Q: text, its own JSON export, " +
	"nested JSON with yes/no or left/right branches, and a CSV table of animals by yes-or-no questions"

var errNotATree = errors.New("this is not a tree file; " + formats)

// ErrWhichSide means that a file has left and right branches, and [Options] did not say which is yes.
var ErrWhichSide = errors.New(`the branches are "left" and "right", and programs differ on which means yes`)

// A File is what was read.
type File struct {
	kb.Snapshot
	Format, Encoding string
	Skipped          []string // what was passed over: a title, or a field that means nothing to us
	Warnings         []string // what was mended, stood in for or decided, each with its line
}

// A Side is one of the branches of a node in nested JSON.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

// Options say what a file cannot.
type Options struct {
	Yes Side // the branch that means yes, in a file that has left and right
	// Encoding names an encoding that cannot be told from the bytes, such as windows-1251.
	Encoding string
}

// Read reads a tree in any format but dot, and tells them apart by itself. Dirt in
// a text is a warning, and a fault in the structure is an error that names the line.
func (o Options) Read(r io.Reader) (File, error) {
	if o.Encoding != "" {
		from, err := htmlindex.Get(o.Encoding)
		if err != nil {
			return File{}, fmt.Errorf("the encoding %q is not known; try a name such as windows-1251, shift_jis or macintosh", o.Encoding)
		}
		r = from.NewDecoder().Reader(r)
	}
	in := reading{options: o, lines: newScanner(newSource(r)), tidier: newTidier(new(warnings))}
	if err := in.read(); err != nil {
		return File{}, err
	}
	if !in.exact {
		if !slices.ContainsFunc(in.Tree, func(s kb.Step) bool { return s.Animal != "" && s.Animal != nameless }) && len(in.given) > 0 {
			return File{}, atLine(1, errors.New("no animal in the file has a name; "+formats))
		}
		StandIn(&in.Snapshot)
	}
	in.Encoding, in.Warnings = cmp.Or(o.Encoding, in.lines.src.encoding()), in.list()
	return in.File, nil
}

// A reading is a File in the making.
type reading struct {
	File
	options Options
	tidier
	lines *scanner
	exact bool // the file is an export, whose texts stay as they were stored
}

var startOfJSON = regexp.MustCompile(`^(\[ ?)*(\{ ?(["}]|$)|\[$)`)

// read finds the first line that is not a title, which gives the format away.
func (f *reading) read() error {
	var titles []line
	for len(titles) <= maxTitleLines && f.lines.next() {
		switch {
		case startOfJSON.MatchString(f.lines.text):
			return f.readJSON()
		case tagged.MatchString(f.lines.text):
			return f.readText()
		}
		titles = append(titles, f.lines.line)
		f.skipTitle(f.lines.number, f.lines.text)
	}
	if f.lines.err != nil {
		return f.lines.err
	}
	if found, err := f.readTable(); found || err != nil {
		return err
	}
	return f.readLoneLeaf(titles)
}

func (f *File) skipTitle(line int, title string) {
	f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, as a title: %.60q", line, title))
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
