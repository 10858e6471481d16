package kb

const (
	// maxQuestions ends the questions, except on a walk down a deeper tree.
	maxQuestions = 20
	// The favourite is guessed once it is this likely. A wrong guess costs only a
	// guess, until the last one, which costs the game.
	sure, sureAtLast = 0.8, 0.99
	// leastGain is the bits that a question must promise, for each unit of doubt
	// that a guess would tolerate, to be worth the player's time.
	leastGain = 0.1
	// gamesToKnow is how many games' worth of answers make an animal well known.
	gamesToKnow = 2
)

// Next returns the next question or guess, in a game that allows so many
// guesses in all. With one guess it is the classic walk down the tree.
//
// Pre: guesses is positive; the trail may name things that no longer exist.
// Post: nothing changes. The step repeats no question or guess of the trail, and
// is zero if the server gives up.
func (b *Base) Next(trail Trail, guesses int) Step {
	if len(trail.Missed) >= guesses {
		return Step{}
	}
	b.mu.RLock()
	defer b.mu.RUnlock()
	given := b.k.replies(trail.Answers)
	end, path := b.k.walk(given)
	if guesses == 1 {
		return end.step()
	}

	belief := b.k.believe(given, trail.Missed)
	defer belief.release()
	if belief.total == 0 {
		return Step{}
	}
	mayAsk := len(trail.Answers) < maxQuestions
	if belief.thin() {
		deep := len(path)+int(end.height) > maxQuestions
		if end.isLeaf() && belief.weight[end.id] > 0 || !end.isLeaf() && (mayAsk || deep) {
			return end.step()
		}
	}

	enough := sure
	if len(trail.Missed) == guesses-1 {
		enough = sureAtLast
	}
	if mayAsk && belief.weight[belief.best] < enough*belief.total {
		if id, gain := belief.bestQuestion(given); gain > leastGain*(1-enough) {
			return Step{Question: b.k.questions[id].text}
		}
	}
	return Step{Animal: b.k.animals[belief.best].Name}
}

// isThin reports whether too little is known of an animal for inference to find
// it as surely as the tree does. It takes some games' worth of answers, and for
// a leaf beyond the reach of twenty questions, answers from off its path too.
func (a *animal) isThin() bool {
	depth := int(a.depth)
	return a.heard < gamesToKnow*depth || depth > maxQuestions && len(a.cells) < depth+maxQuestions
}

// A prior is what a game needs to know of an animal before any answer. Priors lie
// apart from the animals, because every move reads all of them.
type prior struct {
	popularity float32
	thin       bool
}

// reassess follows any change to an animal.
func (k *knowledge) reassess(id int32) {
	a := &k.animals[id]
	k.priors[id] = prior{float32(a.leaves) + float32(a.Games), a.isThin()}
}
