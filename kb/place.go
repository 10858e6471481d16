package kb

import (
	"fmt"
	"strings"

	"sshgames/internal/text"
)

// Every fork above a leaf is a claim about its animal, so a lesson adds a fork only
// where somebody has given that answer for each animal under it. Where nobody has, the
// new animal is set aside: its fork asks for its name, which is true of it alone.
const namePrefix, nameSuffix = `Does it go by the name "`, `"?`

const (
	// longestLesson is how many questions a game may come to, with those that find the new leaf.
	longestLesson = 30
	// LongestChain is how many forks to unconfirmed animals a lesson with Anywhere set may have above it.
	LongestChain = 24
	// largestGroup bounds the animals that a new fork may pass over all at once.
	largestGroup = 64
)

// aside returns the animal that a fork sets aside, or nil for any other node. Games
// do not ask such a fork: they tell the animal from its rival, as its lesson does.
func (n *node) aside() *animal {
	if n.isLeaf() || !n.yes.isLeaf() {
		return nil
	}
	a := n.yes.animal
	rest, named := strings.CutPrefix(n.question.text, namePrefix)
	if !named || rest != a.name+nameSuffix || a.origin == nil || a.origin.rival == nil || a.origin.rival == a {
		return nil
	}
	return a
}

// Animals that are added all at once, and of which the tree's questions were never
// asked, form a batch. Its fork says only that, and has the rest of the tree under no.
const batchPrefix = "Did it join this tree in batch "

func isBatch(wording string) bool { return strings.HasPrefix(wording, batchPrefix) }

// nextBatch returns the wording of a new batch's fork.
func (k *knowledge) nextBatch() string {
	for n := 1; ; n++ {
		if wording := fmt.Sprint(batchPrefix, n, "?"); k.question(wording) == nil {
			return wording
		}
	}
}

// isUnasked reports whether a fork sets aside an animal or a batch. Games pass it by
// its no branch, and it is no evidence.
func (n *node) isUnasked() bool { return n.aside() != nil || isBatch(n.question.text) }

// renameAside rewords the question that asks for a by name, if there is one.
func (k *knowledge) renameAside(a *animal, name string) {
	wording := namePrefix + name + nameSuffix
	q, other := k.question(namePrefix+a.name+nameSuffix), k.question(wording)
	if q == nil || other != nil && other != q {
		return
	}
	k.unword(q)
	q.text, q.key = wording, text.Key(wording)
	k.word(q)
	k.unsaved.questions.add(q)
}

// crowded reports whether another fork at n would make the walk there too long.
func (n *node) crowded() bool {
	chain := 0
	for fork, yes := range n.above {
		chain += count(!fork.isUnasked() && fork.branch(!yes).proven == 0)
	}
	return chain >= LongestChain
}

// Place follows answers down the tree. It returns the animal at that leaf, or the
// first question on the way that needs a yes or no. Nothing is reserved, so another
// lesson may get there first.
func (b *Base) Place(answers []Answer) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.place(b.k.replies(answers)).step()
}

// OnPath reports whether a question lies on the way that Place takes, which
// makes it useless for a lesson there.
func (b *Base) OnPath(question string, answers []Answer) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.place(b.k.replies(answers)).isUnder(b.k.question(question))
}

func (k *knowledge) place(given replies) *node {
	n := k.root
	for !n.isLeaf() {
		r, _ := given.to(n.question)
		switch yes, leans := r.Leans(); {
		case n.isUnasked():
			n = n.no
		case leans:
			n = n.branch(yes)
		default:
			return n
		}
	}
	return n
}

// Unsettled returns what a lesson with Anywhere set still lacks, if its animal is not
// to be set aside: a question to ask the teacher, or the animal that must be its rival.
// It is zero if nothing is lacking, if the teacher is not sure, or if the way is too long.
func (b *Base) Unsettled(answers []Answer) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	given := b.k.replies(answers)
	n := b.k.place(given)
	if _, ok := b.k.separate(n, given); ok || n.crowded() {
		return Step{}
	}
	if n.isLeaf() {
		return n.step()
	}
	if _, asked := given.to(n.question); asked || len(answers)+len(n.wayDown(given).open) > longestLesson {
		return Step{}
	}
	return n.step()
}

// splitBeside plans the leaf of an animal whose teacher has walked to the rival.
func (k *knowledge) splitBeside(p *plan, answers []Answer) (split, error) {
	given := k.replies(answers)
	l, n, w := p.lesson, k.place(given), k.way(given, deniedIn(answers))
	switch {
	case w.end.animal != l.rival:
		return split{}, ErrMoved
	case n.isUnder(l.question):
		return split{}, ErrAsked
	case n == w.end && len(w.open) == 0:
		return split{at: n, question: l.question, yes: l.yes}, nil
	case k.nextTurning(w, len(given)) != nil:
		return split{}, ErrMoved
	}
	return k.setAside(p, n), nil
}

// splitAnywhere plans the leaf of an animal wherever its teacher's answers lead.
func (k *knowledge) splitAnywhere(p *plan, given replies) split {
	l := p.lesson
	if !l.newQuestion {
		given = given.with(l.question, ReplyOf(l.yes))
	}
	n := k.place(given)
	if n.crowded() {
		return k.setAside(p, n)
	}
	if n.animal == l.rival && !n.isUnder(l.question) {
		return split{at: n, question: l.question, yes: l.yes}
	}
	if s, ok := k.separate(n, given); ok {
		return s
	}
	return k.setAside(p, n)
}

func (k *knowledge) setAside(p *plan, at *node) split {
	wording := namePrefix + p.lesson.animal.name + nameSuffix
	q := k.question(wording)
	if text.Same(wording, p.lesson.question.text) {
		q = p.lesson.question
	}
	if q == nil {
		q = newQuestion(wording, p.nextRow())
		p.naming = q
	}
	return split{at: at, question: q, yes: true}
}

// separate returns the split by the answer that goes most surely against what has
// been said of every animal under n, if any answer does.
func (k *knowledge) separate(n *node, given replies) (best split, ok bool) {
	// A single answer that nobody has contradicted is enough.
	const leastSupport = 0.65
	if n.leaves > largestGroup {
		return best, false
	}
	var most float64
	for _, r := range given {
		q := k.questions[r.question]
		yes, leans := r.Leans()
		if !leans || n.isUnder(q) {
			continue
		}
		support := 1.0
		n.each(func(n *node) {
			if n.isLeaf() {
				t := n.animal.tally(q.index)
				support = min(support, likelihood(ReplyOf(!yes), t.said()))
			}
		})
		if score := support * likelihood(r.Reply, float64(count(yes))); support >= leastSupport && score > most {
			best, most = split{at: n, question: q, yes: yes}, score
		}
	}
	return best, most > 0
}

// said is the chance of yes, going only by what has been said of the animal itself.
func (t *tally) said() float64 {
	yes, no := t.weights()
	factYes, factNo := t.fact.Votes()
	yes, no = yes+float64(factYes), no+float64(factNo)
	return (yes + 1) / (yes + no + 2)
}
