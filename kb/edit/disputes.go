package edit

import (
	"cmp"
	"slices"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// A Disagreement is an animal and a question that players have answered both ways.
type Disagreement struct {
	Animal, Question string
	Yes, No          Side
}

// A Side is those who gave one answer, in games or in lessons.
type Side struct {
	Answers int
	Players []string // the IDs of those who are still known
}

// Disagreements returns up to limit on which nobody has ruled, those with the largest minority first.
func (e Editor) Disagreements(limit int) (all []Disagreement) {
	for _, a := range e.Animals {
		for _, t := range a.Tallies {
			if yes, no := t.Answers(); yes > 0 && no > 0 {
				all = append(all, Disagreement{a.Name, e.Questions[t.Question].Text, Side{Answers: yes}, Side{Answers: no}})
			}
		}
	}
	minority := func(d Disagreement) int { return min(d.Yes.Answers, d.No.Answers) }
	slices.SortStableFunc(all, func(x, y Disagreement) int { return cmp.Compare(minority(y), minority(x)) })
	all = all[:min(len(all), limit)]

	type answer struct {
		animal   *knowledge.Animal
		question int32
		reply    terms.Reply
	}
	sides := map[answer]*Side{}
	for i, d := range all {
		a, q := e.Exactly(d.Animal), e.Question(d.Question).Index
		sides[answer{a, q, terms.Yes}], sides[answer{a, q, terms.No}] = &all[i].Yes, &all[i].No
	}
	heard := func(id string, a *knowledge.Animal, question int32, yes bool) {
		const named = 10
		if s := sides[answer{a, question, terms.ReplyOf(yes)}]; s != nil && id != "" && len(s.Players) < named && !slices.Contains(s.Players, id) {
			s.Players = append(s.Players, id)
		}
	}
	for _, l := range e.Lessons {
		heard(l.Teacher.ID, l.Animal, l.Question.Index, l.Yes)
		heard(l.Teacher.ID, l.Rival, l.Question.Index, !l.Yes)
	}
	for _, g := range e.Recent {
		for _, r := range g.Answers {
			if yes, leans := r.Leans(); leans {
				heard(g.Owner.ID, g.Animal, r.Question, yes)
			}
		}
	}
	return all
}
