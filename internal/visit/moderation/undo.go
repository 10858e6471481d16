package moderation

import (
	"cmp"
	"errors"
	"fmt"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

// A Suspect says whose lessons and games to undo, and from when.
type Suspect struct {
	// Who is a player, an address or a CIDR. If it is empty it means everybody,
	// and Since must be set.
	Who          string
	Since, Until time.Time // zero for no bound
}

// String words the suspect to follow "by".
func (s Suspect) String() string { return cmp.Or(s.Who, "anybody") + s.span() }

func (s Suspect) span() (words string) {
	if !s.Since.IsZero() {
		words += " since " + s.Since.UTC().Format(time.DateTime)
	}
	if !s.Until.IsZero() {
		words += " until " + s.Until.UTC().Format(time.DateTime)
	}
	return words
}

// PreviewUndo returns what Undo would do, and changes nothing.
func (m *Moderator) PreviewUndo(s Suspect) (kb.Undoing, error) {
	return m.undo(s, m.visitor.Animals.PreviewUndo)
}

// Undo takes back a suspect's lessons, and the answers of their recent games.
func (m *Moderator) Undo(s Suspect) (kb.Undoing, string, error) {
	u, err := m.undo(s, func(c kb.Culprit) (kb.Undoing, error) { return m.visitor.Animals.Undo(m.ctx, c) })
	action := fmt.Sprintf("undid %s by %v", text.Count(u.Lessons, "lesson"), s)
	if u.Games > 0 {
		action += ", and " + text.Count(u.Games, "game")
	}
	if u.Wishes > 0 {
		action += ", and " + text.Count(u.Wishes, "question") + " from riddles"
	}
	note, err := m.edited(action, err)
	return u, note, err
}

// undo finds whom a suspect stands for, and fails if act finds nothing of theirs.
func (m *Moderator) undo(s Suspect, act func(kb.Culprit) (kb.Undoing, error)) (kb.Undoing, error) {
	c := kb.Culprit{Since: s.Since, Until: s.Until}
	switch addresses, isAddress := addressesOf(s.Who); {
	case !s.Until.IsZero() && s.Until.Before(s.Since):
		return kb.Undoing{}, errors.New("--until is before --since")
	case s.Who == "" && s.Since.IsZero():
		return kb.Undoing{}, errors.New("name a player or an address, or give --since")
	case isAddress:
		c.Addresses = addresses
	case s.Who != "":
		c.TeacherID = m.playerID(s.Who)
	}
	switch u, err := act(c); {
	case err != nil || u.Lessons+u.Games+u.Wishes > 0:
		return u, err
	case s.Who == "":
		return u, fmt.Errorf("there are no lessons or games%s", s.span())
	default:
		return u, fmt.Errorf("there are no lessons by %q%s, and no recent games", s.Who, s.span())
	}
}

// playerID finds a player by their name today, or else by the name or ID on a
// lesson, which is all that a guest or an imported teacher has.
func (m *Moderator) playerID(name string) string {
	if p, err := m.visitor.Players.ByName(m.ctx, name); err == nil {
		return p.ID
	}
	if teacher, ok := m.visitor.Animals.FindTeacher(name); ok && teacher.ID != "" {
		return teacher.ID
	}
	return name
}
