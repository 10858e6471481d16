package moderation

import (
	"cmp"
	"math"
	"net/netip"
	"slices"
	"strings"
	"time"

	"sshgames/internal/store/players"
	"sshgames/kb"
)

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
