package treefile

import (
	"bufio"
	_ "embed" // for the page
	"fmt"
	"html/template"
	"io"
	"slices"
	"strconv"
	"strings"
	"unicode/utf8"

	"sshgames/kb"
	"sshgames/kb/knowledge"
)

const (
	// Nobody can tell what joined in a batch, so a handout lists the smaller side of its fork.
	oneOf, noneOf = "Is it one of these: ", "Is it none of these: "
	onlyOne       = "It can only be"
	keyWidth      = 78
	// foldDepth is how deep a page nests its tree. What lies deeper begins again at the margin.
	foldDepth = 14
)

// A couplet is a question of a key, with its two leads.
type couplet struct {
	Number, Depth int
	Question      string
	Leads         []lead // yes, then no
}

// A lead ends in a name, or goes on to another couplet.
type lead struct {
	Letter, Answer, Name string
	To                   *couplet
	at                   int // its place in the tree
}

// Apart reports whether a page shows the couplet at the margin.
func (c *couplet) Apart() bool { return c.Depth%foldDepth == 0 }

// couplets numbers the questions of a tree in preorder.
func couplets(tree []kb.Step) (all []*couplet) {
	var path []*couplet
	for i, step := range tree {
		l := lead{Letter: "a", Answer: "Yes", Name: step.Animal, at: i}
		if step.Question != "" {
			l.To = &couplet{Number: len(all) + 1, Depth: len(path), Question: step.Question}
			all = append(all, l.To)
		}
		if len(path) > 0 {
			above := path[len(path)-1]
			if len(above.Leads) == 1 {
				l.Letter, l.Answer = "b", "No"
			}
			above.Leads = append(above.Leads, l)
		}
		if l.To != nil {
			path = append(path, l.To)
		}
		for ; len(path) > 0 && len(path[len(path)-1].Leads) == 2; path = path[:len(path)-1] {
			if c := path[len(path)-1]; knowledge.IsBatch(c.Question) {
				wording, side := oneOf, tree[c.Leads[0].at:c.Leads[1].at]
				if no := tree[c.Leads[1].at : i+1]; len(no) < len(side) {
					wording, side = noneOf, no
				}
				c.Question = wording + strings.Join(leafNames(side), "; ") + "?"
			}
		}
	}
	return all
}

// leafNames returns each name once, in alphabetical order.
func leafNames(tree []kb.Step) (all []string) {
	var seen index
	for _, step := range tree {
		if step.Animal != "" {
			seen.of(step.Animal, &all)
		}
	}
	slices.SortFunc(all, func(a, b string) int { return strings.Compare(strings.ToLower(a), strings.ToLower(b)) })
	return all
}

func keyTitle(s kb.Snapshot) string { return "Key to " + s.Subject.Count(len(leafNames(s.Tree))) }

// WriteKey writes the tree as a numbered dichotomous key.
func WriteKey(w io.Writer, s kb.Snapshot) error {
	out := bufio.NewWriter(w)
	write := func(start string, l lead) {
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
		write("\n1a. "+onlyOne, lead{Name: s.Tree[0].Animal})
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
	if err != nil {
		return err
	}
	return out.Flush()
}
