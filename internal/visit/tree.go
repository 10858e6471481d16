package visit

import (
	"sshgames/engine/riddle"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// Subject returns what the tree is about.
func (v *Visit) Subject() text.Subject { return v.visitor.Animals.Subject() }

// Stats describes the tree and the games played on it.
func (v *Visit) Stats() kb.Stats { return v.visitor.Animals.Stats() }

// Look describes a part of the tree, as [kb.Base.Look] does.
func (v *Visit) Look(route kb.Route, limit int) (above []kb.Answer, entries []kb.Entry) {
	return v.visitor.Animals.Look(route, limit)
}

// Search finds animals and questions, as [kb.Base.Search] does.
func (v *Visit) Search(query string, limit int) []kb.Entry {
	return v.visitor.Animals.Search(query, limit)
}

// TeacherOf returns today's name of whoever taught an animal, or the empty string.
func (v *Visit) TeacherOf(animal string) string {
	a, _ := v.visitor.Animals.Find(animal)
	return a.Teacher.Name
}

// Lessons returns the newest lessons.
func (v *Visit) Lessons(limit int) []kb.Lesson { return v.visitor.Animals.Lessons(limit) }

// Report tells the moderators about a question or an animal, and returns what to
// say to the player.
func (v *Visit) Report(shown kb.Step) string {
	kind, reported := "animal", shown.Animal
	if shown.Question != "" {
		kind, reported = "question", shown.Question
	}
	if reported == "" {
		return "There is nothing here to report."
	}
	if err := v.visitor.Report(players.Report{Kind: kind, Text: reported}); err != nil {
		return text.Sentence(err)
	}
	return "Reported this " + v.Subject().Say(kind) + " to the moderators."
}

// Portray describes any animal, alike whether or not a riddle is about it.
func (v *Visit) Portray(typed string) (kb.Portrait, error) {
	name, _ := v.Subject().Name(typed) // a stored name may break the rules for new ones
	for _, name := range []string{text.Clean(typed), name} {
		if p, ok := v.visitor.Animals.Portray(name); ok {
			return p, nil
		}
	}
	if similar, ok := v.visitor.Animals.Similar(name); ok {
		return kb.Portrait{}, v.Subject().Errorf("there is no animal %.40q; perhaps you mean %s", name, v.Subject().The(similar))
	}
	return kb.Portrait{}, v.Subject().Errorf("there is no animal %.40q", name)
}

// About is [riddle.About].
func (v *Visit) About(animal kb.Portrait, typed string) (riddle.Turn, []string, error) {
	return riddle.About(v.visitor.Animals, animal, typed)
}
