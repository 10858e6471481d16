package treefile

import (
	"maps"
	"regexp"
	"slices"
	"strconv"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/knowledge"
)

var (
	leader     = regexp.MustCompile(`(?:\.\.+|(?: \.){2,}|…|→|[-=]+>| [-–—]+ )`)
	startOfKey = regexp.MustCompile(`(?mi)^\pZ*\t*1[ab][.)]?[\pZ\t].*(` + leader.String() + `|go to)`)
	leadLabel  = regexp.MustCompile(`(?i)^(\d+[a-z])[.)]? (.*)`)
	goTo       = regexp.MustCompile(`(?i)^(?:go ?to (?:step |couplet )?)?(\d+)a?\.?$`)
	// A lead ends in a quoted name, or in whatever follows its last leader, or in "go to".
	leadForms = []*regexp.Regexp{
		regexp.MustCompile(`^(.*?) \.{3,} ("(?:[^"\\]|\\.)*")$`),
		regexp.MustCompile(`^(.*[^. …])[. …]*` + leader.String() + ` ?([^ ].*)$`),
		regexp.MustCompile(`(?i)^(.*?)[,:. ]+(go to .*)$`),
	}
)

// A keyLine is a lead as a file has it. One without an end goes on in the next line.
type keyLine struct {
	number           int
	label, says, end string
}

func (l *keyLine) add(more string) {
	l.says = strings.TrimSpace(l.says + " " + more)
	for _, form := range leadForms {
		if m := form.FindStringSubmatch(l.says); m != nil && strings.Trim(m[2], ". ") != "" {
			l.says, l.end = m[1], m[2]
			return
		}
	}
}

// keyLines returns the leads of a key by their labels.
func (f *reading) keyLines() (map[string]*keyLine, error) {
	data, err := f.whole(maxWhole)
	if err != nil {
		return nil, err
	}
	leads := map[string]*keyLine{}
	var last *keyLine
	for i, s := range strings.Split(string(data), "\n") {
		s = text.Clean(s)
		switch m := leadLabel.FindStringSubmatch(s); {
		case m != nil && (last != nil || strings.EqualFold(m[1], "1a")):
			last = &keyLine{number: i + 1, label: strings.ToLower(m[1])}
			if twin := leads[last.label]; twin != nil {
				return nil, errorAt(last.number, "%s is on line %d too", last.label, twin.number)
			}
			leads[last.label] = last
			last.add(m[2])
		case s == "":
		case last != nil && last.end == "" && len(last.says) < keptLineBytes:
			last.add(s)
		default:
			f.skipTitle(i+1, s)
		}
	}
	return leads, nil
}

// readKey follows a key from its first couplet, and uses up each lead once.
func (f *reading) readKey() error {
	f.Format, f.Skipped = "a numbered key", nil
	leads, err := f.keyLines()
	if err != nil {
		return err
	}
	pending, batches := []*keyLine{{number: 1, end: "1"}}, 0
	if only := leads["1a"]; only != nil && len(leads) == 1 && strings.HasPrefix(only.says, onlyOne) {
		pending[0], leads = only, nil
	}
	keepName, keepQuestion := f.tidier(names, textKind.keep), f.tidier(questions, textKind.keep)
	for len(pending) > 0 {
		l := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		if l.end == "" {
			return errorAt(l.number, "the lead does not end in dots and then a name or a number")
		}
		m := goTo.FindStringSubmatch(l.end)
		if m == nil {
			if name, err := strconv.Unquote(l.end); err == nil && l.end[0] == '"' {
				l.end = name
			}
			f.Tree = append(f.Tree, kb.Step{Animal: keepName(l.end, l.number)})
			continue
		}
		yes, no := leads[m[1]+"a"], leads[m[1]+"b"]
		for _, label := range []string{m[1] + "a", m[1] + "b"} {
			if leads[label] == nil {
				return errorAt(l.number,
					"the key goes on at %s, but %s is missing, or another lead goes there too", m[1], label)
			}
			delete(leads, label)
		}
		if strings.HasSuffix(yes.says, " No") && strings.HasSuffix(no.says, " Yes") {
			yes, no = no, yes
		}
		question, answered := strings.CutSuffix(yes.says, " Yes")
		switch {
		case strings.HasPrefix(question, oneOf) || strings.HasPrefix(question, noneOf):
			batches++
			question = knowledge.Batch(batches)
		case answered:
			question = keepQuestion(question, yes.number)
		default:
			question = f.question(questionFor(question), yes.number)
		}
		f.Tree, pending = append(f.Tree, kb.Step{Question: question}), append(pending, no, yes)
	}
	if len(leads) > 0 {
		l := slices.MinFunc(slices.Collect(maps.Values(leads)), func(a, b *keyLine) int { return a.number - b.number })
		return errorAt(l.number, "nothing leads to %s; each number needs an a and a b, and no more", l.label)
	}
	return nil
}
