package moderation

import (
	"fmt"

	"sshgames/kb"
)

// Rule sets an animal's answer to a question, for all riddles that begin from then on.
func (m *Moderator) Rule(animal, question string, yes bool) (string, error) {
	animal = m.animalName(animal)
	question, err := m.visitor.Animals.Rule(m.ctx, animal, question, yes)
	return m.edited(fmt.Sprintf("answered %q with %v for %q", question, kb.ReplyOf(yes), animal), err)
}

// Unask keeps a question from riddles from being put to players of Animal.
func (m *Moderator) Unask(question string) (string, error) {
	return m.edited(fmt.Sprintf("stopped asking %q", question), m.visitor.Animals.Unask(m.ctx, question))
}
