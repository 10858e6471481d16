package guesser

// AddQuestions follows questions that came into the knowledge without a lesson.
func (m *Model) AddQuestions() { m.Grow() }
