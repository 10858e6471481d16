package moderation

import (
	"fmt"

	"sshgames/kb"
)

// Rule sets an animal's answer to a question, for the tree and for all riddles that begin from then on.
func (m *Moderator) Rule(animal, question string, yes bool) (string, error) {
	animal, like := m.animalName(animal), m.visitor.Animals.FindQuestions(question, 1)
	r, err := m.visitor.Animals.Rule(m.ctx, animal, question, yes)
	action := fmt.Sprintf("answered %q with %v for %q", r.Question, kb.ReplyOf(yes), animal)
	// A slip of the finger must not pass for a mended answer.
	switch {
	case r.IsNew && len(like) > 0:
		action += fmt.Sprintf(", as a new question beside %q", like[0])
	case r.IsNew:
		action += ", as a new question"
	case r.Moved:
		action += ", and refiled it"
	}
	return m.filed(action, r.Filing, err)
}

// Unask keeps a question from riddles from being put to players of Animal.
func (m *Moderator) Unask(question string) (string, error) {
	return m.edited(fmt.Sprintf("stopped asking %q", question), m.visitor.Animals.Unask(m.ctx, question))
}
