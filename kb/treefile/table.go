package treefile

import (
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// maxValues is how many different values a column may have, to get a question for each.
const maxValues = 12

var (
	totalsRow  = regexp.MustCompile(`(?i)^(grand |sub)?(totals?|sum|count|average)\PL*$`)
	nameLike   = regexp.MustCompile(`^\pL[^=@(){}<>\[\]]*(\(\pL[^()]*\))?$`)
	errNoNames = errors.New(`the table has no column of names; add one, or choose one with --names`)
	errNoRows  = errors.New("the table has headings, but no row under them; " + formats)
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

func (r *tableReader) readSheet() error {
	place, other := "column", "row"
	side := slices.IndexFunc(r.heading.cells, func(c *cell) bool { return strings.TrimSuffix(text.Key(c.text), "s") == "question" })
	onItsSide := side >= 0
	for side = max(side, 0); !r.heading.cell(side).isFilled() && count(r.column(side), (*cell).isFilled) == 0; {
		side++
	}
	onItsSide = (onItsSide || 2*count(r.column(side), (*cell).asks) > len(r.body)) && count(r.heading.cells, (*cell).asks) == 0
	if r.options.Transpose || onItsSide && r.options.Names == "" {
		r.sheet, place, other = r.transposed(side), other, place
	}
	column, err := r.namesColumn()
	if err != nil {
		return atLine(r.heading.line, err)
	}
	rows, heading := len(r.body), r.heading.cell(column).text
	if r.readAnimals(column); len(r.body) == 0 {
		return atLine(r.heading.line, errNoNames)
	}
	r.Notes = []string{
		fmt.Sprintf("The names are from %s %d, headed %.60q: %s.", place, column+1, heading, text.Few(r.animals)),
		fmt.Sprintf("%s read, %d left out.", text.Count(len(r.body), other), rows-len(r.body)),
	}
	if place == "column" && r.options.namesRank(heading) == 0 && count(r.heading.cells, (*cell).asks) == 0 {
		r.Notes = append(r.Notes, "If the names are in the first row instead, import with --transpose.")
	}
	r.hasTicks = slices.ContainsFunc(r.body, func(row row) bool { return count(row.cells, func(c *cell) bool { return c.tick }) > 0 })
	for c := 0; c < len(r.heading.cells) && !r.saysNo; c++ {
		cells := r.column(c)
		r.saysNo = areAnswers(cells) && slices.ContainsFunc(cells, r.meansNo)
	}
	for c, heading := range r.heading.cells {
		if c == column {
			continue
		}
		if why := r.readColumn(heading.text, r.column(c)); why != "" {
			r.add(r.heading.line, "a "+place+" is left out", "%s %d, %.60q, is left out: %s", place, c+1, heading.text, why)
		}
		if err := r.options.checkCells(len(r.animals), len(r.asked)); err != nil {
			return atLine(r.heading.line, fmt.Errorf("with a column for each value, %w", err))
		}
	}
	if len(r.asked) == 0 && len(r.heading.cells) > 1 {
		return atLine(r.heading.line, errNotATree)
	}
	r.sheet = sheet{} // It may be large, and so is what comes next.
	r.Tree = r.tree(r.warnings)
	r.Evidence = r.evidence()
	return nil
}

// namesColumn never chooses between columns of words by their content, since the
// names of the people who filled in a form look like any others.
func (r *tableReader) namesColumn() (int, error) {
	var found []int
	var labels []string
	best, people := 0, false
	for c, heading := range r.heading.cells {
		cells, rank, words := r.column(c), r.options.namesRank(heading.text), headingWords(heading.text)
		if wanted := r.options.Names; wanted != "" && (text.Same(heading.text, wanted) || wanted == strconv.Itoa(c+1)) {
			return c, nil
		}
		if areAnswers(cells) && rank < 2 {
			continue
		}
		people = people || ofPeople.MatchString(words)
		wordy := 2*count(cells, (*cell).isWords) > count(cells, (*cell).isFilled)
		if rank > 0 || wordy && !aboutTheRow.MatchString(words) && (c == 0 || !isTrait(words)) {
			if rank > max(best, 1) {
				found, labels, best = nil, nil, rank
			}
			if best == 0 || rank == best {
				found, labels = append(found, c), append(labels, fmt.Sprintf("%d (%.60q)", c+1, heading.text))
			}
		}
	}
	switch {
	case r.options.Names != "":
		return 0, fmt.Errorf("--names is %.60q, but no column has that heading or number; the headings are %.200q", r.options.Names, r.heading)
	case found == nil:
		return 0, errNoNames
	case len(found) > 1:
		return 0, fmt.Errorf("the names may be in column %s; choose with --names and a heading or number", strings.Join(labels[:min(len(labels), maxAlike)], " or "))
	case best == 0 && people && personal.MatchString(headingWords(r.heading.cell(found[0]).text)):
		return 0, fmt.Errorf("column %s may hold people's names; if those are the names to store, say so with --names %d", labels[0], found[0]+1)
	}
	return found[0], nil
}

// readAnimals takes the names, and leaves in the body only the rows of animals.
func (r *tableReader) readAnimals(column int) {
	r.body = slices.DeleteFunc(r.body, func(row row) bool {
		name := row.cell(column).text
		footer := count(row.cells, (*cell).isFilled) == 1 && isFooter(name) || aboutTheRow.MatchString(headingWords(name)) && count(row.cells, (*cell).isAnswer) == 0
		if text.Wordless(name) || footer || totalsRow.MatchString(name) || slices.Equal(row.cells, r.heading.cells[:len(row.cells)]) {
			r.add(row.line, "a row has no name", "the row %.60q has no name, and is left out", row)
			return true
		}
		name, marked := unmark(name, names, names.needsMark)
		if !marked {
			name = r.name(name, row.line)
		}
		r.animalOf = append(r.animalOf, r.addAnimal(name, row.line, r.warnings))
		return false
	})
}

func isFooter(s string) bool {
	return s != "" && s[0] != '\'' && (strings.Contains(s, ":") || strings.Count(s, " ") > 4)
}

func (r *tableReader) meansNo(c *cell) bool {
	return c.isAnswer() && c.fact <= kb.Disputed || r.hasTicks && c.cross
}

// readColumn returns why it left a column out, if it did.
func (r *tableReader) readColumn(heading string, cells []*cell) (why string) {
	words, values := headingWords(heading), distinct(cells)
	numbers := 2*count(cells, (*cell).isNumber) > count(cells, (*cell).hasValue)
	switch {
	case heading == "" && len(values) == 0:
	case text.Wordless(heading):
		return "its heading has no words"
	case len(values) == 0:
		return "it is empty"
	case aboutTheRow.MatchString(words) && !endsAsQuestion(heading):
		return "it is only about the row"
	case areAnswers(cells):
		r.readAnswers(heading, cells)
	case personal.MatchString(words) || slices.ContainsFunc(cells, func(c *cell) bool { return strings.Contains(c.text, "@") }):
		return "it may hold people's names or addresses"
	case len(values) > maxValues:
		return "it is not yes or no, and has too many different values"
	case !numbers && !isTrait(words) && (!endsAsQuestion(heading) || 2*len(values) > len(cells)):
		return `its words may be people's names; to use it, head it with a question about "it", such as "What does it eat?"`
	default:
		r.readValues(heading, cells, values)
	}
	return ""
}

func (r *tableReader) readAnswers(heading string, cells []*cell) {
	question, marked := unmark(heading, questions, needsMarkAsQuestion)
	if !marked {
		if question = r.question(questionFor(heading), r.heading.line); !text.Same(question, heading) {
			r.add(r.heading.line, "a heading is made a question", "the heading %.60q is asked as %q", heading, question)
		}
	}
	filled, empty, meaning := count(cells, (*cell).isFilled), kb.NoFact, "unknown"
	if !slices.ContainsFunc(cells, r.meansNo) && (!r.saysNo || count(cells, func(c *cell) bool { return c.tick || c.cross }) == filled) {
		empty, meaning = kb.SurelyNot, "no"
	}
	if filled < len(cells) {
		r.add(r.heading.line, "empty cells mean "+meaning, "under %.60q, empty means %s (%s)", heading, meaning, text.Count(len(cells)-filled, "cell"))
	}
	q := r.addQuestion(question)
	for i, c := range cells {
		fact := c.fact
		switch {
		case !c.isFilled():
			fact = empty
		case r.hasTicks && c.cross:
			fact = kb.SurelyNot
		case !c.isAnswer():
			r.add(r.body[i].line, "a cell is not yes or no", "%.60q under %.60q is not yes or no, and counts as unknown", c.text, heading)
		}
		r.set(r.animalOf[i], q, fact, r.body[i].line, r.warnings)
	}
}

// readValues makes a question of each value in a column.
func (r *tableReader) readValues(heading string, cells []*cell, values []string) {
	for n, value := range values {
		question := r.question(questionForValue(heading, value), r.heading.line)
		if n == 0 {
			r.add(r.heading.line, "a column is not yes or no", "%.60q is not yes or no, so each value gets a question, such as %q", heading, question)
		}
		q := r.addQuestion(question)
		for i, c := range cells {
			switch line := r.body[i].line; {
			case text.Same(c.value, value):
				r.set(r.animalOf[i], q, kb.Surely, line, r.warnings)
			case c.hasValue():
				r.set(r.animalOf[i], q, kb.SurelyNot, line, r.warnings)
			case n == 0 && c.isFilled():
				r.add(line, "a cell has no value", "%.60q under %.60q counts as unknown", c.text, heading)
			}
		}
	}
}

// distinct returns the different values among cells, and stops at one too many.
func distinct(cells []*cell) (values []string) {
	for _, c := range cells {
		if len(values) <= maxValues && c.hasValue() && !slices.Contains(values, c.value) && !slices.ContainsFunc(values, func(v string) bool { return text.Same(v, c.value) }) {
			values = append(values, c.value)
		}
	}
	return values
}
