package arcade

import (
	"errors"
	"time"

	"sshgames/engine/animal"
	"sshgames/kb"
)

var errNotSaved = errors.New("sorry, the server could not save that lesson, so I have not learned it")

// PlayAnimal starts a round of the Animal game.
func (v *Visit) PlayAnimal() *animal.Game { return animal.New(knowledge{v.Animals, v}, v.Guesses) }

// knowledge is the shared tree as one visitor may use it.
type knowledge struct {
	*kb.Base
	visit *Visit
}

func (k knowledge) MayTeach() error { return nil }

func (k knowledge) Vet(string) error { return nil }

func (k knowledge) Teach(lesson kb.Lesson, answers []kb.Answer) (kb.Lesson, error) {
	v := k.visit
	lesson.At = time.Now()
	stored, err := k.Base.Teach(lesson, answers)
	switch {
	case errors.Is(err, kb.ErrMoved), errors.Is(err, kb.ErrAsked):
		return stored, err
	case err != nil:
		v.Log.Error("a lesson was not saved", "animal", lesson.Animal, "error", err)
		return stored, errNotSaved
	}
	v.Log.Info("lesson", "animal", stored.Animal, "question", stored.Question)
	return stored, nil
}
