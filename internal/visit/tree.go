package visit

import (
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// Stats describes the tree and the games played on it.
func (v *Visit) Stats() kb.Stats { return v.arcade.animals.Stats() }

// Look describes a part of the tree, as [kb.Base.Look] does.
func (v *Visit) Look(route kb.Route, limit int) (above []kb.Answer, entries []kb.Entry) {
	return v.arcade.animals.Look(route, limit)
}

// Search finds animals and questions, as [kb.Base.Search] does.
func (v *Visit) Search(query string, limit int) []kb.Entry {
	return v.arcade.animals.Search(query, limit)
}

// TeacherOf returns today's name of whoever taught an animal, or the empty string.
func (v *Visit) TeacherOf(animal string) string {
	a, _ := v.arcade.animals.Find(animal)
	return a.Teacher.Name
}

// Lessons returns the newest lessons.
func (v *Visit) Lessons(limit int) []kb.Lesson { return v.arcade.animals.Lessons(limit) }

// Report tells the moderators about a question or an animal, and returns what to
// say to the player.
func (v *Visit) Report(shown kb.Step) string {
	a := v.arcade
	report := players.Report{At: time.Now(), Kind: "animal", Text: shown.Animal}
	if shown.Question != "" {
		report.Kind, report.Text = "question", shown.Question
	}
	switch {
	case report.Text == "":
		return "There is nothing here to report."
	case !v.allow(a.rates.reports, "report_rate"):
		return "You have sent many reports. Please wait a minute."
	}
	if err := a.players.AddReport(v.ctx, v.Player().ID, report); err != nil {
		return text.Sentence(a.failed("save the report", err))
	}
	return "Reported this " + report.Kind + " to the moderators."
}
