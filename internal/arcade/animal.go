package arcade

import (
	"context"
	"errors"
	"fmt"
	"time"

	"sshgames/engine/animal"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

var errTeachingFast = errors.New("you are teaching faster than this server allows; try again in a minute")

// PlayAnimal starts a round of the Animal game.
func (v *Visit) PlayAnimal() *animal.Game { return animal.New(knowledge{v.Animals, v}, v.Guesses) }

// knowledge is the shared tree as one visitor may use it.
type knowledge struct {
	*kb.Base
	visit *Visit
}

func (k knowledge) Find(name string) (kb.Animal, bool) {
	a, ok := k.Base.Find(name)
	a.Teacher.Name = k.visit.TeacherName(a.Teacher)
	return a, ok
}

// TeacherName returns a teacher's name as it is today.
func (a *Arcade) TeacherName(t kb.Teacher) string {
	if t.ID != "" && !players.IsGuest(t.ID) {
		if p, err := a.Players.ByID(context.Background(), t.ID); err == nil {
			return p.Name
		}
	}
	return t.Name
}

// Lessons returns the newest lessons, with their teachers' names as they are today.
func (a *Arcade) Lessons(limit int) []kb.Lesson {
	lessons := a.Animals.Lessons(limit)
	for i, l := range lessons {
		lessons[i].Teacher.Name = a.TeacherName(l.Teacher)
	}
	return lessons
}

func (k knowledge) MayTeach() error {
	switch v := k.visit; {
	case v.Teachers == Moderators && !v.Moderator:
		return errors.New("on this server, only moderators can teach me")
	case v.Teachers == Keys && v.Player().Guest:
		return errors.New("on this server, only players with an SSH key can teach me")
	case !v.rates.lessons.has(v.Player().ID, v.Network, ""):
		v.Metrics.Refused("lesson_rate")
		return errTeachingFast
	}
	return nil
}

func (k knowledge) Vet(s string) error {
	if k.visit.Filter.BlocksLesson(s) {
		k.visit.Metrics.Refused("word_filter")
		return errWords
	}
	return nil
}

func (k knowledge) Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	v, player := k.visit, k.visit.Player()
	if err := k.MayTeach(); err != nil {
		return lesson, err
	}
	lesson.Teacher, lesson.At = kb.Teacher{ID: player.ID, Name: player.Name}, time.Now()
	stored, err := k.Base.Teach(lesson, answers)
	switch {
	case errors.Is(err, kb.ErrMoved), errors.Is(err, kb.ErrAsked):
		return stored, err
	case err != nil:
		return stored, v.failed("save that lesson, so nothing was learned", err)
	}
	// Only now is it counted, so that being overtaken costs a teacher nothing.
	v.rates.lessons.take(player.ID, v.Network, "")
	v.Metrics.Lesson(time.Since(lesson.At))
	v.Log.Info("lesson", "animal", stored.Animal, "question", stored.Question, "teacher", player.Name, "address", v.Addr)
	if stored.NewAnimal {
		v.Lobby.Announce(fmt.Sprintf("%s taught me the %s.", player.Name, stored.Animal))
	}
	return stored, nil
}

func (k knowledge) Record(o kb.Outcome) {
	v := k.visit
	if _, known := k.Base.Find(o.Animal); !known || !v.rates.evidence.take(v.Player().ID, v.Network, text.Key(o.Animal)) {
		o = kb.Outcome{Won: o.Won}
	}
	k.Base.Record(o)
	v.Metrics.Game("animal")
}

// Report tells the moderators about a question or an animal, and returns what to
// say to the player.
func (v *Visit) Report(shown kb.Step) string {
	report := players.Report{At: time.Now(), Reporter: v.Player().Name, Kind: "animal", Text: shown.Animal}
	if shown.Question != "" {
		report.Kind, report.Text = "question", shown.Question
	}
	switch {
	case report.Text == "":
		return "There is nothing here to report."
	case !v.allow(v.rates.reports, "report_rate"):
		return "You have sent many reports. Please wait a minute."
	}
	if err := v.Players.AddReport(context.Background(), report); err != nil {
		return text.Sentence(v.failed("save the report", err))
	}
	return "Reported this " + report.Kind + " to the moderators."
}
