package treefile

import (
	"errors"
	"fmt"
	"regexp"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/knowledge"
)

const leaderPattern = `(?:\.\.+|(?: \.){2,}|…|→|[-=]+>| [-–—]+ )`

var (
	leader     = regexp.MustCompile(leaderPattern)
	startOfKey = regexp.MustCompile(`(?mi)^\pZ*\t*1[ab][.)]?[\pZ\t].*(` + leaderPattern + `|go to)`)
	leadLabel  = regexp.MustCompile(`(?i)^(\d+[a-z])[.)]? (.*)`)
	goTo       = regexp.MustCompile(`(?i)^(?:go ?to (?:step |couplet )?)?(\d+)a?\.?$`)
	// A lead ends in a quoted name, or in whatever follows its last leader, or in "go to".
	leadForms = []*regexp.Regexp{
		regexp.MustCompile(`^(.*?) \.{3,} ("(?:[^"\\]|\\.)*")$`),
		regexp.MustCompile(`^(.*[^. …])[. …]*` + leaderPattern + ` ?([^ ].*)$`),
		regexp.MustCompile(`(?i)^(.*?)[,:. ]+(go to .*)$`),
	}
)

// splitLead returns what a lead says and where it ends, or nil.
func splitLead(s string) []string {
	for _, form := range leadForms {
		if m := form.FindStringSubmatch(s); m != nil && strings.Trim(m[2], ". ") != "" {
			return m[1:]
		}
	}
	return nil
}

// keyLeads returns the leads of a key by their labels, and the labels in the file's order.
func (f *reading) keyLeads() (leads map[string]*line, labels []string, err error) {
	data, err := f.whole(maxWhole)
	leads, f.Format, f.Skipped = map[string]*line{}, "a numbered key", nil
	var last *line
	for i, s := range strings.Split(string(data), "\n") {
		s = text.Clean(s)
		switch m := leadLabel.FindStringSubmatch(s); {
		case m != nil && (last != nil || strings.EqualFold(m[1], "1a")):
			label := strings.ToLower(m[1])
			if leads[label] != nil {
				return nil, nil, atLine(i+1, fmt.Errorf("%s is on line %d too", label, leads[label].number))
			}
			last = &line{i + 1, m[2]}
			leads[label], labels = last, append(labels, label)
		case s == "":
		case last != nil && len(last.text) < keptLineBytes && splitLead(last.text) == nil:
			last.text += " " + s
		default:
			f.skipTitle(i+1, s)
		}
	}
	return leads, labels, err
}

// readKey follows a key from its first couplet, and uses up each lead once.
func (f *reading) readKey() error {
	leads, labels, err := f.keyLeads()
	pending, batches := []line{{1, "1"}}, 0
	if only := leads["1a"]; only != nil && len(leads) == 1 && strings.HasPrefix(only.text, onlyOne) && splitLead(only.text) != nil {
		pending, leads = []line{{only.number, splitLead(only.text)[1]}}, nil
	}
	for err == nil && len(pending) > 0 {
		end := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		m := goTo.FindStringSubmatch(end.text)
		if m == nil {
			if name, err := strconv.Unquote(end.text); err == nil && end.text[0] == '"' {
				end.text = name
			}
			f.Tree = append(f.Tree, kb.Step{Animal: f.report(names, end.text, names.keep(end.text), end.number)})
			continue
		}
		var says [2]string
		var ends [2]line
		for i, label := range []string{m[1] + "a", m[1] + "b"} {
			l := leads[label]
			if l == nil {
				return atLine(end.number, fmt.Errorf("the key goes on at %s, but %s is missing, or another lead goes there too", m[1], label))
			}
			parts := splitLead(l.text)
			if parts == nil {
				return atLine(l.number, errors.New("the lead does not end in dots and then a name or a number"))
			}
			says[i], ends[i] = parts[0], line{l.number, parts[1]}
			delete(leads, label)
		}
		if strings.HasSuffix(says[0], " No") && strings.HasSuffix(says[1], " Yes") {
			says[0], ends[0], ends[1] = says[1], ends[1], ends[0]
		}
		question, answered := strings.CutSuffix(says[0], " Yes")
		switch {
		case strings.HasPrefix(question, oneOf) || strings.HasPrefix(question, noneOf):
			batches++
			question = knowledge.Batch(batches)
		case answered:
			question = f.report(questions, question, questions.keep(question), ends[0].number)
		default:
			question = f.question(questionFor(question), ends[0].number)
		}
		f.Tree, pending = append(f.Tree, kb.Step{Question: question}), append(pending, ends[1], ends[0])
	}
	for _, label := range labels {
		if l := leads[label]; l != nil && err == nil {
			return atLine(l.number, fmt.Errorf("nothing leads to %s; each number needs an a and a b, and no more", label))
		}
	}
	return err
}
