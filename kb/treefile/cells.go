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
	ticks   = []string{"✓", "✔", "☑", "✅", "√"}
	crosses = []string{"x", "×", "✗", "✘"}
	number  = regexp.MustCompile(`^[-+]?(\d+|\d*[.,]\d+)(e[-+]?\d\d?)?$`)
	// thousands may be a whole number or a fraction, and so is left as it is written.
	thousands = regexp.MustCompile(`^[1-9]\d{0,2}[.,]\d{3}$`)
	noValue   = regexp.MustCompile(`^(n/?a|nan|null|unknown|#.*)$`)
	// answerWords are in the languages in which spreadsheets commonly write them. Export writes the first.
	answerWords = [][]string{
		kb.NoFact:    {""},
		kb.Surely:    slices.Concat(strings.Fields("yes y true t + ja j wahr waar oui vrai sí si sì sim verdadero verdadeiro vero tak да истина"), ticks, crosses),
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
	key := strings.TrimRight(text.Key(c.text), ".!")
	c.tick, c.cross = slices.Contains(ticks, key), slices.Contains(crosses, key)
	c.fact = kb.Fact(max(slices.IndexFunc(answerWords, func(words []string) bool { return slices.Contains(words, key) }), 0))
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

func (c *cell) isAnswer() bool { return c.fact != kb.NoFact }
func (c *cell) isFilled() bool { return c.text != "" }
func (c *cell) hasValue() bool { return c.value != "" }
func (c *cell) isNumber() bool { return c.number }
func (c *cell) isWords() bool  { return nameLike.MatchString(c.text) }
func (c *cell) asks() bool     { return endsAsQuestion(c.text) || wholeQuestion.MatchString(c.text) }

// areAnswers reports whether a column is one of yes and no. Among other numbers, 0 and 1 are counts.
func areAnswers(cells []*cell) bool {
	answers, values := count(cells, (*cell).isAnswer), count(cells, (*cell).hasValue)
	return answers > 0 && 2*answers >= values && (answers == values || count(cells, (*cell).isNumber) < values)
}

func count(cells []*cell, holds func(*cell) bool) (n int) {
	for _, c := range cells {
		if holds(c) {
			n++
		}
	}
	return n
}
