package walk

import (
	"cmp"
	"math"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

const (
	// After longestWalk questions, a walk asks for the sake of unconfirmed animals only
	// until it has tried leastAsides of those that were set aside.
	longestWalk, leastAsides = 25, 5
	// longestDetour is how many questions in a row a walk may ask only to rule out
	// unconfirmed animals, before the first of several guesses.
	longestDetour = 8
)

// A Way is where a walk leads if it passes the questions that have no answer yet.
type Way struct {
	Open    []Turning         // those questions, in order
	runs    []*knowledge.Node // the node past each run of forks on the way that set animals aside
	batches []*knowledge.Node // the forks of the batches that are left to try, the next one last
	tried   int               // how many animals that were set aside have an answer to their lesson's question
	End     *knowledge.Node
}

// A Turning is a question whose answer may lead off the way.
type Turning struct {
	Fork     *knowledge.Node
	question *knowledge.Question
	off      *knowledge.Node // where it would lead
	detour   bool            // from confirmed animals to none
}

// Step returns the question to ask.
func (t Turning) Step() terms.Step {
	if t.question == t.Fork.Question {
		return t.Fork.Step()
	}
	return terms.Step{Question: t.question.Text}
}

// mainBranch is the branch that a walk takes without asking: to the confirmed
// animals, or else to the most, or else to the older one.
func mainBranch(n *knowledge.Node) bool {
	switch {
	case (n.Yes.Proven == 0) != (n.No.Proven == 0):
		return n.Yes.Proven > 0
	case n.Yes.IsLeaf() && n.No.IsLeaf():
		return n.Yes.Animal.Row < n.No.Animal.Row
	}
	return n.Yes.Leaves > n.No.Leaves
}

// From goes from n to a leaf. At a "not sure" it takes the larger branch.
func From(n *knowledge.Node, given knowledge.Replies) (w Way) {
	for !n.IsLeaf() {
		switch r, answered := given.To(n.Question); {
		case n.Aside() != nil:
			w.runs, n = append(w.runs, n.PastAsides()), n.PastAsides()
		case knowledge.IsBatch(n.Question.Text):
			w.batches, n = append(w.batches, n), n.No
		case answered:
			n = after(n, r)
		default:
			yes := mainBranch(n)
			on, off := n.Branch(yes), n.Branch(!yes)
			w.Open, n = append(w.Open, Turning{n, n.Question, off, off.Proven == 0 && on.Proven > 0}), on
		}
	}
	w.End = n
	return w
}

// withAsides goes on from the leaf to the animals that were set aside, as if each
// lesson had split its rival's leaf.
func (w Way) withAsides(given knowledge.Replies) Way {
	for lessons := challenges(w.End.Animal, 0); len(lessons) > 0; {
		l := lessons[0]
		lessons = lessons[1:]
		i := slices.IndexFunc(l.Animal.Leaves, w.passes)
		if i < 0 {
			continue
		}
		leaf := l.Animal.Leaves[i]
		r, answered := given.To(l.Question)
		w.tried += terms.OneIf(answered)
		if yes, leans := r.Leans(); leans && yes == l.Yes {
			w.End, lessons = leaf, challenges(l.Animal, l.Row)
		} else if !answered {
			w.Open = append(w.Open, Turning{leaf.Parent, l.Question, leaf, leaf.Proven == 0 && w.End.Proven > 0})
		}
	}
	return w
}

// passes reports whether a leaf is set aside by a fork on the way.
func (w Way) passes(leaf *knowledge.Node) bool {
	fork := leaf.Parent
	return fork != nil && fork.Yes == leaf && fork.Aside() != nil && slices.Contains(w.runs, fork.PastAsides())
}

// challenges returns the lessons after a row that would have split a's leaf, the oldest first:
// those against a, and the earlier ones against each animal that it was split off from.
func challenges(a *knowledge.Animal, after int64) (lessons []*knowledge.Lesson) {
	for before := int64(math.MaxInt64); a != nil; before, a = a.Origin.Row, a.Origin.Rival {
		for _, l := range a.Challenges {
			if after < l.Row && l.Row < before {
				lessons = append(lessons, l)
			}
		}
		if a.Origin == nil || a.Origin.Row >= before {
			break
		}
	}
	slices.SortFunc(lessons, func(x, y *knowledge.Lesson) int { return cmp.Compare(x.Row, y.Row) })
	return slices.Compact(lessons) // A merge can leave an animal its own rival.
}

// withoutLongDetours passes each long run of detours.
func (w Way) withoutLongDetours() Way {
	var kept []Turning
	for rest := w.Open; len(rest) > 0; {
		run := 0
		for run < len(rest) && rest[run].detour {
			run++
		}
		if run <= longestDetour {
			run = max(run, 1)
			kept = append(kept, rest[:run]...)
		}
		rest = rest[run:]
	}
	w.Open = kept
	return w
}

// NextTurning returns the turning to ask about after so many questions, or nil if it
// is time to guess. It may change w.open.
func NextTurning(k *knowledge.Knowledge, w Way, asked int) *Turning {
	if len(w.Open) > 0 && asked+len(w.Open) <= longestWalk {
		return &w.Open[0]
	}
	if i := slices.IndexFunc(w.Open, func(t Turning) bool { return mustAsk(k, t) }); i >= 0 {
		return &w.Open[i]
	}
	if asked >= longestWalk {
		w.Open = slices.DeleteFunc(w.Open, func(t Turning) bool { return t.Fork.Aside() == nil || w.tried >= leastAsides })
	}
	if len(w.Open) == 0 {
		return nil
	}
	return fairest(w.Open)
}

// mustAsk reports whether a turning is asked however long the way is: it leads to a
// confirmed animal, or is the fork of somebody's only one. Those forks are few, unless
// many people taught at one leaf at the same time; see teach.LongestChain.
func mustAsk(k *knowledge.Knowledge, t Turning) bool {
	return t.off.Proven > 0 || t.Fork.Aside() == nil && len(k.Taught[t.lesson().Teacher.ID]) == 1
}

// lesson returns what brought the unconfirmed animal that t leads to. It is empty
// while a moderator is removing the animal.
func (t Turning) lesson() *knowledge.Lesson {
	return cmp.Or(From(t.off, nil).End.Animal.Origin, &knowledge.Lesson{})
}

// fairest returns the latest turning of whoever has the fewest, by network and then by
// ID. So one teacher's crowd of animals hides nobody else's.
func fairest(open []Turning) *Turning {
	network := func(l *knowledge.Lesson) terms.Identity {
		return terms.Owner{ID: l.Teacher.ID, Guest: true, Address: l.Address}.Identity()
	}
	lessons := make([]*knowledge.Lesson, len(open))
	byNetwork, byID := map[terms.Identity]int{}, map[string]int{}
	for i, t := range open {
		l := t.lesson()
		lessons[i] = l
		byNetwork[network(l)]++
		byID[l.Teacher.ID]++
	}
	best := slices.MinFunc(lessons, func(x, y *knowledge.Lesson) int {
		return cmp.Or(byNetwork[network(x)]-byNetwork[network(y)], byID[x.Teacher.ID]-byID[y.Teacher.ID], cmp.Compare(y.Row, x.Row))
	})
	return &open[slices.Index(lessons, best)]
}

// Down goes down from the root. If the animal at its end is ruled out, it goes on into
// the next batch.
func Down(k *knowledge.Knowledge, given knowledge.Replies, ruledOut func(*knowledge.Animal) bool) Way {
	w := From(k.Root, given).withAsides(given)
	for len(w.batches) > 0 && ruledOut(w.End.Animal) {
		last := len(w.batches) - 1
		next := From(w.batches[last].Yes, given)
		next.runs, next.batches = slices.Concat(w.runs, next.runs), slices.Concat(w.batches[:last], next.batches)
		w = next.withAsides(given)
	}
	return w
}

func replyByName(k *knowledge.Knowledge, answers []terms.Answer, a *knowledge.Animal) (r terms.Reply, asked bool) {
	wording := k.Subject.ThinkingOf(a.Name)
	for _, answer := range slices.Backward(answers) {
		if text.Same(answer.Question, wording) {
			return answer.Reply, true
		}
	}
	return r, false
}

// DeniedIn rules out the animals that were asked for by name, in vain.
func DeniedIn(k *knowledge.Knowledge, answers []terms.Answer) func(*knowledge.Animal) bool {
	return func(a *knowledge.Animal) bool {
		r, asked := replyByName(k, answers, a)
		yes, _ := r.Leans()
		return asked && !yes
	}
}

// Next returns the next question of a walk down the tree, or else the way to the leaf to guess.
func Next(k *knowledge.Knowledge, given knowledge.Replies, hurry bool, ruledOut func(*knowledge.Animal) bool) (*Turning, Way) {
	// Most steps are at a fork between confirmed animals, and need no look ahead.
	if n := k.Place(given); !n.IsLeaf() && n.Yes.Proven > 0 && n.No.Proven > 0 && given.Find(n.Question.Index) < 0 {
		return &Turning{Fork: n, question: n.Question}, Way{}
	}
	w := Down(k, given, ruledOut)
	if hurry {
		w = w.withoutLongDetours()
	}
	return NextTurning(k, w, len(given)), w
}

// Resume returns the next question of a long walk between confirmed animals, going on from
// the fork of its last answer. So such a step costs the same at any depth.
func Resume(k *knowledge.Knowledge, answers []terms.Answer) (_ terms.Step, ok bool) {
	const longestInference = 30 // questions, which may come from anywhere in the tree
	if len(answers) <= 2*longestInference {
		return terms.Step{}, false
	}
	plain := func(n *knowledge.Node) bool {
		return !n.IsLeaf() && len(n.Question.Forks) == 1 && n.Yes.Proven > 0 && n.No.Proven > 0 && !n.IsUnasked()
	}
	last := answers[len(answers)-1]
	q := k.Question(last.Question)
	if q == nil || len(q.Forks) == 0 || !plain(q.Forks[0]) {
		return terms.Step{}, false
	}
	n := after(q.Forks[0], last.Reply)
	isNext := func(a terms.Answer) bool { return k.Question(a.Question) == n.Question }
	return n.Step(), plain(n) && !slices.ContainsFunc(answers[:longestInference], isNext)
}

// Classic returns the next step of a game with one guess. That guess is not risked
// while a batch is left to try: the animal is asked for by name first.
func Classic(k *knowledge.Knowledge, answers []terms.Answer) terms.Step {
	turn, w := Next(k, k.Replies(answers), false, DeniedIn(k, answers))
	if turn != nil {
		return turn.Step()
	}
	if len(w.batches) > 0 {
		if _, asked := replyByName(k, answers, w.End.Animal); !asked {
			return terms.Step{Question: k.Subject.ThinkingOf(w.End.Animal.Name)}
		}
	}
	return w.End.Step()
}

// after returns the branch that a reply leads to, which for "not sure" is the larger.
func after(n *knowledge.Node, r terms.Reply) *knowledge.Node {
	yes, leans := r.Leans()
	return n.Branch(yes || !leans && n.Yes.Leaves > n.No.Leaves)
}
