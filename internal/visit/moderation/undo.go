package moderation

import (
	"cmp"
	"errors"
	"fmt"
	"strings"
	"time"

	"sshgames/internal/guard"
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
	culprit, err := m.culprit(s)
	if err != nil {
		return kb.Undoing{}, err
	}
	u, err := m.visitor.Animals.PreviewUndo(culprit)
	return u, checkUndoing(u, err, s)
}

// Undo takes back a suspect's lessons, and the answers of their recent games.
func (m *Moderator) Undo(s Suspect) (kb.Undoing, string, error) {
	culprit, err := m.culprit(s)
	if err != nil {
		return kb.Undoing{}, "", err
	}
	u, err := m.visitor.Animals.Undo(m.ctx, culprit)
	action := fmt.Sprintf("undid %s by %v", text.Count(u.Lessons, "lesson"), s)
	if u.Games > 0 {
		action += ", and " + text.Count(u.Games, "game")
	}
	if u.Wishes > 0 {
		action += ", and " + text.Count(u.Wishes, "question") + " from riddles"
	}
	note, err := m.edited(action, checkUndoing(u, err, s))
	return u, note, err
}

func checkUndoing(u kb.Undoing, err error, s Suspect) error {
	switch {
	case err != nil || u.Lessons+u.Games+u.Wishes > 0:
		return err
	case s.Who == "":
		return fmt.Errorf("there are no lessons or games%s", s.span())
	}
	return fmt.Errorf("there are no lessons by %q%s, and no recent games", s.Who, s.span())
}

func (m *Moderator) culprit(s Suspect) (kb.Culprit, error) {
	c := kb.Culprit{Since: s.Since, Until: s.Until}
	addresses, notAddresses := guard.ParseRange(s.Who)
	switch {
	case !s.Until.IsZero() && s.Until.Before(s.Since):
		return c, errors.New("--until is before --since")
	case s.Who == "" && s.Since.IsZero():
		return c, errors.New("name a player or an address, or give --since")
	case s.Who == "":
	case strings.Contains(s.Who, "/") && notAddresses == nil:
		c.Addresses = addresses
	case notAddresses == nil:
		c.Addresses = guard.Network(addresses.Addr())
	default:
		c.TeacherID = m.playerID(s.Who)
	}
	return c, nil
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
