package treefile

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

const (
	csvTable = "a CSV table"
	// maxValues is how many different values a column may have, to get a question for each.
	maxValues = 12
)

var (
	totalsRow     = regexp.MustCompile(`(?i)^(totals?|sum|count|average)\b`)
	aboutTheRow   = regexp.MustCompile(`(?i)^(id|no\.?|nr\.?|number|index|row|notes?|comments?|remarks?|source)$`)
	errTransposed = errors.New("the table has a question in each row; it needs an animal in each row, and a question in each column")
	errNoNames    = errors.New(`the table names no animals; it needs their names in a column headed "Animal"`)
)

// A tableReader turns a sheet into facts.
type tableReader struct {
	*reading
	sheet
	factTable
	animalOf []int // for each row of the body

	// Where a table never says no, an empty cell does. Beside ticks, so does a cross.
	saysNo, hasTicks bool
}

// readTable reads the file as a table of animals by questions, if it is one.
func (f *reading) readTable(start []byte) (found bool, err error) {
	layout, found := findLayout(start)
	if !found {
		if line, ok := headingWithoutNames(start); ok {
			return true, atLine(line, errNoNames)
		}
		return false, nil
	}
	data, err := f.whole(maxWhole)
	if err != nil {
		return true, err
	}
	r := tableReader{reading: f, sheet: sheetOf(splitRows(data, layout.separator), layout.titles)}
	return true, r.readSheet()
}

func (r *tableReader) readSheet() error {
	r.Format, r.Skipped = csvTable, nil
	for _, title := range r.titles {
		r.skipTitle(title.line, title.String())
	}
	names := r.nameColumn()
	if names < 0 {
		return atLine(r.heading.line, errNotATree)
	}
	if 2*count(r.column(names), func(s string) bool { return endsAsQuestion(s) || wholeQuestion.MatchString(s) }) > len(r.body) {
		return atLine(r.heading.line, errTransposed)
	}
	r.readAnimals(names)
	if len(r.body) == 0 {
		return atLine(r.heading.line, errNoNames)
	}
	width := 0
	for _, row := range r.body {
		width = max(width, len(row.cells))
		r.hasTicks = r.hasTicks || slices.ContainsFunc(row.cells, isTick)
	}
	for c := range width {
		cells := r.column(c)
		r.saysNo = r.saysNo || countAnswers(cells) > 0 && slices.ContainsFunc(cells, r.meansNo)
	}
	for c := range max(width, len(r.heading.cells)) {
		if c != names {
			r.readColumn(c)
		}
	}
	if len(r.asked) == 0 {
		return atLine(r.heading.line, errNotATree)
	}
	var err error
	if r.Snapshot, err = r.snapshot(r.warnings); err != nil {
		return atLine(r.heading.line, err)
	}
	return nil
}

// readAnimals takes the names, and leaves in the body only the rows of animals.
func (r *tableReader) readAnimals(names int) {
	var kept []row
	for _, row := range r.body {
		name := row.cell(names)
		footer := totalsRow.MatchString(name) || row.String() == name && (strings.Contains(name, ":") || strings.Count(name, " ") > 3)
		if name == "" || footer || text.Wordless(row.String()) || row.String() == r.heading.String() {
			r.add(row.line, "a row names no animal", "the row %.60q names no animal, and is left out", row)
			continue
		}
		kept, r.animalOf = append(kept, row), append(r.animalOf, r.addAnimal(r.name(name, row.line), row.line, r.warnings))
	}
	r.body = kept
}

func (r *tableReader) meansNo(cell string) bool { return isNo(cell) || r.hasTicks && isCross(cell) }

func (r *tableReader) readColumn(c int) {
	heading, cells := r.heading.cell(c), r.column(c)
	leaveOut := func(why string) {
		r.add(r.heading.line, "a column is left out", "column %d, %.60q, is left out: %s", c+1, heading, why)
	}
	switch {
	case heading == "" && len(cells) == 0:
	case text.Wordless(heading):
		leaveOut("its heading has no words")
	case len(distinct(cells)) == 0 && countAnswers(cells) == 0:
		leaveOut("it is empty")
	case aboutTheRow.MatchString(heading):
		leaveOut("it asks nothing about an animal")
	case countAnswers(cells) > 0:
		r.readAnswers(c)
	case len(distinct(cells)) > maxValues:
		leaveOut("it is not yes or no, and has too many different values")
	default:
		r.readValues(c)
	}
}

func (r *tableReader) readAnswers(c int) {
	heading, cells := r.heading.cell(c), r.column(c)
	question := r.question(questionFor(heading), r.heading.line)
	if !text.Same(question, heading) {
		r.add(r.heading.line, "a heading is made a question", "the heading %.60q is asked as %q", heading, question)
	}
	empty, meaning := kb.NoFact, "unknown"
	if !slices.ContainsFunc(cells, r.meansNo) && (!r.saysNo || count(cells, isMark) == len(cells)) {
		empty, meaning = kb.SurelyNot, "no"
	}
	if blanks := len(r.body) - len(cells); blanks > 0 {
		r.add(r.heading.line, "empty cells mean "+meaning, "under %.60q, empty means %s (%s)", heading, meaning, text.Count(blanks, "cell"))
	}
	q := r.addQuestion(question)
	for i, row := range r.body {
		fact, ok := factOf(row.cell(c))
		switch {
		case row.cell(c) == "":
			fact = empty
		case r.meansNo(row.cell(c)):
			fact = kb.SurelyNot
		case !ok:
			r.add(row.line, "a cell is not yes or no", "%.60q under %.60q is not yes or no, and counts as unknown", row.cell(c), heading)
		}
		r.set(r.animalOf[i], q, fact, row.line, r.warnings)
	}
}

// readValues makes a question of each value in a column.
func (r *tableReader) readValues(c int) {
	heading := r.heading.cell(c)
	for _, row := range r.body {
		if row.cell(c) != "" && valueIn(row.cell(c)) == "" {
			r.add(row.line, "a cell has no value", "%.60q under %.60q counts as unknown", row.cell(c), heading)
		}
	}
	for n, value := range distinct(r.column(c)) {
		question := r.question(questionForValue(heading, value), r.heading.line)
		if n == 0 {
			r.add(r.heading.line, "a column is not yes or no", "%.60q is not yes or no, so each value gets a question, such as %q", heading, question)
		}
		q := r.addQuestion(question)
		for i, row := range r.body {
			if own := valueIn(row.cell(c)); text.Same(own, value) {
				r.set(r.animalOf[i], q, kb.Surely, row.line, r.warnings)
			} else if own != "" {
				r.set(r.animalOf[i], q, kb.SurelyNot, row.line, r.warnings)
			}
		}
	}
}

// distinct returns the different values among cells, and stops at one too many.
func distinct(cells []string) (values []string) {
	for _, cell := range cells {
		cell = valueIn(cell)
		if len(values) <= maxValues && cell != "" && !slices.ContainsFunc(values, func(v string) bool { return text.Same(v, cell) }) {
			values = append(values, cell)
		}
	}
	return values
}
