package riddle

import (
	"cmp"
	"errors"
	"fmt"
	"slices"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/kb"
)

// mostChoices is how many questions are on offer, or listed for some words.
const mostChoices = 4

// ErrUnclear is the error for words that surely mean no question and no animal.
var ErrUnclear = errors.New("no question fits that, so it was free")

var errNoAnimal = errors.New("I know no animal of that name, so that was free") //nolint:staticcheck // "I" is always a capital

// A guess is a name that a player typed.
type guess struct {
	Typed  string
	Animal kb.Portrait // from the glossary, or else as it is now; zero if neither has it
	// Question, if any, is what the words may also ask: "Is it a cat?" can mean the
	// family. It is answered if the guess is wrong.
	Question string
}

func (g Game) words() vocabulary {
	if g.glossary == nil {
		return vocabulary{g.animals.Glossary(), g.animals}
	}
	return vocabulary{g.glossary, g.animals}
}

// Read returns what some words may mean.
func (g Game) Read(typed string) Reading {
	reading := g.words().read(text.Clean(typed))
	reading.Choices = slices.Clip(reading.Choices[:min(len(reading.Choices), mostChoices)])
	return reading
}

// Ideas returns a few good questions, which follow from the answers and not from the
// secret. It searches, so it is not for every frame.
func (g Game) Ideas() (ideas []Choice) {
	clues := g.clues()
	for _, question := range g.Unanswered {
		clues = append(clues, kb.Clue{Question: question})
	}
	for _, question := range g.animals.Ideas(g.words().glossary, clues, mostChoices) {
		ideas = append(ideas, Choice{Question: question})
	}
	return ideas
}

func (g Game) answer(m engine.Move) (Turn, error) {
	switch m := m.(type) {
	case Choice:
		return g.choose(m)
	case Guess:
		return g.name(string(m))
	case Ask:
		if _, err := text.Question(string(m)); err != nil {
			return Turn{}, err
		}
		if reading := g.Read(string(m)); reading.Sure {
			return g.choose(reading.Choices[0])
		}
		// The words may still name a secret that has been renamed or removed.
		if turn, err := g.name(string(m)); !errors.Is(err, errNoAnimal) {
			return turn, err
		}
		return Turn{}, ErrUnclear
	}
	return Turn{}, engine.ErrMove
}

func (g Game) name(typed string) (Turn, error) {
	if _, err := text.Animal(typed); err != nil {
		return Turn{}, err
	}
	name, _ := nameIn(text.Clean(typed))
	turn, err := g.choose(Choice{Name: name})
	if errors.Is(err, errNoAnimal) {
		if similar, ok := g.animals.Similar(name); ok && !text.Same(similar, name) {
			err = fmt.Errorf("%w. Perhaps you mean the %s", err, similar)
		}
	}
	return turn, err
}

func (g Game) choose(c Choice) (Turn, error) {
	if c.Name == "" {
		return g.ask(c.Question)
	}
	typed := cmp.Or(c.typed, c.Name)
	animal, _ := g.words().portray(typed) // the secret keeps its names even if it is removed
	if animal.Class != "" {
		return g.ask(animal.Class)
	}
	return g.judge(guess{typed, animal, c.Question})
}

func (g Game) ask(question string) (Turn, error) {
	if err := g.checkNew(func(t Turn) bool { return t.Question == question }); err != nil {
		return Turn{}, err
	}
	if slices.Contains(g.Unanswered, question) {
		return Turn{}, fmt.Errorf("%s I still don't know, so that was free too", question)
	}
	return Turn{Question: question, Answer: g.secret.answer(question)}, nil
}

// judge takes the secret's other names, its plural and its kinds as right too.
func (g Game) judge(guessed guess) (Turn, error) {
	secret := g.secret
	if g.glossary == nil {
		secret = meeting(secret, guessed)
	}
	turn := secret.judge(guessed)
	switch turn.Answer {
	case Unknown:
		return Turn{}, errNoAnimal
	case Right:
		return turn, nil
	}
	if instead, err := g.ask(guessed.Question); guessed.Question != "" && err == nil && instead.Answer != Unknown {
		turn.Question, turn.Answer = instead.Question, instead.Answer
	}
	return turn, g.checkNew(func(t Turn) bool { return t.Animal == turn.Animal })
}

func (g Game) checkNew(same func(Turn) bool) error {
	if i := slices.IndexFunc(g.Turns, same); i >= 0 {
		return fmt.Errorf("%v That was asked before, so it was free", g.Turns[i])
	}
	return nil
}
