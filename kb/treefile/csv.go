package treefile

import (
	"cmp"
	"encoding/csv"
	"fmt"
	"io"
	"regexp"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/knowledge"
)

// active matches the start of a formula, or of what import takes for another format.
var active = regexp.MustCompile(`^([-=+@'\[{]|(# ?)?[qa] ?:|1[ab]\b)`)

// An apostrophe marks a cell as text, to a spreadsheet and to import. Export marks
// only what one of them would not take as it stands.
func (k textKind) needsMark(s string) bool {
	return active.MatchString(text.Key(s)) || k.tidy(s).text != s || totalsRow.MatchString(s) ||
		isFooter(s) || aboutTheRow.MatchString(headingWords(s)) || isAnswer(newCell(s))
}

func needsMarkAsQuestion(s string) bool {
	return active.MatchString(text.Key(s)) || questions.tidy(questionFor(s)).text != s || isAnswer(newCell(s))
}

func mark(s string, needed func(string) bool) string {
	if needed(s) {
		return "'" + s
	}
	return s
}

func unmark(s string, kind textKind, needed func(string) bool) (plain string, marked bool) {
	if rest, ok := strings.CutPrefix(s, "'"); ok && kind.storable(rest) && needed(rest) {
		return rest, true
	}
	return s, false
}

// WriteCSV writes a row for each animal and a column for each question, with what is known.
func WriteCSV(w io.Writer, s kb.Snapshot) error {
	k, err := knowledge.Build(s)
	if err != nil {
		return err
	}
	record, columns := []string{s.Subject.Say("Animal")}, map[*knowledge.Question]int{}
	for _, q := range k.Questions {
		if q.Facts > 0 || q.Tallies+len(q.Forks) > 0 && !knowledge.IsBatch(q.Text) && !namesOnly.MatchString(q.Text) {
			columns[q], record = len(record), append(record, mark(q.Text, needsMarkAsQuestion))
		}
	}
	if err := (Options{}).checkCells(len(k.Animals)+1, len(record)); err != nil {
		return fmt.Errorf("%w; export the tree as json instead", err)
	}
	fmt.Fprintf(w, "\ufeff") // Without it, Excel takes the file for Windows-1252.
	out, kind := csv.NewWriter(w), Options{Subject: s.Subject}.names()
	_ = out.Write(record) // Error has it too.
	for _, a := range k.Animals {
		clear(record)
		for q, fact := range factsOf(k, a) {
			record[columns[q]] = answerWords[fact][0] // One without a column gives way to the name.
		}
		record[0] = mark(a.Name, kind.needsMark)
		_ = out.Write(record)
	}
	out.Flush()
	return out.Error()
}

// namesOnly matches the questions that stand where nothing tells animals apart.
var namesOnly = regexp.MustCompile(`^(Are you thinking of|Does it go by the name) `)

// factsOf goes by the facts unless players have overturned them, then by what was
// answered and taught, and last by the way to the animal's leaves.
func factsOf(k *knowledge.Knowledge, a *knowledge.Animal) map[*knowledge.Question]kb.Fact {
	facts := map[*knowledge.Question]kb.Fact{}
	sure := map[bool]kb.Fact{true: kb.Surely, false: kb.SurelyNot}
	for q, yes := range a.Paths {
		if facts[q] = cmp.Or(facts[q], sure[yes]); facts[q] != sure[yes] {
			facts[q] = kb.Disputed
		}
	}
	for _, t := range a.Tallies {
		t.Fact = t.Fact.Grade()
		switch q, said := k.Questions[t.Question], t.Said(); {
		case t.Fact != kb.NoFact && cmp.Compare(t.Fact, kb.Disputed) == cmp.Compare(cmp.Or(t.Settled, t.Fact), kb.Disputed):
			facts[q] = t.Fact
		case t.Settled != kb.NoFact:
			facts[q] = t.Settled
		case said != 0.5:
			facts[q] = sure[said > 0.5]
		default:
			facts[q] = cmp.Or(facts[q], kb.Disputed)
		}
	}
	return facts
}
