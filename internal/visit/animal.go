package visit

import (
	"errors"
	"fmt"
	"time"

	"sshgames/engine/animal"
	"sshgames/internal/store/players"
	"sshgames/internal/text"
	"sshgames/kb"
)

// PlayAnimal starts a round of the Animal game.
func (v *Visit) PlayAnimal() *animal.Game {
	return animal.New(knowledge{v.arcade.animals, v}, v.arcade.guesses)
}

// knowledge is the shared tree as one visitor may use it.
type knowledge struct {
	*kb.Base
	visit *Visit
}

var _ animal.Advisor = knowledge{}

func (k knowledge) owner() kb.Owner {
	player := k.visit.Player()
	return kb.Owner{ID: player.ID, Guest: player.Guest, Address: k.visit.caller.Addr}
}

func (k knowledge) BelievesPlayer(name string, answers []kb.Answer) bool {
	return k.Believes(name, answers, k.owner())
}

func (k knowledge) MayTeach() error {
	switch v, a := k.visit, k.visit.arcade; {
	case a.mayTeach == Moderators && !v.caller.Moderator:
		return errors.New("on this server, only moderators can teach me")
	case a.mayTeach == Keys && v.Player().Guest:
		return errors.New("on this server, only players with an SSH key can teach me")
	case !v.has(a.rates.lessons):
		a.metrics.Refused("lesson_rate")
		return errors.New("you are teaching faster than this server allows; try again in a minute")
	}
	return nil
}

func (k knowledge) Vet(s string) error {
	if a := k.visit.arcade; a.filter.BlocksLesson(s) {
		a.metrics.Refused("word_filter")
		return errWords
	}
	return nil
}

func (k knowledge) Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	v, a := k.visit, k.visit.arcade
	v.signing.Lock()
	defer v.signing.Unlock()
	if v.disowned {
		return lesson, players.ErrNotTheirs
	}
	player := v.Player()
	if err := k.MayTeach(); err != nil {
		return lesson, err
	}
	lesson.Teacher, lesson.At = kb.Teacher{ID: player.ID, Name: player.Name}, time.Now()
	lesson.Address = v.caller.Addr
	stored, err := k.TeachContext(v.ctx, lesson, answers)
	switch {
	case errors.Is(err, kb.ErrMoved), errors.Is(err, kb.ErrAsked):
		return stored, err
	case err != nil:
		return stored, a.failed("save that lesson, so nothing was learned", err)
	}
	// Only now is it counted, so that being overtaken costs a teacher nothing.
	v.take(a.rates.lessons, "")
	a.teachers.edition.Add(1)
	v.collect(stored.Animal)
	a.metrics.Lesson(time.Since(lesson.At))
	a.log.Info("lesson", "animal", stored.Animal, "question", stored.Question, "teacher", player.ID, "address", v.caller.Addr)
	if stored.NewAnimal {
		a.lobby.Announce(fmt.Sprintf("%s taught me the %s.", player.Name, stored.Animal))
	}
	return stored, nil
}

func (k knowledge) RecordLoss() {
	k.Base.RecordLoss()
	k.visit.arcade.metrics.Game("animal")
}

func (k knowledge) Record(o kb.Outcome) {
	v, a := k.visit, k.visit.arcade
	v.signing.Lock()
	defer v.signing.Unlock()
	if v.disowned {
		return
	}
	o.Owner, o.At = k.owner(), time.Now()
	chosen, known := k.Base.Find(o.Animal)
	if known {
		v.collect(chosen.Name)
	}
	// The rate goes by the main name, or each other name would bring a fresh allowance.
	if !known || !v.take(a.rates.evidence, text.Key(chosen.Name)) {
		o.Animal, o.Answers = "", nil
	}
	k.Base.Record(o)
	if !o.LossRecorded {
		a.metrics.Game("animal")
	}
}

// collect adds an animal to the player's collection, and does not wait for that.
func (v *Visit) collect(animal string) {
	if player := v.Player(); !player.Guest {
		v.arcade.records.finds.add(players.Find{PlayerID: player.ID, Animal: animal, At: time.Now()})
	}
}
