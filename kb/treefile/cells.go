package treefile

import (
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

var (
	ticks    = []string{"✓", "✔", "☑", "✅", "√"}
	crosses  = []string{"x", "×", "✗", "✘"}
	nameLike = regexp.MustCompile(`^\pL[^=@(){}<>\[\]]*(\(\pL[^()]*\))?$`)
	number   = regexp.MustCompile(`^[-+]?(\d+|\d*[.,]\d+)(e[-+]?\d\d?)?$`)
	// thousands may be a whole number or a fraction, and so is left as it is written.
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	noValue   = regexp.MustCompile(`^(n/?a|nan|null|unknown|#.*)$`)
	// answerWords are in the languages in which spreadsheets commonly write them. Export writes the first.
	answerWords = [][]string{
		kb.NoFact: {""},
		kb.Surely: slices.Concat(strings.Fields("yes y true t + ja j wahr waar oui vrai sí si sì sim "+
			"verdadero verdadeiro vero tak да истина"), ticks, crosses),
		kb.SurelyNot: strings.Fields("no n false f - – — ☐ ❌ nein nee nej falsch onwaar non faux não falso nie нет ложь"),
		kb.Mostly:    {"usually", "mostly", "often", "probably"},
		kb.MostlyNot: {"rarely", "mostly not", "usually not", "probably not"},
		kb.Disputed:  {"sometimes", "some", "maybe", "depends"},
	}
)

// A cell is a text in a table. All places that have the same text share one.
type cell struct {
	text                string
	value               string // with a number in its plainest form; empty if the cell says nothing
	fact                kb.Fact
	number, tick, cross bool
}

var emptyCell = new(cell)

func newCell(s string) *cell {
	c := &cell{text: text.Clean(s)}
	key := strings.TrimRight(text.Key(mended(c.text)), ".!")
	c.tick, c.cross = slices.Contains(ticks, key), slices.Contains(crosses, key)
	c.fact = kb.Fact(max(slices.IndexFunc(answerWords, func(all []string) bool { return slices.Contains(all, key) }), 0))
	if c.fact != kb.NoFact || !text.Wordless(key) && !noValue.MatchString(key) {
		c.value = strings.TrimRight(c.text, ".")
	}
	if c.number = number.MatchString(key); c.number {
		n, _ := strconv.ParseFloat(strings.Replace(key, ",", ".", 1), 64)
		if c.fact = gradeOf(n); !thousands.MatchString(key) {
			c.value = strconv.FormatFloat(n, 'f', -1, 64)
		}
	}
	return c
}

// gradeOf returns the fact that a chance of yes amounts to.
func gradeOf(chance float64) kb.Fact {
	switch {
	case chance < 0 || chance > 1:
		return kb.NoFact
	case chance == 0:
		return kb.SurelyNot
	case chance == 1:
		return kb.Surely
	case chance <= 0.4:
		return kb.MostlyNot
	case chance >= 0.6:
		return kb.Mostly
	}
	return kb.Disputed
}

func isAnswer(c *cell) bool { return c.fact != kb.NoFact }
func isFilled(c *cell) bool { return c.text != "" }
func hasValue(c *cell) bool { return c.value != "" }
func isNumber(c *cell) bool { return c.number }
func isTick(c *cell) bool   { return c.tick }
func isMark(c *cell) bool   { return c.tick || c.cross }
func isWords(c *cell) bool  { return nameLike.MatchString(mended(c.text)) }
func asks(c *cell) bool     { return endsAsQuestion(c.text) || wholeQuestion.MatchString(mended(c.text)) }

// cells are those of a row or a column.
type cells []*cell

func (all cells) at(i int) *cell {
	if i >= len(all) {
		return emptyCell
	}
	return all[i]
}

func (all cells) count(holds func(*cell) bool) (n int) {
	for _, c := range all {
		if holds(c) {
			n++
		}
	}
	return n
}

func (all cells) some(holds func(*cell) bool) bool { return slices.ContainsFunc(all, holds) }

// areAnswers reports whether a column is one of yes and no. Among other numbers, 0 and 1 are counts.
func (all cells) areAnswers() bool {
	answers, values := all.count(isAnswer), all.count(hasValue)
	return answers > 0 && 2*answers >= values && (answers == values || all.count(isNumber) < values)
}

// values returns the different values, and stops at one too many.
func (all cells) values() (values []string) {
	for _, c := range all {
		same := func(v string) bool { return text.Same(v, c.value) }
		if len(values) <= maxValues && hasValue(c) && !slices.Contains(values, c.value) && !slices.ContainsFunc(values, same) {
			values = append(values, c.value)
		}
	}
	return values
}

func (all cells) String() string {
	var joined strings.Builder
	for _, c := range all {
		joined.WriteString(c.text + " ")
	}
	return text.Clean(joined.String())
}
