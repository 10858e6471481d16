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
	// MaxCells is the most that a table may have: its rows times its columns.
	MaxCells = 10_000_000
	// The first answer must be within so many rows.
	startRows = 200
)

var (
	separatorLine = regexp.MustCompile(`^"?(?i:sep)=(.)"?[,;\t]*\n`)
	errQuote      = errors.New(`a quotation mark is not closed, or has text after it; a cell that has one is written as "a ""tiny"" bird"`)
)

// A row is a record of a table that has something in it.
type row struct {
	line  int
	cells []*cell
}

func (r row) cell(column int) *cell {
	if column >= len(r.cells) {
		return emptyCell
	}
	return r.cells[column]
}

func (r row) String() string {
	var all strings.Builder
	for _, c := range r.cells {
		all.WriteString(c.text + " ")
	}
	return text.Clean(all.String())
}

// A sheet is a table without its title. No row is wider than the heading.
type sheet struct {
	heading row
	body    []row
}

func (s sheet) column(c int) []*cell {
	cells := make([]*cell, len(s.body))
	for i, r := range s.body {
		cells[i] = r.cell(c)
	}
	return cells
}

// transposed makes the column of questions the heading, and a row of each other.
func (s sheet) transposed(questions int) (t sheet) {
	for c, heading := range s.heading.cells {
		if r := (row{s.heading.line, append([]*cell{heading}, s.column(c)...)}); c == questions {
			t.heading = r
		} else if count(r.cells, (*cell).isFilled) > 0 {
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
		r := row{cells: make([]*cell, len(record))}
		r.line, _ = in.FieldPos(0)
		width = max(width, len(record))
		if err := o.checkCells(len(rows)+1, width); err != nil {
			return rows, atLine(r.line, err)
		}
		suspect := false
		for i, s := range record {
			if r.cells[i] = known[s]; r.cells[i] == nil {
				r.cells[i] = newCell(s)
				known[s] = r.cells[i]
			}
			suspect = suspect || strings.Contains(s, "\n") || strings.Contains(s, `"`) && strings.ContainsRune(s, separator)
		}
		// A stray quote is harmless, as in 5" tall, unless it has swallowed other cells.
		if suspect {
			if _, err := reader(data[from:in.InputOffset()], false).Read(); err != nil {
				return rows, atLine(r.line, errQuote)
			}
		}
		rows = append(rows, r)
	}
	return rows, nil
}

func (o Options) checkCells(rows, columns int) error {
	if limit := cmp.Or(o.MaxCells, MaxCells); rows > limit/max(columns, 1) {
		return fmt.Errorf("%d rows of %d columns are more than the limit of %d cells for a table", rows, columns, limit)
	}
	return nil
}

// findHeading returns the index of the row of headings, or -1. It stands over the first
// answer. If several rows do, it is the last that has a question or heads the names.
func (o Options) findHeading(rows []row) (int, error) {
	for i, r := range rows {
		var over []int
		for above, heading := range rows[:i] {
			for c, answer := range r.cells {
				if h := heading.cell(c); answer.isAnswer() && !h.isAnswer() && h.hasValue() && min(len(r.cells), len(heading.cells)) > 1 && (c > 0 || count(heading.cells, (*cell).isFilled) > 1) {
					over = append(over, above)
					break
				}
			}
		}
		for _, above := range slices.Backward(over) {
			if slices.ContainsFunc(rows[above].cells, o.marksHeading) {
				return above, nil
			}
		}
		if n := len(over); n > 1 && count(rows[over[n-2]].cells, (*cell).isFilled) >= count(rows[over[n-1]].cells, (*cell).isFilled) {
			return 0, atLine(rows[over[n-2]].line, fmt.Errorf("the headings may be here or on line %d; give that of the names with --names", rows[over[n-1]].line))
		} else if n > 0 {
			return over[n-1], nil
		}
	}
	return -1, nil
}

func (o Options) marksHeading(c *cell) bool {
	return c.asks() || o.namesRank(c.text) > 0 || o.Names != "" && text.Same(c.text, o.Names)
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
		case last >= 0 && len(rows[last].cells) > 1 && (endsAsQuestion(rows[last].String()) || last == 0 && count(rows[0].cells, (*cell).isWords) > 2):
			nearly = cmp.Or(broken, atLine(rows[last].line, errNoRows))
		}
	}
	if first, _, _ := bytes.Cut(start, []byte{'\n'}); f.options.namesRank(string(first)) == 3 && len(bytes.Fields(start)) > len(bytes.Fields(first)) {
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
	if areAnswers(s.column(width)) && corner != "" && f.options.namesRank(corner) == 0 && !slices.ContainsFunc(s.body, func(r row) bool { return len(r.cells) != width+1 }) {
		s.heading.cells, width = slices.Insert(s.heading.cells, 0, emptyCell), width+1
	}
	for _, r := range s.body {
		if slices.ContainsFunc(r.cells[min(width, len(r.cells)):], (*cell).isAnswer) {
			return atLine(r.line, fmt.Errorf("the row has more cells than the heading; put quotes round a cell that has %q in it", separator))
		}
		for len(s.heading.cells) < len(r.cells) {
			s.heading.cells = append(s.heading.cells, emptyCell)
		}
	}
	return (&tableReader{reading: f, sheet: s}).readSheet()
}
