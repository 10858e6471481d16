package treefile

import (
	"cmp"
	"encoding/json"
	"errors"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

// A Side is one of the branches of a node in nested JSON.
type Side string

// The sides.
const (
	Left  Side = "left"
	Right Side = "right"
)

var errWhichSide = errors.New(`the branches are "left" and "right", and programs differ on which means yes; ` +
	"add --yes-branch left or --yes-branch right")

var (
	branchKey = regexp.MustCompile(
		`(?i)^_*(?:if|on)?[_ -]?(yes|no|y|n|true|false|left|right)[_ -]?(?:node|child|branch|answer|path)?$`)
	// These are the keys of a node's text, the likeliest first.
	questionKeys = strings.Fields("question q text value data content label name animal")
	animalKeys   = strings.Fields("animal guess answer a text value data content label name question q")
)

// A jsonValue is a part of a document of unknown shape, with its place in the file.
type jsonValue struct {
	key     string // in the object that holds it
	line    int
	isText  bool // it is a string or a number
	text    string
	members []*jsonValue // of an object or a list
}

// value reads the next value, and all that is in it.
func (d *jsonDecoder) value() *jsonValue {
	token := d.token()
	v := &jsonValue{line: d.here()}
	switch token.(type) {
	case string, json.Number:
		v.isText, v.text = true, fmt.Sprint(token)
	case json.Delim:
		for d.More() {
			var key string
			if token == json.Delim('{') {
				key = fmt.Sprint(d.token())
			}
			member := d.value()
			member.key, v.members = key, append(v.members, member)
		}
		d.token()
	}
	return v
}

// absent reports whether v is what programs write for nothing. An empty text is only blank.
func (v *jsonValue) absent() bool { return !v.isText && v.blank() }
func (v *jsonValue) blank() bool  { return v.text == "" && len(v.members) == 0 }

// side returns the key of a branch at its plainest, and "" for any other member.
func (v *jsonValue) side() Side {
	m := branchKey.FindStringSubmatch(v.key)
	if m == nil || v.absent() || number.MatchString(v.text) { // A number there is a count of answers.
		return ""
	}
	return Side(strings.ToLower(m[1]))
}

func (v *jsonValue) isFork() bool {
	return slices.ContainsFunc(v.members, func(m *jsonValue) bool { return !m.blank() && m.side() != "" })
}

// textUnder returns the member that holds a node's text, or nil.
func (v *jsonValue) textUnder(keys []string) (blank *jsonValue) {
	for _, key := range keys {
		for _, m := range v.members {
			switch {
			case !strings.EqualFold(strings.Trim(m.key, "_"), key):
			case m.text != "":
				return m
			case m.blank():
				blank = cmp.Or(blank, m)
			}
		}
	}
	return blank
}

// A nestedReader reads the JSON in which a node holds its branches.
type nestedReader struct {
	*reading
	ignored map[string]bool // the keys that were reported
}

func (f *reading) readNested(document *jsonValue) error {
	f.Format = "nested JSON"
	r := nestedReader{f, map[string]bool{}}
	switch roots := r.roots(document); len(roots) {
	case 0:
		return r.loneNode(document)
	case 1:
		return r.node(roots[0])
	default:
		return errorAt(roots[1].line, "there is a second tree, beside the one on line %d; %s", roots[0].line, formats)
	}
}

// roots finds the trees among whatever a program saved around them. It stops at the second.
func (r nestedReader) roots(v *jsonValue) (found []*jsonValue) {
	if v.isFork() {
		return []*jsonValue{v}
	}
	for _, m := range v.members {
		if below := r.roots(m); below != nil && len(found) < 2 {
			found = append(found, below...)
			r.ignore(v, m)
		}
	}
	return found
}

// loneNode reads a document that plainly holds one animal and nothing else.
func (r nestedReader) loneNode(document *jsonValue) error {
	node := document
	for len(node.members) == 1 && !node.members[0].isText {
		node = node.members[0]
	}
	name := node.textUnder(animalKeys)
	other := func(m *jsonValue) bool { return m != name && !m.blank() }
	if name != nil && name.key != "name" && !slices.ContainsFunc(node.members, other) {
		if _, ok := loneName(text.Clean(name.text)); ok {
			return r.node(node)
		}
	}
	return atLine(document.line, errNotATree)
}

func (r nestedReader) node(v *jsonValue) error {
	name := v
	switch {
	case v.isFork():
		return r.fork(v)
	case len(v.members) == 1 && !v.members[0].absent(): // Some programs wrap each node in the name of its type.
		return r.node(v.members[0])
	case !v.isText:
		if name = v.textUnder(animalKeys); name == nil {
			return errorAt(v.line, "a node has neither branches nor a text under one of %q", animalKeys)
		}
		r.ignore(v, name)
	}
	r.Tree = append(r.Tree, kb.Step{Animal: r.name(animalIn(strings.TrimSpace(name.text)), name.line)})
	return nil
}

func (r nestedReader) fork(v *jsonValue) error {
	var yes, no *jsonValue
	for _, m := range v.members {
		branch := &no
		switch m.side() {
		case "":
			continue
		case "yes", "y", "true", r.options.Yes:
			branch = &yes
		case Left, Right:
			if r.options.Yes == "" {
				return atLine(v.line, errWhichSide)
			}
		}
		if *branch != nil {
			return errorAt(v.line, "a node has one branch twice, as %q and as %q", (*branch).key, m.key)
		}
		*branch = m
	}
	question := cmp.Or(v.textUnder(questionKeys), &jsonValue{line: v.line})
	if yes == nil || no == nil {
		return errorAt(v.line, "%.60q lacks its %v branch", question.text, kb.ReplyOf(yes == nil))
	}
	r.ignore(v, question, yes, no)
	r.Tree = append(r.Tree, kb.Step{Question: r.question(question.text, question.line)})
	return cmp.Or(r.node(yes), r.node(no))
}

// ignore reports the members of v that were not used, once for each key.
func (r nestedReader) ignore(v *jsonValue, used ...*jsonValue) {
	for _, m := range v.members {
		if !slices.Contains(used, m) && !m.blank() && !r.ignored[m.key] {
			r.ignored[m.key] = true
			r.warn(m.line, "a field is not used", "the field %.60q is not used", m.key)
		}
	}
}
