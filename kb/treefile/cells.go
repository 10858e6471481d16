package treefile

import (
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

var (
	ticks   = []string{"✓", "✔", "☑", "✅", "√"}
	crosses = []string{"x", "×", "✗", "✘"}
	number  = regexp.MustCompile(`^-?\d+([.,]\d+)?$`)
	// wholeNumber is in a column that is formatted with decimals.
	wholeNumber = regexp.MustCompile(`^(\d+)[.,]00?$`)
	noValue     = regexp.MustCompile(`^(n/?a|nan|null|unknown|#.*)$`)
)

// cellFacts holds the answers, in the languages in which spreadsheets commonly write them.
var cellFacts = func() map[string]kb.Fact {
	facts := map[string]kb.Fact{}
	for fact, words := range map[kb.Fact][]string{
		kb.Surely:    slices.Concat(ticks, crosses, strings.Fields("yes y 1 true t + ja j wahr waar oui vrai sí si sì sim verdadero verdadeiro vero tak да истина")),
		kb.SurelyNot: strings.Fields("no n 0 false f - – — ☐ ❌ nein nee nej falsch onwaar non faux não falso nie нет ложь"),
		kb.Mostly:    {"mostly", "usually", "often", "probably"},
		kb.MostlyNot: {"mostly not", "usually not", "rarely", "probably not"},
		kb.Disputed:  {"sometimes", "some", "maybe", "depends"},
	} {
		for _, word := range words {
			facts[word] = fact
		}
	}
	return facts
}()

func factOf(cell string) (fact kb.Fact, ok bool) {
	key := strings.TrimRight(text.Key(cell), ".!")
	if fact, ok = cellFacts[key]; !ok {
		fact, ok = cellFacts[wholeNumber.ReplaceAllString(key, "$1")]
	}
	return fact, ok
}

// valueIn returns a cell with its number in the plainest form, or "" if it says nothing.
func valueIn(cell string) string {
	switch key := text.Key(cell); {
	case text.Wordless(cell) || noValue.MatchString(key):
		return ""
	case number.MatchString(key):
		return wholeNumber.ReplaceAllString(key, "$1")
	}
	return cell
}

func isAnswer(cell string) bool {
	_, ok := factOf(cell)
	return ok
}

func isTick(cell string) bool  { return slices.Contains(ticks, text.Key(cell)) }
func isCross(cell string) bool { return slices.Contains(crosses, text.Key(cell)) }
func isMark(cell string) bool  { return isTick(cell) || isCross(cell) }

func isNo(cell string) bool {
	fact, _ := factOf(cell)
	return fact == kb.SurelyNot
}

// countAnswers returns how many of a column's cells are answers, or 0 if it is no
// yes-or-no column. Among other numbers, 0 and 1 are counts.
func countAnswers(cells []string) int {
	cells = slices.DeleteFunc(slices.Clone(cells), func(cell string) bool { return !isAnswer(cell) && valueIn(cell) == "" })
	answers := count(cells, isAnswer)
	numbers := count(cells, number.MatchString)
	counts := numbers == len(cells) && answers < numbers
	if counts || 2*answers < len(cells) {
		return 0
	}
	return answers
}
