package kb

import "time"

// Credit is what has come of one teacher's lessons.
type Credit struct {
	Teacher Teacher
	Animals int // that they were the first to teach
	Guessed int // games won with those animals
}

// Credit returns a teacher's credit for all time. It is zero for an unknown teacher.
func (b *Base) Credit(teacherID string) Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	return credit(b.k.taught[teacherID], time.Time{})
}

// Credits returns the credit of everyone with an ID who has taught an animal since a
// time, in no particular order.
func (b *Base) Credits(since time.Time) []Credit {
	b.mu.RLock()
	defer b.mu.RUnlock()
	var all []Credit
	for id, animals := range b.k.taught {
		if c := credit(animals, since); c.Animals > 0 && id != "" {
			all = append(all, c)
		}
	}
	return all
}

func credit(animals []*animal, since time.Time) (c Credit) {
	for _, a := range animals {
		if a.origin.time().Before(since) {
			continue
		}
		if c.Animals == 0 {
			c.Teacher = a.origin.teacher
		}
		c.Animals++
		c.Guessed += a.guessed
	}
	return c
}
