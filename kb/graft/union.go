package graft

import (
	"cmp"

	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// Join returns ours with all that theirs knows, and how many animals were new.
func Join(ours, theirs terms.Snapshot) (joined terms.Snapshot, added int, err error) {
	k, err := knowledge.Build(ours)
	if err != nil {
		return ours, 0, err
	}
	other, err := knowledge.Build(theirs)
	if err != nil {
		return ours, 0, err
	}
	u := union{k: k, other: other, builtIn: theirs.BuiltIn, again: theirs.BuiltIn && hasMostOf(k, other)}
	u.take()
	joined = k.Snapshot()
	joined.Tree = treeWith(k, u.newcomers)
	return joined, len(u.newcomers), nil
}

// A union is one knowledge taking in another.
type union struct {
	k, other  *knowledge.Knowledge
	same      map[*knowledge.Animal]*knowledge.Animal // from other's to k's
	chief     map[*knowledge.Animal]*knowledge.Animal // from k's to the one of other's that matches it best
	newcomers []*knowledge.Animal                     // which have no leaves yet

	// builtIn says that other is the built-in animals, and again that k has had them
	// before. Whatever k then lacks, a moderator took out, though a file from before
	// format 4 has no record of it.
	builtIn, again bool
}

// hasMostOf reports whether most built-in animals are here as such. It knows them by
// their popularity, which an animal that players taught lacks.
func hasMostOf(k *knowledge.Knowledge, builtIn *knowledge.Knowledge) bool {
	here := 0
	for _, theirs := range builtIn.Animals {
		ours := k.Find(theirs.Name)
		here += terms.OneIf(ours != nil && ours.Popularity > 0)
	}
	return 2*here > len(builtIn.Animals)
}

// unwanted reports whether a name that finds nothing here must stay out.
func (u *union) unwanted(name string) bool {
	_, retired := u.k.RetiredName(name)
	return u.again || u.builtIn && retired
}

func (u *union) take() {
	u.matchAnimals()
	for _, theirs := range u.other.Questions {
		if theirs.Estimate == (knowledge.Estimate{}) && theirs.NotSure == 0 {
			continue
		}
		if q := u.question(theirs); q != nil {
			q.Estimate, q.NotSure = cmp.Or(theirs.Estimate, q.Estimate), knowledge.Plus(q.NotSure, theirs.NotSure)
		}
	}
	for _, theirs := range u.other.Animals {
		if ours := u.same[theirs]; ours != nil && (!u.again || ours.Popularity == 0) {
			u.takeAnimal(theirs, ours)
		}
	}
	for _, name := range u.other.OtherNames() {
		u.takeName(name.Name, u.same[u.other.Exactly(name.Animal)])
	}
	u.takeLessons()
	u.takeRetired()
	knowledge.AddGames(&u.k.Games, &u.k.Won, u.other.Games, u.other.Won)
}

// matchAnimals goes by the very names first, then by former ones, by looser ones, and
// by other names. An unwanted animal gets no match.
func (u *union) matchAnimals() {
	u.same, u.chief = map[*knowledge.Animal]*knowledge.Animal{}, map[*knowledge.Animal]*knowledge.Animal{}
	match := func(theirs, ours *knowledge.Animal) {
		if ours != nil && u.same[theirs] == nil {
			u.same[theirs], u.chief[ours] = ours, cmp.Or(u.chief[ours], theirs)
		}
	}
	for _, theirs := range u.other.Animals {
		match(theirs, u.k.Exactly(theirs.Name))
	}
	for _, theirs := range u.other.Animals {
		if renamed, _ := u.k.RetiredName(theirs.Name); u.builtIn && u.k.Find(theirs.Name) == nil {
			match(theirs, renamed)
		}
	}
	for _, theirs := range u.other.Animals {
		match(theirs, u.k.Find(theirs.Name))
	}
	for _, name := range u.other.OtherNames() {
		if ours := u.k.Find(name.Name); u.chief[ours] == nil {
			match(u.other.Exactly(name.Animal), ours)
		}
	}
	for _, theirs := range u.other.Animals {
		if u.same[theirs] == nil && !u.unwanted(theirs.Name) {
			match(theirs, u.k.AddAnimal(knowledge.NewAnimal(theirs.Name, u.k.NextRow())))
			u.newcomers = append(u.newcomers, u.same[theirs])
		}
	}
}

// question returns k's question for one of other's, or nil if it must stay out.
func (u *union) question(theirs *knowledge.Question) *knowledge.Question {
	if q := u.k.QuestionByKey[theirs.Key]; q != nil {
		return q
	}
	s, retired := u.k.Retired[terms.WordingDigest(theirs.Text)]
	if q := s.Question; u.builtIn && q != nil && u.other.QuestionByKey[q.Key] == nil {
		return q
	}
	if u.again || u.builtIn && retired {
		return nil
	}
	return u.k.AddQuestion(knowledge.NewQuestion(theirs.Text, u.k.NextRow()))
}

func (u *union) takeAnimal(theirs, ours *knowledge.Animal) {
	knowledge.AddGames(&ours.Games, &ours.Guessed, theirs.Games, theirs.Guessed)
	ours.Confirmed = knowledge.Plus(ours.Confirmed, theirs.Confirmed)
	// If the beagle was merged into the dog here, the dog must not get the beagle's facts.
	if u.chief[ours] != theirs {
		for _, t := range theirs.Tallies {
			if q := u.question(u.other.Questions[t.Question]); q != nil {
				u.k.AddCounts(ours, q, t.Counts)
			}
		}
		return
	}
	for _, t := range theirs.Tallies {
		if q := u.question(u.other.Questions[t.Question]); q != nil {
			u.k.Amend(ours, q, func(kept *knowledge.Tally) {
				kept.Add(t.Counts)
				kept.Fact = cmp.Or(t.Fact, kept.Fact)
			})
		}
	}
	// The other tree's shape is lost, so what its paths say is kept as answers.
	for asked, yes := range theirs.Paths {
		if q := u.question(asked); q != nil && ours.Tally(q.Index) == (knowledge.Tally{Question: q.Index}) {
			u.k.AddCounts(ours, q, knowledge.CountsOf(terms.ReplyOf(yes), 1))
		}
	}
	ours.Popularity = cmp.Or(theirs.Popularity, ours.Popularity)
	ancestor := theirs.Parent
	for ancestor != nil && u.same[ancestor] == nil {
		ancestor = ancestor.Parent
	}
	if parent := u.same[ancestor]; ours.Parent == nil && !parent.IsKindOf(ours) {
		ours.SetParent(parent)
	}
	u.takeName(theirs.Name, ours)
}

func (u *union) takeName(name string, ours *knowledge.Animal) {
	if ours != nil && u.k.Find(name) == nil && !u.unwanted(name) {
		u.k.AddOtherName(name, ours)
	}
}

func (u *union) takeRetired() {
	for digest, theirs := range u.other.Retired {
		if _, known := u.k.Retired[digest]; known {
			continue
		}
		ours := knowledge.Successor{Animal: u.same[theirs.Animal]}
		if theirs.Question != nil {
			ours.Question = u.k.QuestionByKey[theirs.Question.Key]
		}
		u.k.Retire(digest, ours)
	}
}

// takeLessons passes over lessons that are here already.
func (u *union) takeLessons() {
	type mark struct {
		animal   *knowledge.Animal
		question *knowledge.Question
		teacher  string
		at       int64
	}
	here := map[mark]bool{}
	for _, l := range u.k.Lessons {
		here[mark{l.Animal, l.Question, l.Teacher.ID, l.At}] = true
	}
	for _, theirs := range u.other.Lessons {
		l := *theirs
		l.Animal, l.Rival, l.Question, l.Spelling = u.same[l.Animal], u.same[l.Rival], u.question(l.Question), knowledge.Spellings{}
		l.NewAnimal = l.NewAnimal && len(l.Animal.Leaves) == 0
		l.NewQuestion = l.NewQuestion && l.Question.Lessons == 0 && len(l.Question.Forks) == 0
		if !here[mark{l.Animal, l.Question, l.Teacher.ID, l.At}] {
			u.k.AddLesson(&l)
		}
	}
}
