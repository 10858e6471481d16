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
	"slices"

	"golang.org/x/text/encoding"
	"golang.org/x/text/encoding/htmlindex"
	"golang.org/x/text/encoding/unicode"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/terms"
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

// Options say what a file cannot.
type Options struct {
	Yes       Side   // the branch that means yes, in a file that has left and right
	Encoding  string // of a file without a byte order mark; the default is UTF-8
	Names     string // the heading or number of a table's column of names
	Transpose bool   // a table has its names in the first row
	MaxCells  int    // a lower limit than the usual one
	// Subject is that of a file which does not say. With GuessProper, its names are proper if most look it.
	Subject     text.Subject
	GuessProper bool
}

// A reading is a File in the making.
type reading struct {
	File
	options        Options
	file           *bufio.Reader
	name, question tidier
	open           []branch // what the tree still lacks, the next one last
	alike          []*alike // the kinds of warning so far
	exact          bool     // the file is an export, whose texts stay as they were stored
}

// Read reads a tree in any format but dot and HTML, and tells them apart by itself. Dirt in
// a text is a warning, and a fault in the structure is an error that names the line.
func (o Options) Read(r io.Reader) (File, error) {
	unmarked, err := htmlindex.Get(cmp.Or(o.Encoding, "utf-8"))
	if err != nil {
		return File{}, fmt.Errorf("the encoding %q is not known; "+
			"try a name such as windows-1252, shift_jis or macintosh", o.Encoding)
	}
	if unmarked == unicode.UTF8 {
		unmarked = encoding.Nop // That decoder would hide bad bytes.
	}
	f := &reading{options: o, file: bufio.NewReaderSize(text.Decode(r, unmarked), startBytes)}
	f.name, f.question = f.tidier(o.names(), textKind.tidy), f.tidier(questions, textKind.tidy)
	if err = f.read(); errors.Is(err, text.ErrNotUTF8) {
		err = fmt.Errorf("%w; save it as text in UTF-8, or name its encoding, as in --encoding windows-1252", err)
	}
	if err != nil {
		return File{}, err
	}
	f.settleSubject()
	if !f.exact {
		named := func(s kb.Step) bool { return s.Animal != "" && s.Animal != terms.Nameless }
		if len(f.Warnings) > 0 && !slices.ContainsFunc(f.Tree, named) {
			return File{}, errorAt(1, "no %s in the file has a name; %s", o.Subject.One(), formats)
		}
		f.StandIn()
	}
	f.sumUpWarnings()
	return f.File, nil
}

// read finds the first line that is not a title, which gives the format away.
func (f *reading) read() error {
	start, err := f.file.Peek(startBytes)
	if err != nil && !errors.Is(err, io.EOF) {
		return err
	}
	var titles []line
	top := start[:min(len(start), maxLineBytes/4)] // Only a table's heading needs more.
	for in := newScanner(bytes.NewReader(top)); len(titles) <= maxTitleLines && in.next(); {
		switch {
		case startOfJSON.MatchString(in.text):
			return f.readJSON(in.number)
		case tagged.MatchString(in.text):
			return f.readText(in.line)
		}
		titles = append(titles, in.line)
		f.skipTitle(in.number, in.text)
	}
	if startOfKey.Match(top) {
		return f.readKey()
	}
	if found, err := f.readTable(start); found {
		return err
	}
	if len(top) < len(start) {
		return atLine(1, errNotATree)
	}
	return f.readLoneLeaf(titles)
}

// whole returns all of the file, from its first byte.
func (f *reading) whole(limit int64) ([]byte, error) {
	data, err := io.ReadAll(io.LimitReader(f.file, limit+1))
	return data, cmp.Or(checkSize(data, limit), err)
}

func checkSize(data []byte, limit int64) error {
	if int64(len(data)) > limit {
		return errorAt(1+newlines(data[:limit]), "the file is larger than the limit of %d MiB for its format", limit>>20)
	}
	return nil
}

func newlines(b []byte) int { return bytes.Count(b, []byte{'\n'}) }

// A branch is a place in the tree that the file has yet to fill.
type branch struct {
	question line
	reply    kb.Reply
	inARow   int // how often the path has just asked that question
}

// grow adds the next node of a file that has them in preorder.
func (f *reading) grow(step kb.Step, at int) error {
	inARow := 1
	if last := len(f.open) - 1; last >= 0 {
		if f.open[last].question.text == step.Question {
			inARow += f.open[last].inARow
		}
		f.open = f.open[:last]
	} else if len(f.Tree) > 0 {
		return errors.New("the tree is already complete, and there is more after it")
	}
	if q := (line{at, step.Question}); q.text != "" {
		f.open = append(f.open, branch{q, kb.No, inARow}, branch{q, kb.Yes, inARow})
	}
	f.Tree = append(f.Tree, step)
	return nil
}

// checkGrown fails unless the nodes so far make a tree.
func (f *reading) checkGrown(at int) error {
	if len(f.Tree) == 0 {
		return errorAt(at, "there is no tree in the file")
	}
	if len(f.open) > 0 {
		b := f.open[len(f.open)-1]
		return errorAt(at, "the tree ends too soon: %q on line %d lacks its %v branch",
			b.question.text, b.question.number, b.reply)
	}
	return nil
}

// settleSubject gives the options' subject to a file that has none. An export always has its own.
func (f *reading) settleSubject() {
	if f.Subject != (text.Subject{}) || f.exact && !f.options.GuessProper {
		return
	}
	if f.Subject = f.options.Subject; f.options.GuessProper {
		proper := 0
		for _, step := range f.Tree {
			if text.LooksProper(step.Animal) {
				proper++
			}
		}
		f.Subject.Proper = 2*proper > len(f.Tree)/2+1
		f.Notes = append(f.Notes, fmt.Sprintf(`Players are asked "Is your %s %s?"; `+
			"--proper-names or --no-proper-names decides that.", f.Subject.One(), f.Subject.A("NAME")))
	}
}
