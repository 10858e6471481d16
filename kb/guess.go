package kb

const (
	// maxQuestions ends the questions, except on a walk down a deeper tree.
	maxQuestions = 20
	// The first maxClose guesses that are called close each earn another guess, and
	// closeQuestions more questions.
	maxClose, closeQuestions = 2, 5
)

// Guesses returns how many guesses a game has in all, if it began with so many.
// A guess that was close is given back, twice at most, except in a classic walk.
func (t Trail) Guesses(atFirst int) int {
	if atFirst == 1 {
		return 1
	}
	return atFirst + min(len(t.Close), maxClose)
}

// Next returns the next question or guess, in a game that began with so many
// guesses. With one guess it is a walk down the tree.
//
// The step repeats no question or guess of the trail, and is zero if the server
// gives up. The trail may name things that no longer exist.
func (b *Base) Next(trail Trail, guesses int) Step {
	left := trail.Guesses(guesses) - len(trail.Missed)
	if left <= 0 {
		return Step{}
	}
	b.mu.RLock()
	defer b.mu.RUnlock()
	if guesses == 1 {
		return b.k.classic(trail.Answers)
	}
	given := b.k.replies(trail.Answers)

	o, early := openingOf(given, trail)
	if !early {
		return b.k.infer(given, trail, left)
	}
	if question, known := b.k.memo.move(o); known {
		return Step{Question: question}
	}
	step := b.k.infer(given, trail, left)
	if step.Question != "" {
		b.k.memo.noteMove(o, step.Question)
	}
	return step
}

// infer chooses the next move by the evidence, with so many guesses left.
func (k *knowledge) infer(given replies, trail Trail, left int) Step {
	questionsLeft := maxQuestions + closeQuestions*min(len(trail.Close), maxClose) - len(trail.Answers)
	mayAsk := questionsLeft > 0
	lastResort := !mayAsk && left == 1
	belief := k.believe(given, trail, lastResort)
	defer belief.release()
	if belief.total == 0 {
		return Step{}
	}
	// Only a walk goes past the limit, and one that has done so is finished.
	if questionsLeft < 0 || belief.prefersTree(lastResort) {
		if step, ok := belief.walk(given, len(trail.Missed) == 0, mayAsk); ok {
			return step
		}
	}

	guess := belief.favourite()
	confidence, enough := belief.confidence(guess), sure
	if left == 1 {
		confidence, enough = belief.share(guess), sureAtLast
	} else if len(trail.Missed) > 0 {
		enough = sureAgain
	}
	if mayAsk && confidence < enough {
		if q, gain := belief.bestQuestion(given); gain > leastGain*(1-enough) {
			return Step{Question: q.text}
		}
	}
	return Step{Animal: guess.name}
}

// favourite returns the animal to guess: the likeliest, or the general animal of
// which it is a kind, unless the answers point to the kind.
func (b *belief) favourite() *animal {
	guess := b.best
	for guess.parent != nil && b.weight[guess.parent.index] > 0 && b.fit(b.best) < pointsToKind*b.fit(guess.parent) {
		guess = guess.parent
	}
	return guess
}

// confidence is the chance that a guess is right or, being a general animal, close.
func (b *belief) confidence(guess *animal) float64 {
	if b.share(guess) < leastOwnShare {
		return b.share(guess)
	}
	return b.familyShare(guess)
}

// prefersTree reports whether the tree is a better guide than inference: most of it
// is sparsely known, or the game is all but lost to a crowd of such animals.
func (b *belief) prefersTree(lastResort bool) bool {
	return b.sparseBefore > 0.5 || lastResort && b.sparseAfter > 0.5 && b.share(b.best) < 0.25
}

// walk returns the next step down the tree, unless that is of no use.
func (b *belief) walk(given replies, firstGuess, mayAsk bool) (Step, bool) {
	ruledOut := func(a *animal) bool { return b.weight[a.index] == 0 }
	turn, w := b.k.walk(given, firstGuess, ruledOut)
	if turn == nil {
		return w.end.step(), !ruledOut(w.end.animal)
	}
	deep := turn.fork.depth()+int(turn.fork.height) > maxQuestions
	return turn.step(), mayAsk || deep
}
