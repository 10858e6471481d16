package moderation

import "sshgames/internal/text"

// Subject returns what the tree is about.
func (m *Moderator) Subject() text.Subject { return m.visitor.Animals.Subject() }
