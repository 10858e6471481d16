// Package moderation has what moderators can do: to players, to the tree, and to reports.
package moderation

import (
	"cmp"
	"context"
	"errors"
	"fmt"
	"math"
	"net/netip"
	"slices"
	"strings"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/internal/visit/identity"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/kb"
)

// The moderators' records.
type (
	// A Report is a player's complaint about a question or an animal.
	Report = players.Report
	// A Ban keeps out all of a player's keys, or a range of addresses.
	Ban = players.Ban
	// An Action is something that a moderator did.
	Action = players.Action
)

// A Moderator has the powers that only a moderator's visit yields. A method that
// changes something notes it in the moderators' log, and returns that note.
type Moderator struct {
	// ctx outlives the connection, so that no action is left half done or unlogged.
	ctx        context.Context
	visitor    *arcade.Visitor
	identities *identity.Registry
}

// Powers returns a visitor's powers, if they are a moderator.
func Powers(v *arcade.Visitor, identities *identity.Registry) (*Moderator, error) {
	if !v.Moderator {
		v.Metrics.Refused("not_moderator")
		return nil, errors.New("refused: only this server's moderators can use admin")
	}
	return &Moderator{context.WithoutCancel(v.Ctx), v, identities}, nil
}

func (m *Moderator) done(action string) (string, error) {
	name := m.visitor.Player().Name
	m.visitor.Log.Info("moderation", "moderator", name, "action", action)
	if err := m.visitor.Players.AddAction(m.ctx, Action{At: time.Now(), Moderator: name, Action: action}); err != nil {
		return "", fmt.Errorf("%s, but that could not be logged: %w", action, err)
	}
	return action, nil
}

// Actions returns what moderators did, the newest first.
func (m *Moderator) Actions(limit int) ([]Action, error) {
	return m.visitor.Players.Actions(m.ctx, limit)
}

// Reports returns open reports, the newest first.
func (m *Moderator) Reports(limit int) ([]Report, error) {
	return m.visitor.Players.Reports(m.ctx, limit)
}

// Dismiss closes a report, and all others of the same text.
func (m *Moderator) Dismiss(id int64) (string, error) {
	switch n, err := m.visitor.Players.Dismiss(m.ctx, id); {
	case err != nil:
		return "", err
	case n == 0:
		return "", fmt.Errorf("there is no report %d", id)
	}
	return m.done(fmt.Sprintf("dismissed report %d", id))
}

// Subject returns what the tree is about.
func (m *Moderator) Subject() text.Subject { return m.visitor.Animals.Subject() }

// A Removal is a removal or a merge that can be taken back.
type Removal struct {
	At     time.Time `json:"at"`
	Animal string    `json:"animal"`
	Into   string    `json:"merged_into,omitempty"`
}

// Removals returns up to limit, the newest first.
func (m *Moderator) Removals(limit int) ([]Removal, error) {
	all := []Removal{}
	for _, r := range slices.Backward(m.visitor.Animals.Removals()) {
		all = append(all, Removal{r.At, r.Animal.Name, r.Into.Name})
	}
	return all[:min(len(all), limit)], nil
}

// A Teacher is somebody who has given lessons.
type Teacher struct {
	Name    string   `json:"name"`
	Lessons int      `json:"lessons"`
	Animals []string `json:"animals"` // that they were the first to teach
}

// Teachers returns up to limit, those with the most lessons first.
func (m *Moderator) Teachers(limit int) ([]Teacher, error) {
	all, at := []Teacher{}, map[kb.Teacher]int{}
	for _, l := range slices.Backward(m.visitor.Animals.Lessons(math.MaxInt)) {
		if _, listed := at[l.Teacher]; !listed {
			at[l.Teacher], all = len(all), append(all, Teacher{Name: l.Teacher.Name, Animals: []string{}})
		}
		t := &all[at[l.Teacher]]
		if t.Lessons++; l.NewAnimal {
			t.Animals = append(t.Animals, l.Animal)
		}
	}
	slices.SortFunc(all, func(x, y Teacher) int { return cmp.Or(y.Lessons-x.Lessons, strings.Compare(x.Name, y.Name)) })
	return all[:min(len(all), limit)], nil
}

// A Dispute is a question that players have answered both ways for one animal.
type Dispute struct {
	Animal   string   `json:"animal"`
	Question string   `json:"question"`
	Yes      int      `json:"yes"`
	No       int      `json:"no"`
	SaidYes  []string `json:"said_yes"` // some of the players
	SaidNo   []string `json:"said_no"`
}

// Disputes returns up to limit that no moderator has settled, those with the largest minority first.
func (m *Moderator) Disputes(limit int) ([]Dispute, error) {
	all := []Dispute{}
	for _, d := range m.visitor.Animals.Disagreements(limit) {
		all = append(all, Dispute{d.Animal, d.Question, d.Yes.Answers, d.No.Answers, m.names(d.Yes.Players), m.names(d.No.Players)})
	}
	return all, nil
}

// names leaves out those who have no record.
func (m *Moderator) names(ids []string) []string {
	names := []string{}
	for _, id := range ids {
		if p, err := m.visitor.Players.Current(m.ctx, id); err == nil {
			names = append(names, p.Name)
		}
	}
	return names
}

// A Lesson is a lesson as a moderator sees it.
type Lesson struct {
	kb.Lesson
	// From is the teacher's address, for as long as it is kept.
	From    netip.Addr `json:"address,omitzero"`
	ByGuest bool       `json:"-"`
}

// Lessons returns the newest lessons.
func (m *Moderator) Lessons(limit int) ([]Lesson, error) {
	lessons := []Lesson{}
	for _, l := range m.visitor.Animals.Lessons(limit) {
		lessons = append(lessons, Lesson{l, l.Address, players.IsGuest(l.Teacher.ID)})
	}
	return lessons, nil
}

// An Animal is what a moderator sees of one.
type Animal struct {
	kb.Animal
	OtherNames []string `json:"other_names"`
	TaughtBy   string   `json:"taught_by,omitempty"`
}

// Animal finds an animal by any of its names.
func (m *Moderator) Animal(name string) (Animal, error) {
	a, known := m.visitor.Animals.Find(m.animalName(name))
	if !known {
		return Animal{}, m.Subject().Errorf("there is no animal %q", name)
	}
	return Animal{a, append([]string{}, m.visitor.Animals.OtherNames(a.Name)...), a.Teacher.Name}, nil
}
