package treefile

import (
	"bytes"
	"cmp"
	"encoding/csv"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
)

const (
	// maxCells is the most that a table may have: its rows times its columns.
	maxCells = 10_000_000
	// The first answer must be within so many rows.
	startRows = 200
)

var (
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=(.)"?[,;\t]*\n`)
	errQuote      = errors.New(`a quotation mark is not closed, or has text after it; ` +
		`a cell that has one is written as "a ""tiny"" bird"`)
)

// A row is a record of a table that has something in it.
type row struct {
	line int
	cells
}

// A sheet is a table without its title. No row is wider than the heading.
type sheet struct {
	heading row
	body    []row
}

func (s sheet) column(c int) cells {
	column := make(cells, len(s.body))
	for i, r := range s.body {
		column[i] = r.at(c)
	}
	return column
}

// sideHeading returns the column that would hold the questions of a table on its side, and whether it plainly does.
func (s sheet) sideHeading() (c int, plainly bool) {
	c = slices.IndexFunc(s.heading.cells, func(c *cell) bool {
		return strings.TrimSuffix(headingWords(c.text), "s") == "question"
	})
	headed := c >= 0
	for c = max(c, 0); !isFilled(s.heading.at(c)) && !s.column(c).some(isFilled); {
		c++
	}
	return c, (headed || 2*s.column(c).count(asks) > len(s.body)) && !s.heading.some(asks)
}

// transposed makes the column of questions the heading, and a row of each other.
func (s sheet) transposed(questions int) (t sheet) {
	for c, heading := range s.heading.cells {
		if r := (row{s.heading.line, append(cells{heading}, s.column(c)...)}); c == questions {
			t.heading = r
		} else if r.some(isFilled) {
			t.body = append(t.body, r)
		}
	}
	return t
}

// splitRows returns up to so many rows. With an error, it returns those before it.
func (o Options) splitRows(data []byte, separator rune, most int) (rows []row, err error) {
	data = data[max(len(separatorLine.Find(data))-1, 0):] // Its line end stays, and so do the numbers of the lines.
	reader := func(data []byte, lazy bool) *csv.Reader {
		in := csv.NewReader(bytes.NewReader(data))
		in.Comma, in.FieldsPerRecord, in.LazyQuotes, in.ReuseRecord = separator, -1, lazy, true
		in.TrimLeadingSpace = separator != '\t' && separator != ' '
		return in
	}
	// A stray quote is harmless, as in 5" tall, unless it has swallowed other cells.
	suspect := func(s string) bool {
		return strings.Contains(s, "\n") || strings.Contains(s, `"`) && strings.ContainsRune(s, separator)
	}
	known, width := map[string]*cell{}, 0
	for in := reader(data, true); len(rows) < most; {
		from := in.InputOffset()
		record, err := in.Read()
		if err != nil { // With lazy quotes, that is the end, or a separator that cannot be one.
			break
		}
		if !slices.ContainsFunc(record, func(s string) bool { return strings.Trim(s, " -=:+") != "" }) {
			continue
		}
		line, _ := in.FieldPos(0)
		width = max(width, len(record))
		if err := o.checkCells(len(rows)+1, width); err != nil {
			return rows, atLine(line, err)
		}
		if slices.ContainsFunc(record, suspect) {
			if _, err := reader(data[from:in.InputOffset()], false).Read(); err != nil {
				return rows, atLine(line, errQuote)
			}
		}
		r := row{line, make(cells, len(record))}
		for i, s := range record {
			if r.cells[i] = known[s]; r.cells[i] == nil {
				r.cells[i] = newCell(s)
				known[s] = r.cells[i]
			}
		}
		rows = append(rows, r)
	}
	return rows, nil
}

func (o Options) checkCells(rows, columns int) error {
	if limit := cmp.Or(o.MaxCells, maxCells); rows > limit/max(columns, 1) {
		return fmt.Errorf("%d rows of %d columns are more than the limit of %d cells for a table", rows, columns, limit)
	}
	return nil
}

// heads reports whether a row has a heading over one of the answers in another. A title alone in its row has none.
func (r row) heads(below row) bool {
	for c, h := range r.cells {
		if hasValue(h) && !isAnswer(h) && isAnswer(below.at(c)) && (c > 0 || r.count(isFilled) > 1 && len(below.cells) > 1) {
			return true
		}
	}
	return false
}

// findHeading returns the index of the row of headings, or -1. It stands over the first
// answer. If several rows do, it is the last that has a question or heads the names.
func (o Options) findHeading(rows []row) (int, error) {
	marksHeading := func(c *cell) bool {
		return asks(c) || o.namesRank(c.text) > 0 || o.Names != "" && text.Same(c.text, o.Names)
	}
	for i, r := range rows {
		var over []int // the nearest first
		for above, heading := range slices.Backward(rows[:i]) {
			if !heading.heads(r) {
				continue
			}
			if over = append(over, above); heading.some(marksHeading) {
				return above, nil
			}
		}
		if len(over) > 1 && rows[over[1]].count(isFilled) >= rows[over[0]].count(isFilled) {
			return 0, errorAt(rows[over[1]].line,
				"the headings may be here or on line %d; give that of the names with --names", rows[over[0]].line)
		}
		if over != nil {
			return over[0], nil
		}
	}
	return -1, nil
}

// readTable reads the file as a table, with the first separator that gives it a heading.
func (f *reading) readTable(start []byte) (found bool, err error) {
	separators := []rune{'\t', ';', '|', ',', ':'}
	if m := separatorLine.FindSubmatch(start); m != nil {
		separators = bytes.Runes(m[1])
	}
	var nearly error
	for _, separator := range separators {
		rows, broken := f.options.splitRows(start, separator, startRows)
		heading, err := f.options.findHeading(rows)
		switch last := len(rows) - 1; {
		case separator == ':' && (heading < 0 || len(rows[heading].cells) < 3): // a file of settings
		case err != nil:
			return true, err
		case heading >= 0:
			return true, f.readRows(separator, heading)
		case last < 0 || len(rows[last].cells) < 2:
		case endsAsQuestion(rows[last].String()) || last == 0 && rows[0].count(isWords) > 2:
			nearly = cmp.Or(broken, errorAt(rows[last].line, "the table has headings, but no row under them; %s", formats))
		}
	}
	first, rest, _ := bytes.Cut(start, []byte{'\n'})
	if f.options.namesRank(string(first)) == 3 && len(bytes.TrimSpace(rest)) > 0 {
		return true, f.readRows(',', 0) // only names, as export writes where it knows no question
	}
	return nearly != nil, nearly
}

func (f *reading) readRows(separator rune, heading int) error {
	data, err := f.whole(maxWhole)
	if err != nil {
		return err
	}
	rows, err := f.options.splitRows(data, separator, len(data))
	if err != nil {
		return err
	}
	f.Format, f.Skipped = "a CSV table", nil
	for _, title := range rows[:heading] {
		f.skipTitle(title.line, title.String())
	}
	s := sheet{rows[heading], rows[heading+1:]}
	// R and some scripts write no cell at all in the corner.
	width, corner := len(s.heading.cells), s.heading.cells[0].text
	shifted := !slices.ContainsFunc(s.body, func(r row) bool { return len(r.cells) != width+1 })
	if shifted && s.column(width).areAnswers() && corner != "" && f.options.namesRank(corner) == 0 {
		s.heading.cells, width = slices.Insert(s.heading.cells, 0, emptyCell), width+1
	}
	for _, r := range s.body {
		if r.cells[min(width, len(r.cells)):].some(isAnswer) {
			return errorAt(r.line, "the row has more cells than the heading; "+
				"put quotes round a cell that has %q in it", separator)
		}
		for len(s.heading.cells) < len(r.cells) {
			s.heading.cells = append(s.heading.cells, emptyCell)
		}
	}
	return (&tableReader{reading: f, sheet: s}).readSheet()
}
