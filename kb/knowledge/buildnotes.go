package knowledge

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// QuestionNotes takes what is known of a question, which may be new.
func (b Builder) QuestionNotes(notes terms.Question) (*Question, error) {
	for _, rate := range []float64{notes.FalseYes, notes.FalseNo, notes.Doubt} {
		if !(rate >= 0 && rate <= 1) {
			return nil, errors.New("a share is not between 0 and 1")
		}
	}
	q, err := b.internQuestion(notes.Text)
	if err := cmp.Or(err, CheckCounts(notes.NotSure)); err != nil {
		return nil, err
	}
	q.Estimate, q.NotSure = Estimate{notes.FalseYes, notes.FalseNo, notes.Doubt}, Plus(q.NotSure, notes.NotSure)
	return q, nil
}

// AnimalNotes takes what is known of an animal in the tree.
func (b Builder) AnimalNotes(notes terms.Animal) error {
	a, err := b.inTree(notes.Name)
	if err := cmp.Or(err, CheckCounts(notes.Guessed, notes.Games-notes.Guessed, notes.Confirmed)); err != nil {
		return err
	}
	if notes.Popularity < 0 || notes.Popularity > terms.MaxPopularity {
		return fmt.Errorf("the popularity is not between 0 and %d", terms.MaxPopularity)
	}
	AddGames(&a.Games, &a.Guessed, notes.Games, notes.Guessed)
	a.Confirmed, a.Popularity = Plus(a.Confirmed, notes.Confirmed), notes.Popularity
	if notes.KindOf == "" {
		return nil
	}
	parent, err := b.inTree(notes.KindOf)
	if err == nil && parent.IsKindOf(a) {
		err = errors.New("it is a kind of itself")
	}
	if err == nil {
		a.SetParent(parent)
	}
	return err
}

// reserveTallies spares a large table the slack of growing each animal's one by one.
func (b Builder) reserveTallies(evidence []terms.Evidence) {
	counts := map[string]int{}
	for _, e := range evidence {
		counts[e.Animal]++
	}
	for name, n := range counts {
		if a, err := b.inTree(name); err == nil {
			a.Tallies = slices.Grow(a.Tallies, n)
		}
	}
}

func (b Builder) evidence(e terms.Evidence) error {
	a, err := b.inTree(e.Animal)
	if err := cmp.Or(err, CheckCounts(e.Yes, e.No, e.Probably, e.ProbablyNot)); err != nil {
		return err
	}
	if !e.Fact.Valid() {
		return errors.New("the grade of its fact is unknown")
	}
	if e.Yes+e.No == 0 && e.Fact == terms.NoFact {
		return checkText(e.Question, text.MaxQuestion+1)
	}
	q, err := b.internQuestion(e.Question)
	if err != nil {
		return err
	}
	yes, no := e.Fact.Votes()
	b.Amend(a, q, func(t *Tally) {
		t.Fact = cmp.Or(e.Fact, t.Fact)
		t.Add(Counts{int32(max(e.Yes-yes, 0)), int32(max(e.No-no, 0)), int32(e.Probably), int32(e.ProbablyNot)})
	})
	return nil
}

// Lesson takes the next lesson.
func (b Builder) Lesson(row int64, l terms.Lesson) error {
	a, err := b.inTree(l.Animal)
	if err != nil {
		return err
	}
	q, err := b.internQuestion(l.Question)
	if err != nil {
		return err
	}
	l.Rival = text.Clean(l.Rival)
	b.AddLesson(NewLesson(l, a, b.Exactly(l.Rival), q, row))
	return nil
}

// AddName takes another name for an animal in the tree.
func (b Builder) AddName(other terms.OtherName) error {
	a, err := b.inTree(other.Animal)
	if err := cmp.Or(err, checkText(other.Name, text.MaxAnimal)); err != nil {
		return err
	}
	b.AddOtherName(other.Name, a)
	return nil
}

// recentGame notes who played a game. Its counts are among the others already.
func (b Builder) recentGame(g terms.RecentGame) (err error) {
	kept := &Game{At: g.At.Unix(), Owner: g.Owner, Won: g.Won, Confirms: g.Confirms}
	kept.Owner.ID = text.Clean(g.Owner.ID)
	if g.Animal != "" {
		kept.Animal, err = b.inTree(g.Animal)
		kept.Answers = slices.Clip(b.Replies(g.Answers))
	}
	b.Keep(kept)
	return err
}

// RetiredText takes a retired name or wording.
func (b Builder) RetiredText(r terms.Retired) error {
	var now Successor
	err := r.Check()
	switch {
	case err != nil:
	case r.Animal != "":
		now.Animal, err = b.inTree(r.Animal)
	case r.Question != "":
		now.Question, err = b.internQuestion(r.Question)
	}
	b.Retire(r.Digest, now)
	return err
}
