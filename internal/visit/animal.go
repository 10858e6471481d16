package visit

import (
	"errors"
	"fmt"
	"time"

	"sshgames/engine/animal"
	"sshgames/internal/live/round"
	"sshgames/internal/text"
	"sshgames/internal/visit/internal/arcade"
	"sshgames/internal/visit/records"
	"sshgames/kb"
	"sshgames/kb/terms"
)

// PlayAnimal starts a round of the Animal game.
func (v *Visit) PlayAnimal() *animal.Game {
	return animal.New(v.knowledge(), v.visitor.Guesses).Poll(v.knowledge())
}

func (v *Visit) knowledge() knowledge {
	return knowledge{v.visitor.Animals, v.visitor, v.arcade.records}
}

// knowledge is the shared tree as one visitor may use it.
type knowledge struct {
	*kb.Base
	visitor *arcade.Visitor
	records *records.Keeper
}

func (k knowledge) owner() kb.Owner {
	player := k.visitor.Player()
	return kb.Owner{ID: player.ID, Guest: player.Guest, Address: k.visitor.Addr}
}

func (k knowledge) voice() terms.Voice {
	return terms.Voice{Owner: k.owner(), Trusted: k.visitor.Trusted}
}

func (k knowledge) Wanted(name string) string {
	if question := k.Base.Wanted(name, k.voice()); !k.visitor.Filter.BlocksLesson(question) {
		return question
	}
	return ""
}

func (k knowledge) Confide(name string, answer kb.Answer) { k.Base.Confide(name, answer, k.voice()) }

func (k knowledge) BelievesPlayer(name string, answers []kb.Answer) bool {
	return k.Believes(name, answers, k.owner())
}

func (k knowledge) MayTeach() error {
	v := k.visitor
	switch {
	case v.Teachers == "moderators" && !v.Moderator:
		return errors.New("on this server, only moderators can teach me")
	case v.Teachers == "keys" && (v.Player().Guest || v.Keyless()):
		return errors.New("on this server, only players with an SSH key can teach me")
	}
	return v.May(v.Rates.Lessons)
}

func (k knowledge) Vet(s string) error {
	if k.visitor.Filter.BlocksLesson(s) {
		return k.visitor.Blocked()
	}
	return nil
}

func (k knowledge) Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	v := k.visitor
	err := v.Sign(func(player round.Player) (err error) {
		if err := k.MayTeach(); err != nil {
			return err
		}
		// The lesson would put its rival under the other answer.
		if k.Ruled(lesson.Rival, lesson.Question, lesson.Yes) {
			return fmt.Errorf("a moderator has said that the answer for %q is %v too, so that question cannot tell them apart", lesson.Rival, kb.ReplyOf(lesson.Yes))
		}
		began := time.Now()
		lesson.Teacher, lesson.At, lesson.Address = kb.Teacher{ID: player.ID, Name: player.Name}, began, v.Addr
		switch lesson, err = k.Base.Teach(v.Ctx, lesson, answers); {
		case errors.Is(err, kb.ErrMoved), errors.Is(err, kb.ErrAsked):
			return err
		case err != nil:
			return v.Failed("save that lesson, so nothing was learned", err)
		}
		// Only now is it counted, so that being overtaken costs a teacher nothing.
		_ = v.Spend(v.Rates.Lessons, "")
		v.TeachersEdition.Add(1)
		k.records.Collect(player, lesson.Animal)
		v.Metrics.Lesson(time.Since(began))
		v.Log.Info("lesson", "animal", lesson.Animal, "question", lesson.Question, "teacher", player.ID, "address", v.Addr)
		if lesson.NewAnimal {
			v.Lobby.Announce(fmt.Sprintf("%s taught me %s.", player.Name, k.Subject().The(lesson.Animal)))
		}
		return nil
	})
	return lesson, err
}

func (k knowledge) RecordLoss() {
	k.Base.RecordLoss()
	k.visitor.Metrics.Game("animal")
}

func (k knowledge) Record(o kb.Outcome) {
	v := k.visitor
	_ = v.Sign(func(player round.Player) error {
		o.Owner, o.At = k.owner(), time.Now()
		chosen, known := k.Find(o.Animal)
		if known {
			k.records.Collect(player, chosen.Name)
		}
		// The rate goes by the main name, or each other name would bring a fresh allowance.
		if !known || v.Spend(v.Rates.Evidence, text.Key(chosen.Name)) != nil {
			o.Animal, o.Answers = "", nil
		}
		k.Base.Record(o)
		if !o.LossRecorded {
			v.Metrics.Game("animal")
		}
		return nil
	})
}
