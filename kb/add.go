package kb

import (
	"cmp"
	"context"
)

// Add takes in another knowledge base, and returns how many animals were new. Every
// leaf, lesson and count that is here stays. An animal that both know, under whatever
// names, keeps its leaves and gains the other's facts, counts and names. No animal
// comes under an answer that nobody gave for it. Like [Base.Rewrite], it is all or nothing.
//
// If more is built in, it brings back no name or wording that a moderator removed or
// changed. What it knows of a renamed animal or a reworded question goes to that one.
func (b *Base) Add(ctx context.Context, more Snapshot) (added int, err error) {
	other, err := build(more)
	if err != nil {
		return 0, err
	}
	err = b.rewrite(ctx, func(s *Snapshot) error {
		k, err := build(*s)
		if err != nil {
			return err
		}
		u := union{k: k, other: other, builtIn: more.BuiltIn, again: more.BuiltIn && k.hasMostOf(other)}
		u.take()
		*s, added = k.snapshot(), len(u.newcomers)
		s.Tree = k.treeWith(u.newcomers)
		return nil
	})
	return added, err
}

// A union is one knowledge taking in another.
type union struct {
	k, other  *knowledge
	same      map[*animal]*animal // from other's to k's
	chief     map[*animal]*animal // from k's to the one of other's that matches it best
	newcomers []*animal           // which have no leaves yet

	// builtIn says that other is the built-in animals, and again that k has had them
	// before. Whatever k then lacks, a moderator took out, though a file from before
	// format 4 has no record of it.
	builtIn, again bool
}

// hasMostOf goes by popularity, which an animal that players taught does not have.
func (k *knowledge) hasMostOf(builtIn *knowledge) bool {
	here := 0
	for _, theirs := range builtIn.animals {
		ours := k.find(theirs.name)
		here += count(ours != nil && ours.popularity > 0)
	}
	return 2*here > len(builtIn.animals)
}

// unwanted reports whether a name that finds nothing here must stay out.
func (u *union) unwanted(name string) bool {
	_, retired := u.k.retiredName(name)
	return u.again || u.builtIn && retired
}

func (u *union) take() {
	u.matchAnimals()
	for _, theirs := range u.other.questions {
		if theirs.estimate == (estimate{}) && theirs.notSure == 0 {
			continue
		}
		if q := u.question(theirs); q != nil {
			q.estimate, q.notSure = cmp.Or(theirs.estimate, q.estimate), plus(q.notSure, theirs.notSure)
		}
	}
	for _, theirs := range u.other.animals {
		if ours := u.same[theirs]; ours != nil && (!u.again || ours.popularity == 0) {
			u.takeAnimal(theirs, ours)
		}
	}
	for _, name := range u.other.otherNames() {
		u.takeName(name.Name, u.same[u.other.exactly(name.Animal)])
	}
	u.takeLessons()
	u.takeRetired()
	addGames(&u.k.games, &u.k.won, u.other.games, u.other.won)
}

// matchAnimals goes by the very names first, then by former ones, by looser ones, and
// by other names. An unwanted animal gets no match.
func (u *union) matchAnimals() {
	u.same, u.chief = map[*animal]*animal{}, map[*animal]*animal{}
	match := func(theirs, ours *animal) {
		if ours != nil && u.same[theirs] == nil {
			u.same[theirs], u.chief[ours] = ours, cmp.Or(u.chief[ours], theirs)
		}
	}
	for _, theirs := range u.other.animals {
		match(theirs, u.k.exactly(theirs.name))
	}
	for _, theirs := range u.other.animals {
		if renamed, _ := u.k.retiredName(theirs.name); u.builtIn && u.k.find(theirs.name) == nil {
			match(theirs, renamed)
		}
	}
	for _, theirs := range u.other.animals {
		match(theirs, u.k.find(theirs.name))
	}
	for _, name := range u.other.otherNames() {
		if ours := u.k.find(name.Name); u.chief[ours] == nil {
			match(u.other.exactly(name.Animal), ours)
		}
	}
	for _, theirs := range u.other.animals {
		if u.same[theirs] == nil && !u.unwanted(theirs.name) {
			match(theirs, u.k.addAnimal(newAnimal(theirs.name, u.k.nextRow())))
			u.newcomers = append(u.newcomers, u.same[theirs])
		}
	}
}

// question returns k's question for one of other's, or nil if it must stay out.
func (u *union) question(theirs *question) *question {
	if q := u.k.questionByKey[theirs.key]; q != nil {
		return q
	}
	s, retired := u.k.retired[wordingDigest(theirs.text)]
	if q := s.question; u.builtIn && q != nil && u.other.questionByKey[q.key] == nil {
		return q
	}
	if u.again || u.builtIn && retired {
		return nil
	}
	return u.k.addQuestion(newQuestion(theirs.text, u.k.nextRow()))
}

func (u *union) takeAnimal(theirs, ours *animal) {
	addGames(&ours.games, &ours.guessed, theirs.games, theirs.guessed)
	ours.confirmed = plus(ours.confirmed, theirs.confirmed)
	// If the beagle was merged into the dog here, the dog must not get the beagle's facts.
	if u.chief[ours] != theirs {
		for _, t := range theirs.tallies {
			if q := u.question(u.other.questions[t.question]); q != nil {
				u.k.addCounts(ours, q, t.counts)
			}
		}
		return
	}
	for _, t := range theirs.tallies {
		if q := u.question(u.other.questions[t.question]); q != nil {
			u.k.amend(ours, q, func(kept *tally) {
				kept.add(t.counts)
				kept.fact = cmp.Or(t.fact, kept.fact)
			})
		}
	}
	// The other tree's shape is lost, so what its paths say is kept as answers.
	for asked, yes := range theirs.paths {
		if q := u.question(asked); q != nil && ours.tally(q.index) == (tally{question: q.index}) {
			u.k.addCounts(ours, q, countsOf(ReplyOf(yes), 1))
		}
	}
	ours.popularity = cmp.Or(theirs.popularity, ours.popularity)
	ancestor := theirs.parent
	for ancestor != nil && u.same[ancestor] == nil {
		ancestor = ancestor.parent
	}
	if parent := u.same[ancestor]; ours.parent == nil && !parent.isKindOf(ours) {
		ours.setParent(parent)
	}
	u.takeName(theirs.name, ours)
}

func (u *union) takeName(name string, ours *animal) {
	if ours != nil && u.k.find(name) == nil && !u.unwanted(name) {
		u.k.addOtherName(name, ours)
	}
}

func (u *union) takeRetired() {
	for digest, theirs := range u.other.retired {
		if _, known := u.k.retired[digest]; known {
			continue
		}
		ours := successor{animal: u.same[theirs.animal]}
		if theirs.question != nil {
			ours.question = u.k.questionByKey[theirs.question.key]
		}
		u.k.retire(digest, ours)
	}
}

// takeLessons passes over lessons that are here already.
func (u *union) takeLessons() {
	type mark struct {
		animal   *animal
		question *question
		teacher  string
		at       int64
	}
	here := map[mark]bool{}
	for _, l := range u.k.lessons {
		here[mark{l.animal, l.question, l.teacher.ID, l.at}] = true
	}
	for _, theirs := range u.other.lessons {
		l := *theirs
		l.animal, l.rival, l.question, l.spelling = u.same[l.animal], u.same[l.rival], u.question(l.question), spellings{}
		l.newAnimal = l.newAnimal && len(l.animal.leaves) == 0
		l.newQuestion = l.newQuestion && l.question.lessons == 0 && len(l.question.forks) == 0
		if !here[mark{l.animal, l.question, l.teacher.ID, l.at}] {
			u.k.addLesson(&l)
		}
	}
}
