package treefile

import (
	"bytes"
	"encoding/csv"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
)

const (
	// The heading is sought among so many rows, and judged by so many under it.
	maxTitleRows = 30
	sampleRows   = 200
)

var (
	separators    = []rune{',', ';', '\t', '|', ':'}
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=(.)"?[,;\t]*\n`)
	nameHeading   = regexp.MustCompile(`(?i)^(animals?|names?|animal[ _]?names?|common[ _]name|species|creatures?)$`)
)

// A row is a record of a table that has something in it.
type row struct {
	line  int
	cells []string // cleaned
}

func (r row) cell(column int) string {
	if column >= len(r.cells) {
		return ""
	}
	return r.cells[column]
}

func (r row) String() string { return text.Clean(strings.Join(r.cells, " ")) }

// A sheet is a table, split into its parts.
type sheet struct {
	titles  []row
	heading row
	body    []row
}

// column returns the cells of a column that are not empty.
func (s sheet) column(c int) (cells []string) {
	for _, r := range s.body {
		if r.cell(c) != "" {
			cells = append(cells, r.cell(c))
		}
	}
	return cells
}

// A layout says how to split a file into a sheet.
type layout struct {
	separator rune
	titles    int
}

// findLayout returns the layout under which the start of a file holds the most answers.
func findLayout(start []byte) (best layout, found bool) {
	candidates := separators
	if m := separatorLine.FindSubmatch(start); m != nil {
		candidates = bytes.Runes(m[1])
	}
	most := 1
	for _, separator := range candidates {
		rows := splitRows(start, separator)
		rows = rows[:min(len(rows), sampleRows)]
		for titles := range min(len(rows)-1, maxTitleRows) {
			answers, columns := sheetOf(rows, titles).answers()
			// A file of settings has one column of true and false after its colons.
			if answers >= most && (separator != ':' || columns > 1) {
				best, found, most = layout{separator, titles}, true, answers
			}
		}
	}
	return best, found
}

// headingWithoutNames returns the line of the heading, if a file starts as a table
// that has several yes-or-no columns and no column of names.
func headingWithoutNames(start []byte) (line int, found bool) {
	for _, separator := range separators {
		rows := splitRows(start, separator)
		if len(rows) < 2 {
			continue
		}
		s := sheetOf(rows[:min(len(rows), sampleRows)], 0)
		if _, columns := s.answersBeside(-1); columns > 1 && s.nameColumn() < 0 {
			return s.heading.line, true
		}
	}
	return 0, false
}

// answers counts the answers in the yes-or-no columns, and those columns.
// A sheet without names has none.
func (s sheet) answers() (answers, columns int) {
	names := s.nameColumn()
	if names < 0 {
		return 0, 0
	}
	return s.answersBeside(names)
}

func (s sheet) answersBeside(names int) (answers, columns int) {
	for c, heading := range s.heading.cells {
		if c != names && !isAnswer(heading) && !text.Wordless(heading) {
			if n := countAnswers(s.column(c)); n > 0 {
				answers, columns = answers+n, columns+1
			}
		}
	}
	return answers, columns
}

// nameColumn returns the column that is headed as the animals', or else the first
// that holds words, or -1.
func (s sheet) nameColumn() int {
	if c := slices.IndexFunc(s.heading.cells, nameHeading.MatchString); c >= 0 {
		return c
	}
	for c := range s.heading.cells {
		cells := s.column(c)
		if 2*count(cells, looksLikeName) > len(cells) && countAnswers(cells) == 0 {
			return c
		}
	}
	return -1
}

var nameLike = regexp.MustCompile(`^\pL[^=(){}<>\[\]]*(\(\pL[^()]*\))?$`)

func looksLikeName(cell string) bool { return nameLike.MatchString(cell) }

func count(cells []string, holds func(string) bool) (n int) {
	for _, cell := range cells {
		if holds(cell) {
			n++
		}
	}
	return n
}

func sheetOf(rows []row, titles int) sheet {
	s := sheet{rows[:titles], rows[titles], rows[titles+1:]}
	// R and some scripts write no cell at all in the corner.
	width := len(s.heading.cells)
	overhang := !slices.ContainsFunc(s.body, func(r row) bool { return len(r.cells) != width+1 })
	if corner := s.heading.cells[0]; overhang && corner != "" && !nameHeading.MatchString(corner) && 2*len(s.column(width)) > len(s.body) {
		s.heading.cells = slices.Concat([]string{""}, s.heading.cells)
	}
	return s
}

func splitRows(data []byte, separator rune) (rows []row) {
	if sep := separatorLine.Find(data); sep != nil {
		data = data[len(sep)-1:] // Its line end stays, and so do the numbers of the lines.
	}
	in := csv.NewReader(bytes.NewReader(data))
	in.Comma, in.FieldsPerRecord, in.LazyQuotes = separator, -1, true
	in.TrimLeadingSpace = separator != '\t' && separator != ' '
	for {
		// With lazy quotes, the only errors are the end and a separator that cannot be one.
		cells, err := in.Read()
		if err != nil {
			return rows
		}
		for i, cell := range cells {
			cells[i] = text.Clean(cell)
		}
		if slices.ContainsFunc(cells, func(cell string) bool { return strings.Trim(cell, "-=:+") != "" }) {
			line, _ := in.FieldPos(0)
			rows = append(rows, row{line, cells})
		}
	}
}
