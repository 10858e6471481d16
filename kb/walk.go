package kb

import (
	"cmp"
	"math"
	"slices"

	"sshgames/internal/text"
)

const (
	// After longestWalk questions, a walk asks for the sake of unconfirmed animals only
	// until it has tried leastAsides of those that were set aside.
	longestWalk, leastAsides = 25, 5
	// longestDetour is how many questions in a row a walk may ask only to rule out
	// unconfirmed animals, before the first of several guesses.
	longestDetour = 8
)

// A way is where a walk leads if it passes the questions that have no answer yet.
type way struct {
	open    []turning // those questions, in order
	asides  []*node   // the forks on the way that set an animal aside
	batches []*node   // the forks of the batches that are left to try, the next one last
	tried   int       // how many of those have an answer to their lesson's question
	end     *node
}

// A turning is a question whose answer may lead off the way.
type turning struct {
	fork     *node
	question *question
	off      *node // where it would lead
	detour   bool  // from confirmed animals to none
}

func (t turning) step() Step {
	if t.question == t.fork.question {
		return t.fork.step()
	}
	return Step{Question: t.question.text}
}

// mainBranch is the branch that a walk takes without asking: to the confirmed
// animals, or else to the most, or else to the older one.
func (n *node) mainBranch() bool {
	switch {
	case (n.yes.proven == 0) != (n.no.proven == 0):
		return n.yes.proven > 0
	case n.yes.isLeaf() && n.no.isLeaf():
		return n.yes.animal.row < n.no.animal.row
	}
	return n.yes.leaves > n.no.leaves
}

// wayDown goes from n to a leaf. At a "not sure" it takes the larger branch.
func (n *node) wayDown(given replies) (w way) {
	for !n.isLeaf() {
		switch r, answered := given.to(n.question); {
		case n.aside() != nil:
			w.asides, n = append(w.asides, n), n.no
		case isBatch(n.question.text):
			w.batches, n = append(w.batches, n), n.no
		case answered:
			n = n.after(r)
		default:
			yes := n.mainBranch()
			on, off := n.branch(yes), n.branch(!yes)
			w.open, n = append(w.open, turning{n, n.question, off, off.proven == 0 && on.proven > 0}), on
		}
	}
	w.end = n
	return w
}

// withAsides goes on from the leaf to the animals that were set aside, as if each
// lesson had split its rival's leaf.
func (w way) withAsides(given replies) way {
	slices.SortFunc(w.asides, func(x, y *node) int { return cmp.Compare(x.yes.animal.origin.row, y.yes.animal.origin.row) })
	for _, fork := range w.asides {
		l := fork.yes.animal.origin
		if !w.end.animal.stemsFromRivalOf(l) {
			continue
		}
		r, answered := given.to(l.question)
		w.tried += count(answered)
		if yes, leans := r.Leans(); leans && yes == l.yes {
			w.end = fork.yes
		} else if !answered {
			w.open = append(w.open, turning{fork, l.question, fork.yes, fork.yes.proven == 0 && w.end.proven > 0})
		}
	}
	return w
}

// stemsFromRivalOf reports whether a is l's rival, or has been split off from it since l.
func (a *animal) stemsFromRivalOf(l *lesson) bool {
	for before := int64(math.MaxInt64); a != nil && a != l.rival; a = a.origin.rival {
		if a.origin == nil || a.origin.row <= l.row || a.origin.row >= before {
			return false
		}
		before = a.origin.row
	}
	return a != nil
}

// withoutLongDetours passes each long run of detours.
func (w way) withoutLongDetours() way {
	var kept []turning
	for rest := w.open; len(rest) > 0; {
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
	w.open = kept
	return w
}

// nextTurning returns the turning to ask about after so many questions, or nil if it
// is time to guess. It may change w.open.
func (k *knowledge) nextTurning(w way, asked int) *turning {
	if len(w.open) > 0 && asked+len(w.open) <= longestWalk {
		return &w.open[0]
	}
	if i := slices.IndexFunc(w.open, k.mustAsk); i >= 0 {
		return &w.open[i]
	}
	if asked >= longestWalk {
		w.open = slices.DeleteFunc(w.open, func(t turning) bool { return t.fork.aside() == nil || w.tried >= leastAsides })
	}
	if len(w.open) == 0 {
		return nil
	}
	return fairest(w.open)
}

// mustAsk reports whether a turning is asked however long the way is: it leads to a
// confirmed animal, or is the fork of somebody's only one. Those forks are few, unless
// many people taught at one leaf at the same time; see [node.crowded].
func (k *knowledge) mustAsk(t turning) bool {
	return t.off.proven > 0 || t.fork.aside() == nil && len(k.taught[t.lesson().teacher.ID]) == 1
}

// lesson returns what brought the unconfirmed animal that t leads to. It is empty
// while a moderator is removing the animal.
func (t turning) lesson() *lesson { return cmp.Or(t.off.wayDown(nil).end.animal.origin, &lesson{}) }

// fairest returns the latest turning of whoever has the fewest, by network and then by
// ID. So one teacher's crowd of animals hides nobody else's.
func fairest(open []turning) *turning {
	network := func(l *lesson) identity { return Owner{ID: l.teacher.ID, Guest: true, Address: l.address}.identity() }
	lessons := make([]*lesson, len(open))
	byNetwork, byID := map[identity]int{}, map[string]int{}
	for i, t := range open {
		l := t.lesson()
		lessons[i] = l
		byNetwork[network(l)]++
		byID[l.teacher.ID]++
	}
	best := slices.MinFunc(lessons, func(x, y *lesson) int {
		return cmp.Or(byNetwork[network(x)]-byNetwork[network(y)], byID[x.teacher.ID]-byID[y.teacher.ID], cmp.Compare(y.row, x.row))
	})
	return &open[slices.Index(lessons, best)]
}

// way goes down from the root. If the animal at its end is ruled out, it goes on into
// the next batch.
func (k *knowledge) way(given replies, ruledOut func(*animal) bool) way {
	w := k.root.wayDown(given).withAsides(given)
	for len(w.batches) > 0 && ruledOut(w.end.animal) {
		last := len(w.batches) - 1
		next := w.batches[last].yes.wayDown(given)
		next.asides, next.batches = slices.Concat(w.asides, next.asides), slices.Concat(w.batches[:last], next.batches)
		w = next.withAsides(given)
	}
	return w
}

func replyByName(answers []Answer, a *animal) (r Reply, asked bool) {
	wording := text.ThinkingOf(a.name)
	for _, answer := range slices.Backward(answers) {
		if text.Same(answer.Question, wording) {
			return answer.Reply, true
		}
	}
	return r, false
}

// deniedIn rules out the animals that were asked for by name, in vain.
func deniedIn(answers []Answer) func(*animal) bool {
	return func(a *animal) bool {
		r, asked := replyByName(answers, a)
		yes, _ := r.Leans()
		return asked && !yes
	}
}

// walk returns the next question of a walk down the tree, or else the way to the leaf to guess.
func (k *knowledge) walk(given replies, hurry bool, ruledOut func(*animal) bool) (*turning, way) {
	// Most steps are at a fork between confirmed animals, and need no look ahead.
	if n := k.place(given); !n.isLeaf() && n.yes.proven > 0 && n.no.proven > 0 && given.find(n.question.index) < 0 {
		return &turning{fork: n, question: n.question}, way{}
	}
	w := k.way(given, ruledOut)
	if hurry {
		w = w.withoutLongDetours()
	}
	return k.nextTurning(w, len(given)), w
}

// classic returns the next step of a game with one guess. That guess is not risked
// while a batch is left to try: the animal is asked for by name first.
func (k *knowledge) classic(answers []Answer) Step {
	turn, w := k.walk(k.replies(answers), false, deniedIn(answers))
	if turn != nil {
		return turn.step()
	}
	if len(w.batches) > 0 {
		if _, asked := replyByName(answers, w.end.animal); !asked {
			return Step{Question: text.ThinkingOf(w.end.animal.name)}
		}
	}
	return w.end.step()
}
