package kb

import (
	"context"
	"fmt"

	"sshgames/internal/text"
	"sshgames/kb/dbfile"
	"sshgames/kb/guesser"
	"sshgames/kb/oracle"
	"sshgames/kb/teach"
)

// Disputes is [knowledge.Knowledge.Disputes].
func (b *Base) Disputes(name string, answers []Answer) []Evidence {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Disputes(name, answers)
}

// Similar returns the most popular known animal of which an unknown name looks like a misspelling.
func (b *Base) Similar(name string) (string, bool) {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Similar(name, guesser.Weight)
}

// Place follows answers down the tree. It returns the animal at that leaf, or the
// first question on the way that needs a yes or no. Nothing is reserved, so another
// lesson may get there first.
func (b *Base) Place(answers []Answer) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Place(b.k.Replies(answers)).Step()
}

// OnPath reports whether a question lies on the way that Place takes, which
// makes it useless for a lesson there.
func (b *Base) OnPath(question string, answers []Answer) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.Place(b.k.Replies(answers)).IsUnder(b.k.Question(question))
}

// Unsettled is [teach.Unsettled].
func (b *Base) Unsettled(answers []Answer) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return teach.Unsettled(b.k, answers)
}

// Gap is [teach.Gap].
func (b *Base) Gap(answers []Answer) string {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return teach.Gap(b.k, b.model, answers)
}

// Teach learns a lesson, and returns it as it was stored. For a known animal, under
// any of its names, the lesson is evidence only. A new animal gets a leaf, and no leaf
// comes under an answer that nobody gave for it. Unless l.Anywhere is set, the answers
// must be those of a walk to the rival. The animal becomes a kind of the one that its
// name ends with, if the answers agree.
//
// On success the lesson is on disk and every game sees it. On an error, among them
// [ErrMoved] and [ErrAsked], nothing has changed in memory or on disk.
func (b *Base) Teach(ctx context.Context, l Lesson, answers []Answer) (Lesson, error) {
	b.saving.Lock()
	defer b.saving.Unlock()
	b.mu.RLock()
	p, err := teach.Plan(b.k, b.model, l, answers)
	b.mu.RUnlock()
	if err != nil {
		return l, err
	}
	if err := b.save(ctx, func(r *dbfile.Rows) { r.AddLesson(p) }); err != nil {
		return l, fmt.Errorf("saving the lesson: %w", err)
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	b.k.Learn(p)
	b.model.Learn(p)
	b.oracle.Follow(p.Lesson.Animal)
	b.oracle.Follow(p.Lesson.Rival)
	return p.Lesson.Value(), nil
}

// Believes reports whether [Base.Record] would count these answers in full. It is
// true for an unknown animal. A player who is not believed should not be asked for
// a lesson on a known one.
func (b *Base) Believes(name string, answers []Answer, player Owner) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	a := b.k.Find(name)
	return a == nil || b.judge.Believes(a, b.k.Replies(answers), player)
}

// Next returns the next question or guess, in a game that began with so many
// guesses. With one guess it is a walk down the tree.
//
// The step repeats no question or guess of the trail, and is zero if the server
// gives up. The trail may name things that no longer exist.
func (b *Base) Next(trail Trail, guesses int) Step {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.model.Next(trail, guesses)
}

// Confuses reports whether the evidence is too weak to tell two animals apart, so
// that a lesson is worth a player's time. It is false unless both are known and differ.
func (b *Base) Confuses(name, other string) bool {
	b.mu.RLock()
	defer b.mu.RUnlock()
	x, y := b.k.Find(name), b.k.Find(other)
	return x != nil && y != nil && x != y && b.model.Confuses(x, y)
}

// SameQuestion returns a question that exists and means the same as one that was
// typed: that very question if it exists, or else the one known for most animals.
// It never matches across a negation, an opposite, or another number or noun.
func (b *Base) SameQuestion(typed string) (existing string, ok bool) {
	return b.currentOracle().SameQuestion(b.mu.RLocker(), text.Clean(typed))
}

// FindQuestions returns at most limit questions that match a few words, the best
// first. The last word may be unfinished, and a slip or a synonym does no harm.
// Questions that are known for many animals are preferred.
func (b *Base) FindQuestions(words string, limit int) []string {
	return b.currentOracle().FindQuestions(b.mu.RLocker(), words, limit)
}

func (b *Base) currentOracle() *oracle.Oracle {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.oracle
}
