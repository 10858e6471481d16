package kb

import (
	"context"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/internal/text/meaning"
	"sshgames/kb/edit"
	"sshgames/kb/knowledge"
	"sshgames/kb/lore"
	"sshgames/kb/oracle"
	"sshgames/kb/terms"
)

// Wish notes a question that a riddle could not answer, or an answer that is disputed. It is
// kept for [OwnersKept], and reaches the disk as counts do. A wording that a moderator did
// away with is passed over, and so is one that would make no question for the tree.
func (b *Base) Wish(w Wish) {
	if stored, err := text.StoredQuestion(w.Question); err != nil || stored != w.Question || b.Subject().CheckYesNo(stored) != nil {
		return
	}
	b.mu.Lock()
	defer b.mu.Unlock()
	if !b.unasked(w.Question) {
		b.wishes.Add(w)
		b.saveSoon()
	}
}

func (b *Base) unasked(question string) bool {
	_, reworded := b.k.Retired[terms.WordingDigest(question)]
	_, unasked := b.k.Retired[terms.WordingDigest(meaning.Gist(question))]
	return reworded || unasked
}

// Unask withdraws all wishes for a question, and takes no more.
func (b *Base) Unask(ctx context.Context, question string) error {
	gist := meaning.Gist(question)
	return b.edit(ctx, func(e edit.Editor) error {
		if b.wishes.Drop(func(w Wish) bool { return meaning.Gist(w.Question) == gist }) == 0 {
			return fmt.Errorf("nobody has wished for the question %q", question)
		}
		e.Retire(terms.WordingDigest(gist), knowledge.Successor{})
		return nil
	})
}

// Wanted returns a question to put to a player who has just finished a game about an animal, or
// "". It asks only about their own animal, which they know, and which gives no riddle away.
func (b *Base) Wanted(name string, player terms.Voice) string {
	b.mu.RLock()
	ripe := b.wishes.Ripe()
	asks := len(ripe) > 0 && b.believedGame(name, player) != nil
	b.mu.RUnlock()
	if !asks {
		return ""
	}
	p, _ := b.Portray(name)
	for _, w := range ripe {
		open := w.Animal == p.Name || w.Animal == "" && p.Ask(w.Question).Answer == lore.Unknown
		if open && b.wouldHelp(name, w.Question, player) {
			return w.Question
		}
	}
	return ""
}

// wouldHelp reports whether a player's answer about an animal is still needed.
func (b *Base) wouldHelp(name, question string, player terms.Voice) bool {
	// A dispute that so many answers have not decided leaves the card standing.
	const mostHeard, mostAgainstAFact = 12, 48
	b.mu.RLock()
	defer b.mu.RUnlock()
	a, q := b.k.Find(name), b.oracle.WithGist(question)
	if a == nil || b.unasked(question) {
		return false
	}
	if q == nil {
		return true
	}
	t := a.Tally(q.Index)
	few := t.Yes+t.No < mostHeard || t.Fact != NoFact && t.Yes+t.No < mostAgainstAFact
	return few && !oracle.Prevails(&t) && !b.hasAnswered(player, a, q)
}

// believedGame returns the player's latest game, if that was about an animal and counted in full.
func (b *Base) believedGame(name string, player terms.Voice) *knowledge.Game {
	const mostSince = 5000 // games of others
	for _, g := range slices.Backward(b.k.Recent[max(len(b.k.Recent)-mostSince, 0):]) {
		if g.Owner.ID != player.ID {
			continue
		}
		firm := slices.ContainsFunc(g.Answers, func(a knowledge.Answer) bool { return a.Reply == Yes || a.Reply == No })
		if firm && g.Animal != nil && g.Animal == b.k.Find(name) {
			return g
		}
		break
	}
	return nil
}

func (b *Base) hasAnswered(player terms.Voice, a *knowledge.Animal, q *knowledge.Question) bool {
	return slices.ContainsFunc(a.Recent, func(g *knowledge.Game) bool {
		return g.Answers.Find(q.Index) >= 0 && player.MayBe(g.Owner)
	})
}

// Confide adds the answer to a question from [Base.Wanted] to the player's latest game. There it
// is ordinary evidence, on a question that may be new to the tree, and it is undone with that game.
func (b *Base) Confide(name string, answer Answer, player terms.Voice) {
	// Counts need not wait for the file, unless their question is new or all is being rewritten.
	if !b.confide(name, answer, player, false) {
		b.saving.Lock()
		defer b.saving.Unlock()
		b.confide(name, answer, player, true)
	}
}

// confide does nothing, and reports false, if it needs saving and the caller does not hold that.
func (b *Base) confide(name string, answer Answer, player terms.Voice, holdsSaving bool) (done bool) {
	b.mu.Lock()
	defer b.mu.Unlock()
	q := b.saying(answer.Question)
	if !holdsSaving && (q == nil || b.rewriting) {
		return false
	}
	g := b.believedGame(name, player)
	if _, leans := answer.Reply.Leans(); g == nil || g.Removed || !leans || b.unasked(answer.Question) || q != nil && b.hasAnswered(player, g.Animal, q) {
		return true
	}
	if q == nil {
		q = edit.Editor{Knowledge: b.k, Model: b.model}.AddWording(answer.Question)
	}
	g.Answers = slices.Clip(g.Answers).With(q, answer.Reply)
	b.k.Unsaved.Games.Add(g)
	b.k.AddCounts(g.Animal, q, knowledge.CountsOf(answer.Reply, 1))
	b.model.Played(g.Animal)
	b.oracle.Follow(g.Animal)
	b.saveSoon()
	return true
}
