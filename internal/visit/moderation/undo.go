package moderation

import (
	"errors"
	"fmt"
	"math"
	"net/netip"
	"strings"
	"time"

	"sshgames/internal/guard"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Lesson is a lesson as a moderator sees it.
type Lesson struct {
	kb.Lesson
	// From is the teacher's address, for as long as it is kept.
	From    netip.Addr `json:"address,omitzero"`
	ByGuest bool       `json:"-"`
}

// Lessons returns the newest lessons.
func (m *Moderator) Lessons(limit int) []Lesson {
	lessons := []Lesson{}
	for _, l := range m.visitor.Animals.Lessons(limit) {
		lessons = append(lessons, Lesson{l, l.Address, players.IsGuest(l.Teacher.ID)})
	}
	return lessons
}

// GuestAddress returns where a guest is connected from, or taught from.
func (m *Moderator) GuestAddress(name string) (netip.Addr, bool) {
	name = text.Key(name)
	if !players.IsGuest(name) {
		return netip.Addr{}, false
	}
	if visits := m.connected(name); len(visits) > 0 {
		return visits[0].Addr, true
	}
	for _, l := range m.visitor.Animals.Lessons(math.MaxInt) {
		if l.Teacher.ID == name && l.Address.IsValid() {
			return l.Address, true
		}
	}
	return netip.Addr{}, false
}

// A Suspect says whose lessons and games to undo, and from when.
type Suspect struct {
	// Who is a player, an address or a CIDR. If it is empty it means everybody,
	// and Since must be set.
	Who          string
	Since, Until time.Time // zero for no bound
}

// String words the suspect to follow "by".
func (s Suspect) String() string {
	if s.Who == "" {
		return "anybody" + s.span()
	}
	return s.Who + s.span()
}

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
