package guesser

import (
	"math"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
	"sshgames/kb/walk"
)

// The questions end after maxQuestions, except on a walk down a deeper tree. Each guess
// that is given back for being close earns closeQuestions more.
const maxQuestions, closeQuestions = 20, 5

// infer chooses the next move by the evidence, with so many guesses left.
func (m *Model) infer(given knowledge.Replies, trail terms.Trail, left int) terms.Step {
	questionsLeft := maxQuestions + closeQuestions*trail.GivenBack() - len(trail.Answers)
	mayAsk := questionsLeft > 0
	lastResort := !mayAsk && left == 1
	belief := m.believe(given, trail, lastResort)
	defer belief.release()
	if belief.total == 0 {
		return terms.Step{}
	}
	// Only a walk goes past the limit, and one that has done so is finished.
	if questionsLeft < 0 || belief.prefersTree(lastResort) {
		if step, ok := belief.walk(given, trail.Missed, mayAsk); ok {
			return step
		}
	}

	guess := belief.favourite()
	confidence, enough := belief.familyShare(guess), sure
	if left == 1 {
		confidence, enough = belief.share(guess), sureAtLast
	} else if len(trail.Missed) > 0 {
		enough = sureAgain
	}
	if mayAsk && confidence < enough {
		if q, gain := belief.bestQuestion(given); gain > leastGain*(1-enough) {
			return terms.Step{Question: q.Text}
		}
	}
	return terms.Step{Animal: guess.Name}
}

// favourite returns the animal to guess: the likeliest, or the general animal of
// which it is a kind, unless the answers point to the kind.
func (b *belief) favourite() *knowledge.Animal {
	guess := b.best.Animal
	for guess.Parent != nil && b.weight[guess.Parent.Index] > 0 && b.fit(b.best.Animal) < pointsToKind*b.fit(guess.Parent) {
		guess = guess.Parent
	}
	return guess
}

// prefersTree reports whether the tree is a better guide than inference: most of it
// is sparsely known, or the game is all but lost to a crowd of such animals.
func (b *belief) prefersTree(lastResort bool) bool {
	return b.sparseBefore > 0.5 || lastResort && b.sparseAfter > 0.5 && b.share(b.best.Animal) < 0.25
}

// walk returns the next step down the tree, unless that is of no use.
func (b *belief) walk(given knowledge.Replies, missed []string, mayAsk bool) (terms.Step, bool) {
	ruledOut := func(a *knowledge.Animal) bool {
		isIt := func(name string) bool { return b.m.k.Exactly(name) == a }
		return b.weight[a.Index] == 0 && (b.m.priors[a.Index].reach < b.m.bar() || slices.ContainsFunc(missed, isIt))
	}
	turn, w := walk.Next(b.m.k, given, len(missed) == 0, ruledOut)
	if turn == nil {
		return w.End.Step(), !ruledOut(w.End.Animal)
	}
	deep := turn.Fork.Depth()+int(turn.Fork.Height) > maxQuestions
	return turn.Step(), mayAsk || deep
}

// Next returns the next question or guess of a game that began with so many guesses,
// or the zero Step if it is lost.
func (m *Model) Next(trail terms.Trail, guesses int) terms.Step {
	left := trail.Guesses(guesses) - len(trail.Missed)
	if left <= 0 {
		return terms.Step{}
	}
	if step, ok := walk.Resume(m.k, trail.Answers); ok {
		return step
	}
	if guesses == 1 {
		return walk.Classic(m.k, trail.Answers)
	}
	m.wantCards()
	given := m.k.Replies(trail.Answers)

	o, early := openingOf(given, trail)
	if !early {
		return m.infer(given, trail, left)
	}
	if question, known := m.memo.move(o); known {
		return terms.Step{Question: question}
	}
	step := m.infer(given, trail, left)
	if step.Question != "" {
		m.memo.noteMove(o, step.Question)
	}
	return step
}

// Gap returns the question that would say most about a new animal with these answers,
// which is one that divides the animals like it. It is empty if none says enough, and on
// a young tree, where stray answers would only end the walks too soon.
func (m *Model) Gap(given knowledge.Replies) string {
	if m.bar() != wellKnown {
		return ""
	}
	b := m.weighAnswers(given)
	defer b.release()
	for _, i := range b.left {
		b.weight[i] = math.Pow(b.weight[i], gapTemper)
	}
	if b.sum(); b.total > 0 {
		if q, gain := b.bestQuestion(given); gain > leastGap {
			return q.Text
		}
	}
	return ""
}
