package treefile

import (
	"cmp"
	"fmt"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
)

const nested = "nested JSON"

var (
	branchKey = regexp.MustCompile(`(?i)^_*(?:if|on)?[_ -]?(yes|no|y|n|true|false|left|right)[_ -]?(?:node|child|branch|answer|path)?$`)
	sides     = map[string]string{"y": "yes", "true": "yes", "n": "no", "false": "no"}

	// These are the keys of a node's text, the likeliest first.
	plainKeys    = []string{"text", "value", "data", "content", "label", "name"}
	questionKeys = slices.Concat([]string{"question", "q"}, plainKeys, []string{"animal"})
	animalKeys   = slices.Concat([]string{"animal", "guess", "answer", "a"}, plainKeys, []string{"question", "q"})
)

// sideOf returns yes, no, left or right for a branch, and "" for any other member.
func sideOf(v *jsonValue) string {
	m := branchKey.FindStringSubmatch(v.key)
	if m == nil || number.MatchString(v.text) { // A number there is a count of answers.
		return ""
	}
	side := strings.ToLower(m[1])
	return cmp.Or(sides[side], side)
}

func isFork(v *jsonValue) bool {
	return slices.ContainsFunc(v.members, func(m *jsonValue) bool { return !m.blank() && sideOf(m) != "" })
}

// textOf returns the member that holds a node's text, or nil.
func textOf(node *jsonValue, keys []string) (found *jsonValue) {
	for _, key := range keys {
		switch m := node.member(key); {
		case m == nil:
		case m.text != "":
			return m
		case m.blank():
			found = cmp.Or(found, m)
		}
	}
	return found
}

// A nestedReader reads the JSON in which a node holds its branches.
type nestedReader struct {
	*reading
	ignored map[string]bool // the keys that were reported
}

func (f *reading) readNested(document *jsonValue) error {
	f.Format = nested
	r := nestedReader{f, map[string]bool{}}
	root, err := r.unwrap(document)
	if err != nil {
		return err
	}
	for pending := []*jsonValue{root}; len(pending) > 0; {
		node := pending[len(pending)-1]
		pending = pending[:len(pending)-1]
		// Some programs wrap each node in the name of its type.
		for len(node.members) == 1 && !isFork(node) && !node.members[0].absent() {
			node = node.members[0]
		}
		if !isFork(node) {
			if err := r.leaf(node); err != nil {
				return atLine(node.line, err)
			}
			continue
		}
		yes, no, err := r.fork(node)
		if err != nil {
			return atLine(node.line, err)
		}
		pending = append(pending, no, yes)
	}
	return nil
}

// unwrap finds the root among whatever a program saved around it.
func (r nestedReader) unwrap(document *jsonValue) (root *jsonValue, err error) {
	holder := map[*jsonValue]*jsonValue{}
	for pending := []*jsonValue{document}; len(pending) > 0; pending = pending[1:] {
		switch v := pending[0]; {
		case !isFork(v):
			for _, m := range v.members {
				holder[m], pending = v, append(pending, m)
			}
		case root != nil:
			return nil, atLine(v.line, fmt.Errorf("there is a second tree, beside the one on line %d; %s", root.line, formats))
		default:
			root = v
		}
	}
	if root == nil {
		return loneNode(document)
	}
	for v := root; holder[v] != nil; v = holder[v] {
		r.ignore(holder[v], v)
	}
	return root, nil
}

// loneNode returns the leaf of a document that plainly holds one animal and nothing else.
func loneNode(document *jsonValue) (*jsonValue, error) {
	node := document
	for len(node.members) == 1 && !node.members[0].isText {
		node = node.members[0]
	}
	name := textOf(node, animalKeys)
	if name != nil && name.key != "name" && !slices.ContainsFunc(node.members, func(m *jsonValue) bool { return m != name && !m.blank() }) {
		if _, ok := loneName(text.Clean(name.text)); ok {
			return node, nil
		}
	}
	return nil, atLine(document.line, errNotATree)
}

func (r nestedReader) leaf(node *jsonValue) error {
	name := node
	if !node.isText {
		if name = textOf(node, animalKeys); name == nil {
			return fmt.Errorf("a node has neither branches nor a text under one of %q", animalKeys)
		}
		r.ignore(node, name)
	}
	r.Tree = append(r.Tree, kb.Step{Animal: r.name(animalIn(strings.TrimSpace(name.text)), name.line)})
	return nil
}

func (r nestedReader) fork(node *jsonValue) (yes, no *jsonValue, err error) {
	for _, m := range node.members {
		side := sideOf(m)
		if side == "" || m.absent() {
			continue
		}
		sideways := Side(side) == Left || Side(side) == Right
		if sideways && r.options.Yes == "" {
			return nil, nil, ErrWhichSide
		}
		branch := &no
		if side == "yes" || Side(side) == r.options.Yes {
			branch = &yes
		}
		if *branch != nil {
			return nil, nil, fmt.Errorf("a node has one branch twice, as %q and as %q", (*branch).key, m.key)
		}
		*branch = m
	}
	question := cmp.Or(textOf(node, questionKeys), &jsonValue{line: node.line})
	if yes == nil || no == nil {
		return nil, nil, fmt.Errorf("%.60q lacks its %v branch", question.text, kb.ReplyOf(yes == nil))
	}
	r.ignore(node, question, yes, no)
	r.Tree = append(r.Tree, kb.Step{Question: r.question(question.text, question.line)})
	return yes, no, nil
}

// ignore reports the members of v that were not used, once for each key.
func (r nestedReader) ignore(v *jsonValue, used ...*jsonValue) {
	for _, m := range v.members {
		if !slices.Contains(used, m) && !m.blank() && !r.ignored[m.key] {
			r.ignored[m.key] = true
			r.add(m.line, "a field is not used", "the field %.60q is not used", m.key)
		}
	}
}
