// Package treefile reads and writes trees as files: three text formats that
// programming courses use, our own JSON, the nested JSON of hobby programs, tables
// of animals by questions, numbered keys, a page of HTML, and Graphviz's dot.
//
// The text formats are read as streams, and may be of any size. JSON, tables and keys are
// read whole, up to a limit. A text that a file repeats is held once in the snapshot.
package treefile

import (
	"bufio"
	"bytes"
	"cmp"
	"errors"
	"fmt"
	"io"
	"regexp"
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	maxTitleLines = 3
	// startBytes is how much of a file tells its format. One in no format is read no further.
	startBytes = 2 << 20
	// These bound the files that are read whole: an export, and any other.
	maxExport = 2 << 30
	maxWhole  = 256 << 20
)

const formats = "sshgames reads Q:/A: text, two-line text, #Q: text, its own JSON export, " +
	"nested JSON with yes/no or left/right branches, a numbered key, and a CSV table of names by yes-or-no questions"

var errNotATree = errors.New("this is not a tree file; " + formats)

// ErrWhichSide means that a file has left and right branches, and [Options] did not say which is yes.
var ErrWhichSide = errors.New(`the branches are "left" and "right", and programs differ on which means yes; add --yes-branch left or --yes-branch right`)

// A File is what was read.
type File struct {
	kb.Snapshot
	Format   string
	Skipped  []string // what was passed over: a title, or a field that means nothing to us
	Warnings []string // what was mended, stood in for or decided, each with its line
	Notes    []string // how a table was read
}

// Report tells whoever imports the file what was made of it.
func (f File) Report() (lines []string) {
	for _, skipped := range f.Skipped {
		lines = append(lines, "Skipped "+skipped)
	}
	for _, warning := range f.Warnings {
		lines = append(lines, "Warning: "+warning)
	}
	questions := len(f.Tree) / 2
	return append(append(lines, f.Notes...), fmt.Sprintf("Read %s: %s (%s), %s, %s.", f.Format, f.Subject.Count(questions+1),
		text.Count(len(leafNames(f.Tree)), "different name"), text.Count(questions, "question"), text.Count(len(f.Lessons), "lesson")))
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
	// Encoding is that of a file without a byte order mark, such as windows-1251. The default is UTF-8.
	Encoding  string
	Names     string // the heading or number of a table's column of names
	Transpose bool   // a table has its names in the first row
	// Subject is that of a file which does not say. With GuessProper, its names are proper if most look it.
	Subject     text.Subject
	GuessProper bool
	MaxCells    int // a lower limit than [MaxCells]
}

// Read reads a tree in any format but dot and HTML, and tells them apart by itself. Dirt in
// a text is a warning, and a fault in the structure is an error that names the line.
func (o Options) Read(r io.Reader) (File, error) {
	unmarked, err := htmlindex.Get(cmp.Or(o.Encoding, "utf-8"))
	if err != nil {
		return File{}, fmt.Errorf("the encoding %q is not known; try a name such as windows-1252, shift_jis or macintosh", o.Encoding)
	}
	if unmarked == unicode.UTF8 {
		unmarked = encoding.Nop // That decoder would hide bad bytes.
	}
	in := reading{options: o, file: bufio.NewReaderSize(text.Decode(r, unmarked), startBytes), tidier: newTidier(o)}
	if err := in.read(); errors.Is(err, text.ErrNotUTF8) {
		return File{}, fmt.Errorf("%w; save it as text in UTF-8, or name its encoding, as in --encoding windows-1252", err)
	} else if err != nil {
		return File{}, err
	}
	in.settleSubject()
	if !in.exact {
		if !slices.ContainsFunc(in.Tree, func(s kb.Step) bool { return s.Animal != "" && s.Animal != nameless }) && len(in.given) > 0 {
			return File{}, atLine(1, errors.New(o.Subject.Say("no animal in the file has a name; "+formats)))
		}
		in.StandIn()
	}
	in.Warnings = in.list()
	return in.File, nil
}

// A reading is a File in the making.
type reading struct {
	File
	options Options
	tidier
	file  *bufio.Reader
	exact bool // the file is an export, whose texts stay as they were stored
}

var startOfJSON = regexp.MustCompile(`^(\[ ?)*(\{ ?(["}]|$)|\[$)`)

// read finds the first line that is not a title, which gives the format away.
func (f *reading) read() error {
	start, err := f.file.Peek(startBytes)
	ended := errors.Is(err, io.EOF)
	if err != nil && !ended {
		return err
	}
	var titles []line
	top := start[:min(len(start), maxLineBytes/4)] // Only a table's heading needs more.
	for lines := newScanner(bytes.NewReader(top)); len(titles) <= maxTitleLines && lines.next(); {
		switch {
		case startOfJSON.MatchString(lines.text):
			return f.readJSON(lines.number)
		case tagged.MatchString(lines.text):
			return f.readText(lines.line)
		}
		titles = append(titles, lines.line)
		f.skipTitle(lines.number, lines.text)
	}
	if startOfKey.Match(top) {
		return f.readKey()
	}
	if found, err := f.readTable(start); found {
		return err
	}
	if !ended || len(top) < len(start) {
		return atLine(1, errNotATree)
	}
	return f.readLoneLeaf(titles)
}

// whole returns all of the file, from its first byte.
func (f *reading) whole(limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(f.file, limit+1))
	if int64(len(data)) > limit {
		return nil, atLine(1+newlines(data), tooLarge(limit))
	}
	return data, err
}

func tooLarge(limit int64) error {
	return fmt.Errorf("the file is larger than the limit of %d MiB for its format", limit>>20)
}

func (f *File) skipTitle(line int, title string) {
	f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, as a title: %.60q", line, title))
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }
