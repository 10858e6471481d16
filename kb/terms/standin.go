package terms

import (
	"slices"
	"strings"

	"sshgames/internal/text"
)

const (
	// Nameless stands in for a name that has no words.
	Nameless = "nameless animal"
	// maxNamed is how many animals a stand-in names.
	maxNamed = 4
	// maxSearched is how many nodes of a branch are searched for names.
	maxSearched = 500
)

// StandIn replaces each wordless question with one that names animals under it.
// Answers that were given to a wordless question mean nothing, and are dropped.
// The tree must be whole.
func (s *Snapshot) StandIn() {
	var ends []int
	for i, step := range s.Tree {
		if step.Question == "" || !text.Wordless(step.Question) {
			continue
		}
		if ends == nil {
			ends = subtreeEnds(s.Tree)
		}
		no := ends[i+1]
		s.Tree[i].Question = askAbout(s.Subject, s.Tree[i+1:no], s.Tree[no:ends[no]])
	}
	for i, l := range s.Lessons {
		if text.Wordless(l.Question) {
			s.Lessons[i].Question, s.Lessons[i].Yes = s.Subject.ThinkingOf(l.Animal), true
		}
	}
	s.Evidence = slices.DeleteFunc(s.Evidence, func(e Evidence) bool { return text.Wordless(e.Question) })
	s.Questions = slices.DeleteFunc(s.Questions, func(q Question) bool { return text.Wordless(q.Text) })
	for i, r := range s.Retired {
		if text.Wordless(r.Question) {
			s.Retired[i].Question = ""
		}
	}
	for i, g := range s.Recent {
		s.Recent[i].Answers = slices.DeleteFunc(g.Answers, func(a Answer) bool { return text.Wordless(a.Question) })
	}
}

// subtreeEnds returns, for each node, the index that follows its last leaf.
func subtreeEnds(tree []Step) []int {
	ends := make([]int, len(tree))
	for i, step := range slices.Backward(tree) {
		ends[i] = i + 1
		if step.Question != "" {
			ends[i] = ends[ends[i+1]]
		}
	}
	return ends
}

// askAbout names all the animals of one branch if it can, so that the answer is certain.
func askAbout(about text.Subject, yes, no []Step) string {
	some, all := namesIn(yes)
	if all {
		return about.ThinkingOf(some...)
	}
	if others, all := namesIn(no); all {
		return "Is it something other than " + about.AnyOf(others...) + "?"
	}
	if len(some) == 0 {
		some = []string{Nameless}
	}
	return "Is it something like " + about.AnyOf(some...) + "?"
}

// namesIn returns as many names from a branch as a question has room for, and
// whether it has no others.
func namesIn(branch []Step) (found []string, all bool) {
	for _, step := range branch[:min(len(branch), maxSearched)] {
		name := step.Animal
		if name == Nameless || text.Wordless(name) || slices.ContainsFunc(found, func(f string) bool { return text.Same(f, name) }) {
			continue
		}
		if len(found) == maxNamed || !text.Safe(strings.Join(found, "")+name, 2*text.MaxAnimal-3*len(found)) {
			return found, false
		}
		found = append(found, name)
	}
	return found, len(found) > 0 && len(branch) <= maxSearched
}
