package graft

import (
	"sshgames/kb/knowledge"
	"sshgames/kb/terms"
)

// Revise gives k the facts and estimates of a later edition of the built-in animals, and
// reports whether that changed anything. It replaces a fact only while that is what an
// earlier edition said. It adds and removes nothing, and leaves the tree alone.
func Revise(k *knowledge.Knowledge, builtIn terms.Snapshot) (changed bool, err error) {
	other, err := knowledge.Build(builtIn)
	if err != nil {
		return false, err
	}
	u := union{k: k, other: other, builtIn: true, again: true}
	u.matchAnimals()
	for _, theirs := range other.Questions {
		if q := u.question(theirs); q != nil && q.Estimate != (knowledge.Estimate{}) && q.Estimate != theirs.Estimate {
			q.Estimate, changed = theirs.Estimate, true
			k.Unsaved.Questions.Add(q)
		}
	}
	for _, old := range builtIn.Superseded {
		theirs, asked := other.Exactly(old.Animal), other.Question(old.Question)
		a, q := u.same[theirs], u.question(asked)
		if a != nil && q != nil && u.chief[a] == theirs && a.Tally(q.Index).Fact == old.Fact {
			k.Amend(a, q, func(t *knowledge.Tally) { t.Fact = theirs.Tally(asked.Index).Fact })
			changed = true
		}
	}
	return changed, nil
}
