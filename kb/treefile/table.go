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
	"sshgames/kb/grow"
	"sshgames/kb/knowledge"
)

// maxValues is how many different values a column may have, to get a question for each.
const maxValues = 12

var (
	totalsRow  = regexp.MustCompile(`(?i)^(grand |sub)?(totals?|sum|count|average)\PL*$`)
	errNoNames = errors.New(`the table has no column of names; add one, or choose one with --names`)
)

// A tableReader turns a sheet into facts, with each animal and each question once.
type tableReader struct {
	*reading
	sheet
	animals, asked list
	animalOf       []int       // by row of the body
	lines          []int       // by animal
	facts          [][]kb.Fact // by question, then by animal
	known          int         // how many facts there are
	// Where a table never says no, an empty cell does. Beside ticks, so does a cross.
	saysNo, hasTicks bool
}

// A list has each text once, by its key.
type list struct {
	texts []string
	index map[string]int
}

// add returns the place of s in the list, at the end if it is new.
func (l *list) add(s string) int {
	i, known := l.index[text.Key(s)]
	if !known {
		i, l.texts = len(l.texts), append(l.texts, s)
		l.index[text.Key(s)] = i
	}
	return i
}

func (r *tableReader) readSheet() error {
	r.animals.index, r.asked.index = map[string]int{}, map[string]int{}
	place, other := "column", "row"
	if c, plainly := r.sideHeading(); r.options.Transpose || plainly && r.options.Names == "" {
		r.sheet, place, other = r.transposed(c), other, place
	}
	column, err := r.namesColumn()
	if err != nil {
		return atLine(r.heading.line, err)
	}
	rows, heading := len(r.body), r.heading.at(column).text
	if r.readAnimals(column); len(r.body) == 0 {
		return atLine(r.heading.line, errNoNames)
	}
	r.Notes = []string{
		fmt.Sprintf("The names are from %s %d, headed %.60q: %s.", place, column+1, heading, text.Few(r.animals.texts)),
		fmt.Sprintf("%s read, %d left out.", text.Count(len(r.body), other), rows-len(r.body)),
	}
	if place == "column" && r.options.namesRank(heading) == 0 && !r.heading.some(asks) {
		r.Notes = append(r.Notes, "If the names are in the first row instead, import with --transpose.")
	}

	r.hasTicks = slices.ContainsFunc(r.body, func(row row) bool { return row.some(isTick) })
	for c := 0; c < len(r.heading.cells) && !r.saysNo; c++ {
		r.saysNo = r.column(c).areAnswers() && r.column(c).some(r.meansNo)
	}
	for c, heading := range r.heading.cells {
		if c == column {
			continue
		}
		if why := r.readColumn(heading.text, r.column(c)); why != "" {
			r.warn(r.heading.line, "a "+place+" is left out", "%s %d, %.60q, is left out: %s", place, c+1, heading.text, why)
		}
		if err := r.options.checkCells(len(r.lines), len(r.facts)); err != nil {
			return errorAt(r.heading.line, "with a column for each value, %w", err)
		}
	}
	if len(r.facts) == 0 && len(r.heading.cells) > 1 {
		return errorAt(r.heading.line, "the table has no %s of yes and no with a heading; %s", place, formats)
	}
	r.sheet = sheet{} // It may be large, and so is what comes next.
	r.growTree()
	return nil
}

// namesColumn never chooses between columns of words by their content, since the
// names of the people who filled in a form look like any others.
func (r *tableReader) namesColumn() (int, error) {
	var found []int
	var labels []string
	wanted, best, people := r.options.Names, 0, false
	for c, heading := range r.heading.cells {
		if wanted != "" && (text.Same(heading.text, wanted) || wanted == strconv.Itoa(c+1)) {
			return c, nil
		}
		column, rank, words := r.column(c), r.options.namesRank(heading.text), headingWords(heading.text)
		if column.areAnswers() && rank < 2 {
			continue
		}
		people = people || ofPeople.MatchString(words)
		if rank > max(best, 1) {
			found, labels, best = nil, nil, rank
		}
		wordy := 2*column.count(isWords) > column.count(isFilled)
		naming := rank > 0 || wordy && !aboutTheRow.MatchString(words) && (c == 0 || !isTrait(words))
		if naming && (best == 0 || rank == best) {
			found, labels = append(found, c), append(labels, fmt.Sprintf("%d (%.60q)", c+1, heading.text))
		}
	}
	switch {
	case wanted != "":
		return 0, fmt.Errorf("--names is %.60q, but no column has that heading or number; the headings are %.200q",
			wanted, r.heading)
	case found == nil:
		return 0, errNoNames
	case len(found) > 1:
		return 0, fmt.Errorf("the names may be in column %s; choose with --names and a heading or number",
			strings.Join(labels[:min(len(labels), maxAlike)], " or "))
	case best == 0 && people && personal.MatchString(headingWords(r.heading.at(found[0]).text)):
		return 0, fmt.Errorf("column %s may hold people's names; if those are the names to store, say so with --names %d",
			labels[0], found[0]+1)
	}
	return found[0], nil
}

// readAnimals takes the names, and leaves in the body only the rows of animals.
func (r *tableReader) readAnimals(column int) {
	r.body = slices.DeleteFunc(r.body, func(row row) bool {
		name := row.at(column).text
		if text.Wordless(name) || totalsRow.MatchString(name) || isFooter(name) && row.count(isFilled) == 1 ||
			!row.some(isAnswer) && aboutTheRow.MatchString(headingWords(name)) ||
			slices.Equal(row.cells, r.heading.cells[:len(row.cells)]) {
			r.warn(row.line, "a row has no name", "the row %.60q has no name, and is left out", row)
			return true
		}
		name, marked := unmark(name, names, names.needsMark)
		if !marked {
			name = r.name(name, row.line)
		}
		a := r.animals.add(name)
		if r.animalOf = append(r.animalOf, a); a == len(r.lines) {
			r.lines = append(r.lines, row.line)
		} else {
			r.warn(row.line, "a name is repeated", "%q is on line %d too; the rows are joined", name, r.lines[a])
		}
		return false
	})
}

func isFooter(s string) bool {
	return !strings.HasPrefix(s, "'") && (strings.Contains(s, ":") || strings.Count(s, " ") > 4)
}

func (r *tableReader) meansNo(c *cell) bool {
	return isAnswer(c) && c.fact <= kb.Disputed || r.hasTicks && c.cross
}

// readColumn returns why it left a column out, if it did.
func (r *tableReader) readColumn(heading string, column cells) (why string) {
	words, values := headingWords(heading), column.values()
	numbers := 2*column.count(isNumber) > column.count(hasValue)
	switch {
	case heading == "" && len(values) == 0:
	case text.Wordless(heading):
		return "its heading has no words"
	case len(values) == 0:
		return "it is empty"
	case aboutTheRow.MatchString(words) && !endsAsQuestion(heading):
		return "it is only about the row"
	case column.areAnswers():
		r.readAnswers(heading, column)
	case personal.MatchString(words) || strings.Contains(column.String(), "@"):
		return "it may hold people's names or addresses"
	case len(values) > maxValues:
		return "it is not yes or no, and has too many different values"
	case !numbers && !isTrait(words) && (!endsAsQuestion(heading) || 2*len(values) > len(column)):
		return `its words may be people's names; to use it, head it with a question about "it", such as "What does it eat?"`
	default:
		r.readValues(heading, column, values)
	}
	return ""
}

func (r *tableReader) readAnswers(heading string, column cells) {
	question, marked := unmark(heading, questions, needsMarkAsQuestion)
	if !marked {
		if question = r.question(questionFor(heading), r.heading.line); !text.Same(question, heading) {
			r.warn(r.heading.line, "a heading is made a question", "the heading %.60q is asked as %q", heading, question)
		}
	}
	filled, empty, meaning := column.count(isFilled), kb.NoFact, "unknown"
	if !column.some(r.meansNo) && (!r.saysNo || column.count(isMark) == filled) {
		empty, meaning = kb.SurelyNot, "no"
	}
	if filled < len(column) {
		r.warn(r.heading.line, "empty cells mean "+meaning,
			"under %.60q, empty means %s (%s)", heading, meaning, text.Count(len(column)-filled, "cell"))
	}
	r.record(question, column, func(c *cell, line int) kb.Fact {
		switch {
		case !isFilled(c):
			return empty
		case r.hasTicks && c.cross:
			return kb.SurelyNot
		case !isAnswer(c):
			r.warn(line, "a cell is not yes or no",
				"%.60q under %.60q is not yes or no, and counts as unknown", c.text, heading)
		}
		return c.fact
	})
}

// readValues makes a question of each value in a column.
func (r *tableReader) readValues(heading string, column cells, values []string) {
	for n, value := range values {
		question := r.question(questionForValue(heading, value), r.heading.line)
		if n == 0 {
			r.warn(r.heading.line, "a column is not yes or no",
				"%.60q is not yes or no, so each value gets a question, such as %q", heading, question)
		}
		r.record(question, column, func(c *cell, line int) kb.Fact {
			switch {
			case text.Same(c.value, value):
				return kb.Surely
			case hasValue(c):
				return kb.SurelyNot
			case n == 0 && isFilled(c):
				r.warn(line, "a cell has no value", "%.60q under %.60q counts as unknown", c.text, heading)
			}
			return kb.NoFact
		})
	}
}

// record keeps what each cell of a column answers to a question.
func (r *tableReader) record(question string, column cells, answer func(c *cell, line int) kb.Fact) {
	q := r.asked.add(question)
	if q == len(r.facts) {
		r.facts = append(r.facts, make([]kb.Fact, len(r.lines)))
	}
	for i, c := range column {
		a, line := r.animalOf[i], r.body[i].line
		switch fact, kept := answer(c, line), &r.facts[q][a]; {
		case fact == kb.NoFact || fact == *kept:
		case *kept == kb.NoFact:
			*kept, r.known = fact, r.known+1
		default:
			*kept = kb.Disputed
			r.warn(line, "two answers differ",
				"%q has two answers to %q, which counts as disputed", r.animals.texts[a], r.asked.texts[q])
		}
	}
}

// growTree keeps the facts as evidence, and puts no animal under an answer that they do not give
// for it. Those that no question tells apart are left for [terms.Snapshot.StandIn] to ask for by name.
func (r *tableReader) growTree() {
	animals, asked := r.animals.texts, r.asked.texts
	rows := make([]grow.Animal, len(animals))
	r.Evidence = make([]kb.Evidence, 0, r.known)
	for a, name := range animals {
		rows[a].Weight = 1
		for q, facts := range r.facts {
			yes, no := facts[a].Votes()
			if facts[a] != kb.NoFact {
				r.Evidence = append(r.Evidence, kb.Evidence{Animal: name, Question: asked[q], Yes: yes, No: no, Fact: facts[a]})
			}
			if yes != no {
				rows[a].Chances = append(rows[a].Chances, grow.Chance{Question: q, Yes: float64(yes) / float64(yes+no)})
			}
		}
	}
	batches := 0
	for _, n := range grow.Stated(rows) {
		switch {
		case n.IsLeaf:
			r.Tree = append(r.Tree, kb.Step{Animal: animals[n.Index]})
		case n.ByName:
			r.Tree = append(r.Tree, kb.Step{Question: unasked})
			r.warn(r.lines[n.Index], "no column tells one from the others",
				"no column tells %q from those like it; it is kept, and asked for by name", animals[n.Index])
		case n.Apart:
			batches++
			r.Tree = append(r.Tree, kb.Step{Question: knowledge.Batch(batches)})
		default:
			r.Tree = append(r.Tree, kb.Step{Question: asked[n.Index]})
		}
	}
}
