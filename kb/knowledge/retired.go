package knowledge

import (
	"maps"
	"slices"

	"sshgames/internal/text"
	"sshgames/kb/terms"
)

// A Successor is what a retired text has become. It may have been removed since.
type Successor struct {
	Animal   *Animal
	Question *Question
}

// Retire notes that a moderator did away with the text of a digest.
func (k *Knowledge) Retire(digest string, now Successor) {
	k.Retired[digest] = now
	k.Unsaved.Retired.Add(digest)
}

// RetiredName reports whether a name was retired, in the singular or the plural, and
// returns the animal that had it, if that is still here.
func (k *Knowledge) RetiredName(name string) (now *Animal, retired bool) {
	for _, form := range text.Numbers(text.Squash(name)) {
		if s, retired := k.Retired[terms.NameDigest(form)]; retired {
			return s.remaining().Animal, true
		}
	}
	return nil, false
}

func (s Successor) remaining() Successor {
	if s.Animal != nil && s.Animal.Removed || s.Question != nil && s.Question.Removed {
		return Successor{}
	}
	return s
}

func (k *Knowledge) retiredValues() (all []terms.Retired) {
	for _, digest := range slices.Sorted(maps.Keys(k.Retired)) {
		r := terms.Retired{Digest: digest}
		switch s := k.Retired[digest].remaining(); {
		case s.Animal != nil:
			r.Animal = s.Animal.Name
		case s.Question != nil:
			r.Question = s.Question.Text
		}
		all = append(all, r)
	}
	return all
}

// QuestionOnce returns the question that has a wording, or else the one that had it, or nil.
func (k *Knowledge) QuestionOnce(wording string) *Question {
	if q := k.Question(wording); q != nil {
		return q
	}
	if q := k.Retired[terms.WordingDigest(wording)].Question; q != nil && !q.Removed {
		return q
	}
	return nil
}
