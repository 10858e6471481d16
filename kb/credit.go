package kb

import (
	"slices"
	"time"
)

// Credit is what has come of one teacher's lessons.
type Credit struct {
	Teacher Teacher
	Animals int // that they were the first to teach
	Guessed int // games won with those animals
}

// Credit returns a teacher's credit for all time.
//
// Pre: none. Post: nothing changes; it is zero for an unknown teacher.
func (b *Base) Credit(teacherID string) Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return b.k.credit(b.k.taught[teacherID], time.Time{})
}

// Credits returns the credit of everyone who has taught an animal since a time.
//
// Pre: none. Post: nothing changes; the order is arbitrary.
func (b *Base) Credits(since time.Time) []Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var all []Credit
	for _, animals := range b.k.taught {
		if c := b.k.credit(animals, since); c.Animals > 0 {
			all = append(all, c)
		}
	}
	return all
}

func (k *knowledge) credit(animals []int32, since time.Time) (c Credit) {
	for _, id := range slices.Backward(animals) {
		a := &k.animals[id]
		if a.taughtAt.Before(since) {
			break
		}
		c = Credit{a.Teacher, c.Animals + 1, c.Guessed + a.Guessed}
	}
	return c
}
