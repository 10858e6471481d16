package treefile

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

func (r *jsonReader) animal(a kb.Animal) (kb.Animal, error) {
	a.Name = r.mention(a.Name)
	err := cmp.Or(checkCounts(kb.MaxCount, a.Guessed, a.Games-a.Guessed), checkCount("confirmed", a.Confirmed, kb.MaxCount),
		checkCount("popularity", a.Popularity, kb.MaxPopularity))
	if err != nil || a.KindOf == "" {
		return a, err
	}
	a.KindOf = r.mention(a.KindOf)
	kind, general := text.Key(a.Name), text.Key(a.KindOf)
	for above := general; above != ""; above = r.kindOf[above] {
		if above == kind {
			return a, fmt.Errorf("%q would be a kind of itself", a.Name)
		}
	}
	r.kindOf[kind] = general
	return a, nil
}

func (r *jsonReader) evidence(e kb.Evidence) (kb.Evidence, error) {
	e.Animal, e.Question = r.mention(e.Animal), r.question(e.Question)
	err := cmp.Or(checkCounts(kb.MaxCount, e.Yes, e.No),
		checkCount("probably", e.Probably, e.Yes), checkCount("probably_not", e.ProbablyNot, e.No))
	return e, err
}

func (r *jsonReader) otherName(other kb.OtherName) (kb.OtherName, error) {
	if text.Clean(other.Name) == "" {
		return other, errors.New("the name is empty")
	}
	other.Name, other.Animal = r.report(names, other.Name, r.take(r.nameKind, other.Name), r.here()), r.mention(other.Animal)
	squashed := text.Squash(other.Name)
	if earlier, taken := r.named[squashed]; taken && !text.Same(earlier, other.Animal) {
		return other, fmt.Errorf("%q is already another name for %q", other.Name, earlier)
	}
	r.named[squashed] = other.Animal
	return other, nil
}

func (r *jsonReader) questionNotes(q kb.Question) (kb.Question, error) {
	if min(q.FalseYes, q.FalseNo, q.Doubt) < 0 || max(q.FalseYes, q.FalseNo, q.Doubt) > 1 {
		return q, errors.New(`"false_yes", "false_no" and "doubt" must be between 0 and 1`)
	}
	q.Text = r.question(q.Text)
	return q, checkCount("not_sure", q.NotSure, kb.MaxCount)
}

func (r *jsonReader) retired(was kb.Retired) (kb.Retired, error) {
	if was.Animal != "" {
		was.Animal = r.mention(was.Animal)
	}
	if was.Question != "" {
		was.Question = r.question(was.Question)
	}
	return was, was.Check()
}

func checkCount(field string, n, limit int) error {
	if n < 0 || n > limit {
		return fmt.Errorf("%q is %d, and must be between 0 and %d", field, n, limit)
	}
	return nil
}

// A recentGame is a [kb.RecentGame] as a file has it, which is without the address.
type recentGame struct {
	At       string   `json:"at"`
	Owner    string   `json:"owner"`
	Guest    bool     `json:"guest"`
	Won      bool     `json:"won"`
	Animal   string   `json:"animal"`
	Confirms bool     `json:"confirms"`
	Answers  []answer `json:"answers"`
}

type answer struct {
	Question string `json:"question"`
	Reply    string `json:"reply"`
}

var replies = []kb.Reply{kb.Yes, kb.No, kb.Probably, kb.ProbablyNot, kb.NotSure}

func recentGameOf(g kb.RecentGame) recentGame {
	answers := make([]answer, len(g.Answers))
	for i, a := range g.Answers {
		answers[i] = answer{a.Question, a.Reply.String()}
	}
	return recentGame{
		At: g.At.Format(time.RFC3339), Owner: g.Owner.ID, Guest: g.Owner.Guest,
		Won: g.Won, Animal: g.Animal, Confirms: g.Confirms, Answers: answers,
	}
}

func (r *jsonReader) recentGame(raw recentGame) (g kb.RecentGame, err error) {
	r.others.clean(&raw.Owner)
	g = kb.RecentGame{Owner: kb.Owner{ID: raw.Owner, Guest: raw.Guest}, Won: raw.Won, Animal: raw.Animal, Confirms: raw.Confirms}
	if g.At, err = parseTime(raw.At); err != nil {
		return g, err
	}
	g.Answers = slices.Grow(g.Answers, len(raw.Answers))
	for _, a := range raw.Answers {
		said := text.Key(text.Clean(a.Reply))
		i := slices.IndexFunc(replies, func(reply kb.Reply) bool { return reply.String() == said })
		if i < 0 {
			return g, fmt.Errorf("%.40q is not a reply, which is one of %q", a.Reply, replies)
		}
		g.Answers = append(g.Answers, kb.Answer{Question: r.question(a.Question), Reply: replies[i]})
	}
	if g.Animal != "" {
		g.Animal = r.mention(g.Animal)
	}
	return g, nil
}
