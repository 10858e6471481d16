package treefile

import (
	"fmt"
	"math"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb"
)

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
	forks, different := len(f.Tree)/2, text.Count(len(leafNames(f.Tree)), "different name")
	return append(append(lines, f.Notes...), fmt.Sprintf("Read %s: %s (%s), %s, %s.", f.Format,
		f.Subject.Count(forks+1), different, text.Count(forks, "question"), text.Count(len(f.Lessons), "lesson")))
}

func (f *File) skipTitle(line int, title string) {
	f.Skipped = append(f.Skipped, fmt.Sprintf("line %d, as a title: %.60q", line, title))
}

// maxAlike is how many warnings of one kind are given in full.
const maxAlike = 20

// An alike counts the warnings of one kind.
type alike struct {
	summary       string
	count         int
	from, through int // the lines of those that were only counted
}

// warn gives a warning. The summary is the same for all of its kind, and follows "where".
func (f *reading) warn(line int, summary, format string, args ...any) {
	i := slices.IndexFunc(f.alike, func(k *alike) bool { return k.summary == summary })
	if i < 0 {
		i, f.alike = len(f.alike), append(f.alike, &alike{summary: summary, from: math.MaxInt})
	}
	kind := f.alike[i]
	if kind.count++; kind.count <= maxAlike {
		f.Warnings = append(f.Warnings, errorAt(line, format, args...).Error())
	} else {
		kind.from, kind.through = min(kind.from, line), max(kind.through, line)
	}
}

func (f *reading) sumUpWarnings() {
	for _, k := range f.alike {
		if k.count > maxAlike {
			more := text.Count(k.count-maxAlike, "more place")
			f.Warnings = append(f.Warnings, fmt.Sprintf("lines %d to %d: %s where %s", k.from, k.through, more, k.summary))
		}
	}
}

func atLine(line int, err error) error { return fmt.Errorf("line %d: %w", line, err) }

func errorAt(line int, format string, args ...any) error {
	return atLine(line, fmt.Errorf(format, args...))
}
