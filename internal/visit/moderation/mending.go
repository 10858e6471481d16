package moderation

import (
	"cmp"
	"fmt"
	"math"
	"slices"
	"strings"
	"time"

	"sshgames/internal/text"
	"sshgames/kb"
)

// Restore takes back the latest removal or merge of an animal.
func (m *Moderator) Restore(animal string) (string, error) {
	animal = m.removedName(animal)
	filing, err := m.visitor.Animals.Restore(m.ctx, animal)
	return m.filed(fmt.Sprintf("restored %q", animal), filing, err)
}

// Purge erases what was kept of a removed or merged animal. Its name is not logged again.
func (m *Moderator) Purge(animal string) (string, error) {
	return m.edited("made a removal final", m.visitor.Animals.Purge(m.ctx, m.removedName(animal)))
}

func (m *Moderator) removedName(typed string) string {
	if slices.ContainsFunc(m.Removals(), func(r Removal) bool { return text.Same(r.Animal, typed) }) {
		return typed
	}
	return m.animalName(typed)
}

// filed is edited, and says which answer the animal lacks.
func (m *Moderator) filed(action string, f kb.Filing, outcome error) (string, error) {
	note, err := m.edited(action, outcome)
	switch {
	case f.Lacks.Question != "":
		note += fmt.Sprintf(". The tree asks for it by name until you set its answer to %q", f.Lacks.Question)
	case f.Lacks.Animal != "":
		note += fmt.Sprintf(". The tree asks for it by name until you set answers that tell it from %q", f.Lacks.Animal)
	}
	return note, err
}

// A Removal is a removal or a merge that can be taken back.
type Removal struct {
	At     time.Time `json:"at"`
	Animal string    `json:"animal"`
	Into   string    `json:"merged_into,omitempty"`
}

// Removals returns the newest first.
func (m *Moderator) Removals() []Removal {
	all := []Removal{}
	for _, r := range slices.Backward(m.visitor.Animals.Removals()) {
		all = append(all, Removal{r.At, r.Animal.Name, r.Into.Name})
	}
	return all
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
