package treefile

import (
	"bufio"
	"cmp"
	_ "embed"
	"fmt"
	"html/template"
	"io"
	"maps"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/knowledge"
)

// Writers has each format that a tree can be written in, by its name.
var Writers = map[string]func(io.Writer, kb.Snapshot) error{
	"text": WriteText, "json": WriteJSON, "dot": WriteDot, "key": WriteKey, "html": WriteHTML, "csv": WriteCSV,
}

// WriteText writes the tree in preorder, the yes branch first, a node on each line.
func WriteText(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	for _, step := range s.Tree {
		if step.Question != "" {
			fmt.Fprintln(out, "Q:"+protect(step.Question))
		} else {
			fmt.Fprintln(out, "A:"+protect(step.Animal))
		}
	}
	return out.Flush()
}

// In a label, Graphviz gives meaning to backslashes and to HTML entities.
var dotEscapes = strings.NewReplacer(`\`, `\\`, `"`, `\"`, `&`, `&amp;`)

// WriteDot writes the tree for Graphviz.
func WriteDot(w io.Writer, s kb.Snapshot) error {
	out, ends := bufio.NewWriter(w), subtreeEnds(s.Tree)
	fmt.Fprintln(out, "digraph animals {\n  ordering=out;")
	for i, step := range s.Tree {
		if step.Question == "" {
			fmt.Fprintf(out, "  n%d [shape=ellipse, label=\"%s\"];\n", i, dotEscapes.Replace(step.Animal))
		} else {
			fmt.Fprintf(out, "  n%d [shape=box, label=\"%s\"];\n", i, dotEscapes.Replace(step.Question))
			fmt.Fprintf(out, "  n%d -> n%d [label=yes];\n  n%d -> n%d [label=no];\n", i, i+1, i, ends[i+1])
		}
	}
	fmt.Fprintln(out, "}")
	return out.Flush()
}

// subtreeEnds returns, for each node, the index that follows its last leaf.
func subtreeEnds(tree []kb.Step) []int {
	ends := make([]int, len(tree))
	for i, step := range slices.Backward(tree) {
		if ends[i] = i + 1; step.Question != "" {
			ends[i] = ends[ends[i+1]]
		}
	}
	return ends
}

const (
	// Nobody can tell what joined in a batch, so a key lists the smaller side of its fork.
	oneOf, noneOf = "Is it one of these: ", "Is it none of these: "
	onlyOne       = "It can only be"
	keyWidth      = 78
	// foldDepth is how deep a page nests its tree. What lies deeper begins again at the margin.
	foldDepth = 14
)

// A couplet is a question of a key, with its two leads.
type couplet struct {
	Number   int
	Question string
	Leads    [2]*lead // yes, then no
	Apart    bool     // a page shows it at the margin
}

// A lead ends in a name, or goes on to another couplet.
type lead struct {
	Letter, Answer, Name string
	To                   *couplet
	depth                int
}

// couplets numbers the questions of a tree in preorder.
func couplets(tree []kb.Step) (all []*couplet) {
	ends, leadTo := subtreeEnds(tree), make([]lead, len(tree))
	for i, step := range tree {
		if step.Question == "" {
			continue
		}
		yes, no, depth := i+1, ends[i+1], leadTo[i].depth
		leadTo[yes] = lead{"a", "Yes", tree[yes].Animal, nil, depth + 1}
		leadTo[no] = lead{"b", "No", tree[no].Animal, nil, depth + 1}
		c := &couplet{len(all) + 1, step.Question, [2]*lead{&leadTo[yes], &leadTo[no]}, depth%foldDepth == 0}
		if knowledge.IsBatch(c.Question) {
			wording, side := oneOf, tree[yes:no]
			if ends[no]-no < len(side) {
				wording, side = noneOf, tree[no:ends[no]]
			}
			c.Question = wording + strings.Join(leafNames(side), "; ") + "?"
		}
		leadTo[i].To, all = c, append(all, c)
	}
	return all
}

// leafNames returns each name once, in alphabetical order.
func leafNames(tree []kb.Step) (all []string) {
	byKey := map[string]string{}
	for _, step := range slices.Backward(tree) {
		if step.Animal != "" {
			byKey[text.Key(step.Animal)] = step.Animal
		}
	}
	for _, key := range slices.Sorted(maps.Keys(byKey)) {
		all = append(all, byKey[key])
	}
	return all
}

func keyTitle(s kb.Snapshot) string { return "Key to " + s.Subject.Count(len(leafNames(s.Tree))) }

// WriteKey writes the tree as a numbered dichotomous key.
func WriteKey(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	write := func(start string, l *lead) {
		end := l.Name
		if l.To != nil {
			end = fmt.Sprint("go to ", l.To.Number)
		} else if goTo.MatchString(end) || leader.MatchString(" "+end+" ") || strings.Contains(end, `"`) {
			end = strconv.Quote(end)
		}
		fmt.Fprintln(out, start, strings.Repeat(".", max(keyWidth-utf8.RuneCountInString(start+end)-2, 3)), end)
	}
	fmt.Fprintln(out, keyTitle(s))
	if len(s.Tree) == 1 {
		write("\n1a. "+onlyOne, &lead{Name: s.Tree[0].Animal})
	}
	for _, c := range couplets(s.Tree) {
		fmt.Fprintln(out)
		for _, l := range c.Leads {
			write(fmt.Sprintf("%d%s. %s %s", c.Number, l.Letter, c.Question, l.Answer), l)
		}
	}
	return out.Flush()
}

//go:embed page.html
var page string

// WriteHTML writes one page that needs no other file, with the tree to play through and to fold. It prints as a key.
func WriteHTML(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	err := template.Must(template.New("").Parse(page)).Execute(out, struct {
		Title, Only string
		Couplets    []*couplet
	}{keyTitle(s), s.Tree[0].Animal, couplets(s.Tree)})
	return cmp.Or(err, out.Flush())
}
