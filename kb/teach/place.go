package teach

import (
	"sshgames/internal/text"
	"sshgames/kb/guesser"
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
	"sshgames/kb/walk"
)

const (
	// A teacher is asked no further once the game would pass longestLesson questions.
	longestLesson = 30
	// LongestChain bounds the forks to unconfirmed animals above a new leaf. Past it, a
	// lesson with Anywhere set has its animal set aside.
	LongestChain = 24
	// largestGroup bounds the animals that a new fork may pass over all at once.
	largestGroup = 64
)

// crowded reports whether another fork at n would make the walk there too long.
func crowded(n *knowledge.Node) bool {
	chain := 0
	for fork, yes := range n.Asked {
		chain += terms.OneIf(fork.Branch(!yes).Proven == 0)
	}
	return chain >= LongestChain
}

// Unsettled returns what a lesson with Anywhere set still lacks, if its animal is not
// to be set aside: a question to ask the teacher, or the animal that must be its rival.
// It is zero if nothing is lacking, if the teacher is not sure, or if the way is too long.
func Unsettled(k *knowledge.Knowledge, answers []terms.Answer) terms.Step {
	given := k.Replies(answers)
	n := k.Place(given)
	if _, ok := separate(k, n, given); ok || crowded(n) {
		return terms.Step{}
	}
	if n.IsLeaf() {
		return n.Step()
	}
	if _, asked := given.To(n.Question); asked || len(answers)+len(walk.From(n, given).Open) > longestLesson {
		return terms.Step{}
	}
	return n.Step()
}

// Gap is [guesser.Model.Gap], unless the game is long enough already.
func Gap(k *knowledge.Knowledge, m *guesser.Model, answers []terms.Answer) string {
	if len(answers) >= longestLesson {
		return ""
	}
	return m.Gap(k.Replies(answers))
}

// splitBeside plans the leaf of an animal whose teacher has walked to the rival.
func splitBeside(k *knowledge.Knowledge, p *knowledge.Plan, answers []terms.Answer) (knowledge.Split, error) {
	given := k.Replies(answers)
	l, n, w := p.Lesson, k.Place(given), walk.Down(k, given, walk.DeniedIn(k, answers))
	switch {
	case w.End.Animal != l.Rival:
		return knowledge.Split{}, ErrMoved
	case n.IsUnder(l.Question):
		return knowledge.Split{}, ErrAsked
	case n == w.End && len(w.Open) == 0:
		return knowledge.Split{At: n, Question: l.Question, Yes: l.Yes}, nil
	case walk.NextTurning(k, w, len(given)) != nil:
		return knowledge.Split{}, ErrMoved
	}
	return setAside(k, p, n), nil
}

// splitAnywhere plans the leaf of an animal wherever its teacher's answers lead.
func splitAnywhere(k *knowledge.Knowledge, p *knowledge.Plan, given knowledge.Replies) knowledge.Split {
	l := p.Lesson
	if !l.NewQuestion {
		given = given.With(l.Question, terms.ReplyOf(l.Yes))
	}
	n := k.Place(given)
	if crowded(n) {
		return setAside(k, p, n)
	}
	if n.Animal == l.Rival && !n.IsUnder(l.Question) {
		return knowledge.Split{At: n, Question: l.Question, Yes: l.Yes}
	}
	if s, ok := separate(k, n, given); ok {
		return s
	}
	return setAside(k, p, n)
}

func setAside(k *knowledge.Knowledge, p *knowledge.Plan, at *knowledge.Node) knowledge.Split {
	wording := knowledge.Naming(p.Lesson.Animal.Name)
	q := k.Question(wording)
	if text.Same(wording, p.Lesson.Question.Text) {
		q = p.Lesson.Question
	}
	if q == nil {
		q = knowledge.NewQuestion(wording, p.NextRow())
		p.Naming = q
	}
	return knowledge.Split{At: at, Question: q, Yes: true}
}

// separate returns the split by the answer that goes most surely against what has
// been said of every animal under n, if any answer does.
func separate(k *knowledge.Knowledge, n *knowledge.Node, given knowledge.Replies) (best knowledge.Split, ok bool) {
	// A single answer that nobody has contradicted is enough.
	const leastSupport = 0.65
	if n.Leaves > largestGroup {
		return best, false
	}
	most, group := 0.0, n.Animals()
	for _, r := range given {
		q := k.Questions[r.Question]
		yes, leans := r.Leans()
		if !leans || n.IsUnder(q) {
			continue
		}
		support := 1.0
		for _, a := range group {
			t := a.Tally(q.Index)
			support = min(support, terms.Likelihood(terms.ReplyOf(!yes), t.Said()))
		}
		if score := support * terms.Likelihood(r.Reply, float64(terms.OneIf(yes))); support >= leastSupport && score > most {
			best, most = knowledge.Split{At: n, Question: q, Yes: yes}, score
		}
	}
	return best, most > 0
}
