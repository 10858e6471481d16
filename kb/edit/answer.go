package edit

import (
	"errors"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Filing is where an edit has left an animal.
type Filing struct {
	Moved bool
	// Lacks is set if the tree can only ask for the animal by name. It is the question whose
	// answer would take it further, or the animal from which no known answer tells it.
	Lacks terms.Step
}

// Rule sets an animal's answer to some wordings of a question, whatever players have said or
// will say, and files the animal where its answers then lead.
func (e Editor) Rule(a *knowledge.Animal, wordings []*knowledge.Question, yes bool) (Filing, error) {
	if slices.ContainsFunc(wordings, func(q *knowledge.Question) bool {
		return knowledge.IsBatch(q.Text) || slices.ContainsFunc(q.Forks, e.isByName)
	}) {
		return Filing{}, errors.New("that question is the tree's own, and has no answer to set")
	}
	before := pathOf(a.Leaves[0])
	for _, q := range wordings {
		e.rule(a, q, yes)
	}
	e.Model.Reconsider(a)
	return Filing{!slices.Equal(before, pathOf(a.Leaves[0])), e.lacks(a)}, nil
}

func (e Editor) rule(a *knowledge.Animal, q *knowledge.Question, yes bool) {
	e.Amend(a, q, func(t *knowledge.Tally) { t.Fact = terms.Ruling(yes) })
	// Those that only their names, or this very question, tell from it may have a better place too.
	var neighbours []*knowledge.Animal
	for fork := range a.Leaves[0].Above {
		if aside := fork.Aside(); e.isByName(fork) && (aside == nil || aside.Origin.Question == q) {
			neighbours = append(neighbours, fork.Yes.Animal)
		}
	}
	e.refile(a, func(leaf *knowledge.Node) bool {
		return e.standsByName(leaf) || slices.Contains(pathOf(leaf), terms.Answer{Question: q.Text, Reply: terms.ReplyOf(!yes)})
	})
	for _, neighbour := range neighbours {
		e.refile(neighbour, e.standsByName)
	}
}

// isByName reports whether a fork only asks for the name of the animal under its yes.
func (e Editor) isByName(n *knowledge.Node) bool {
	if n.IsLeaf() || !n.Yes.IsLeaf() {
		return false
	}
	return n.Question.Text == e.Subject.ThinkingOf(n.Yes.Animal.Name) || n.Question.Text == knowledge.Naming(n.Yes.Animal.Name)
}

func (e Editor) standsByName(leaf *knowledge.Node) bool {
	return leaf.Parent != nil && leaf.Parent.Yes == leaf && e.isByName(leaf.Parent)
}

// pastNames returns the first node at or under n that tells of more than a name or a batch.
func (e Editor) pastNames(n *knowledge.Node) *knowledge.Node {
	for !n.IsLeaf() && (n.IsUnasked() || e.isByName(n)) {
		n = n.No
	}
	return n
}

func (e Editor) lacks(a *knowledge.Animal) terms.Step {
	if leaf := a.Leaves[0]; e.standsByName(leaf) {
		return e.pastNames(leaf.Parent).Step()
	}
	return terms.Step{}
}

// pathOf returns the answers that lead to a node, the nearest first.
func pathOf(n *knowledge.Node) (path []terms.Answer) {
	for fork, yes := range n.Above {
		path = append(path, terms.Answer{Question: fork.Question.Text, Reply: terms.ReplyOf(yes)})
	}
	return path
}

// intern returns the question that has or had a wording, which is added if there is none.
func (e Editor) intern(wording string) *knowledge.Question {
	if q := e.QuestionOnce(wording); q != nil {
		return q
	}
	return e.AddWording(wording)
}

// AddWording adds a question whose wording is free.
func (e Editor) AddWording(wording string) *knowledge.Question {
	q := e.AddQuestion(knowledge.NewQuestion(wording, e.NextRow()))
	e.Unsaved.Questions.Add(q)
	e.Model.Grow()
	return q
}

// refile takes out an animal's misplaced leaves, and files it anew if it has no other.
func (e Editor) refile(a *knowledge.Animal, misplaced func(*knowledge.Node) bool) {
	// A walk finds an animal that is set aside only by way of its rival, so those move too.
	var followers []*knowledge.Animal
	for _, leaf := range slices.Clone(a.Leaves) {
		if !misplaced(leaf) || leaf.Parent == nil {
			continue
		}
		fork, named := leaf.Parent, e.isByName(leaf.Parent)
		for above, yes := range leaf.Above {
			if aside := above.Aside(); aside != nil && aside.Origin.Rival == a {
				followers = append(followers, aside)
			} else if e.pastNames(above) == above {
				e.keepAnswer(a, above.Question, yes)
			}
		}
		if yes := fork.No == leaf; e.pastNames(fork) == fork {
			for _, other := range fork.Branch(yes).Animals() {
				e.keepAnswer(other, fork.Question, yes)
			}
		}
		if e.Prune(leaf); named && len(fork.Question.Forks)+fork.Question.Lessons == 0 {
			e.discardQuestion(fork.Question)
		}
	}
	if len(a.Leaves) == 0 {
		e.file(a, e.Root)
	}
	for _, follower := range followers {
		e.refile(follower, e.standsByName)
	}
}

// keepAnswer makes evidence of what only the tree says.
func (e Editor) keepAnswer(a *knowledge.Animal, q *knowledge.Question, yes bool) {
	if _, known := said(a, q); !known {
		e.AddCounts(a, q, knowledge.CountsOf(terms.ReplyOf(yes), 1))
		e.Model.Outdate(a)
	}
}

func said(a *knowledge.Animal, q *knowledge.Question) (yes, known bool) {
	t := a.Tally(q.Index)
	return t.Said() > 0.5, t.Said() != 0.5
}

// every reports whether something is true of all the animals at or under n.
func every(n *knowledge.Node, is func(*knowledge.Animal) bool) bool {
	for ; !n.IsLeaf(); n = n.No {
		if !every(n.Yes, is) {
			return false
		}
	}
	return is(n.Animal)
}

// file gives an animal a leaf as far under n as its answers lead. No animal comes under an
// answer that nobody gave for it, so where none tells it from the rest, its name does.
func (e Editor) file(a *knowledge.Animal, n *knowledge.Node) {
	for n = e.pastNames(n); !n.IsLeaf(); {
		yes, known := said(a, n.Question)
		if !known {
			break
		}
		n = e.pastNames(n.Branch(yes))
	}
	for _, t := range a.Tallies {
		q := e.Questions[t.Question]
		yes, known := said(a, q)
		differs := func(other *knowledge.Animal) bool {
			theirs, known := said(other, q)
			return known && theirs != yes
		}
		if known && !n.IsUnder(q) && !slices.ContainsFunc(q.Forks, e.isByName) && every(n, differs) {
			e.insert(a, n, q, yes)
			return
		}
	}
	e.insert(a, n, e.intern(e.Subject.ThinkingOf(a.Name)), true)
}

func (e Editor) insert(a *knowledge.Animal, at *knowledge.Node, q *knowledge.Question, yes bool) {
	e.Insert(a, at, q, yes)
	e.Model.Outdate(at.Parent.Animals()...)
}
