package knowledge

import "maps"

// Unsaved notes what has changed in memory since the last commit, and not the changes
// themselves. However long the disk refuses, it cannot outgrow the knowledge, and
// no count has to be dropped.
type Unsaved struct {
	Animals   set[*Animal]
	Questions set[*Question]
	Names     set[*OtherName]
	Tallies   set[pair]
	Lessons   set[*Lesson]
	Games     set[*Game]
	Nodes     map[int64]*Node // by row; nil if the row is gone
	Retired   set[string]
	Removals  set[*Removal]
	Outcomes  Outcomes
}

// Outcomes counts recorded games. A lost one may come twice: when the guesses run
// out, and again as a sequel, when the player has named the animal.
type Outcomes struct{ first, sequels int }

// Plus returns the sum.
func (o Outcomes) Plus(more Outcomes) Outcomes {
	return Outcomes{o.first + more.first, o.sequels + more.sequels}
}

// Games takes each sequel to belong to a game that is waiting too, as far as there are any.
func (o Outcomes) Games() int { return max(o.first, o.sequels) }

type pair struct {
	Animal   *Animal
	Question *Question
}

// A nil set takes nothing, which is how knowledge is built without notes.
type set[T comparable] map[T]struct{}

func (s set[T]) Add(item T) {
	if s != nil {
		s[item] = struct{}{}
	}
}

// NewUnsaved returns empty notes.
func NewUnsaved() Unsaved {
	return Unsaved{
		Animals: set[*Animal]{}, Questions: set[*Question]{}, Names: set[*OtherName]{}, Tallies: set[pair]{},
		Lessons: set[*Lesson]{}, Games: set[*Game]{}, Nodes: map[int64]*Node{}, Retired: set[string]{}, Removals: set[*Removal]{},
	}
}

// IsEmpty reports whether the file has everything.
func (u *Unsaved) IsEmpty() bool {
	return u.Outcomes.Games()+len(u.Retired)+len(u.Removals)+len(u.Animals)+len(u.Questions)+len(u.Names)+len(u.Tallies)+len(u.Lessons)+len(u.Games)+len(u.Nodes) == 0
}

// PutBack takes in the notes of an earlier save that failed.
func (u *Unsaved) PutBack(earlier Unsaved) {
	maps.Copy(earlier.Animals, u.Animals)
	maps.Copy(earlier.Questions, u.Questions)
	maps.Copy(earlier.Names, u.Names)
	maps.Copy(earlier.Tallies, u.Tallies)
	maps.Copy(earlier.Lessons, u.Lessons)
	maps.Copy(earlier.Games, u.Games)
	maps.Copy(earlier.Nodes, u.Nodes)
	maps.Copy(earlier.Retired, u.Retired)
	maps.Copy(earlier.Removals, u.Removals)
	earlier.Outcomes = earlier.Outcomes.Plus(u.Outcomes)
	*u = earlier
}
