package visit

import (
	"cmp"
	"errors"
	"fmt"
	"slices"
	"time"

	"sshgames/engine/table"
	"sshgames/internal/live/riddlematch"
	"sshgames/internal/rules/riddle"
	"sshgames/internal/text"
	"sshgames/kb"
)

// riddleChoices is how many questions are on offer, or listed for some words.
const riddleChoices = 4

// A RiddleTable is a visitor's seat at a riddle, or their spot beside it.
type RiddleTable struct {
	Table
	ideas    []RiddleChoice
	ideasFor *riddlematch.View
}

// A RiddleView is a riddle as one visitor sees it. What it points to is shared, and must
// not be changed.
type RiddleView struct {
	TableView
	*riddlematch.View
	TurnTime time.Duration // for each turn at a table
}

// View returns the riddle as it is now. It never waits.
func (t *RiddleTable) View() RiddleView {
	view := t.view()
	return RiddleView{view, view.Match.(*riddlematch.View), t.visit.arcade.riddles.TurnTime}
}

// MyTurn reports whether it is for the visitor to ask.
func (v *RiddleView) MyTurn() bool { return v.TurnOf(v.You) }

// MayStart reports whether the visitor can begin a riddle now, or ask for another.
func (v *RiddleView) MayStart() bool {
	return v.Phase == table.Over && !v.Watching() || v.Phase == table.Waiting && v.You == v.Host
}

// Start begins a riddle, or asks the host for another.
func (t *RiddleTable) Start() error {
	secret, err := t.visit.arcade.drawSecret()
	if err != nil {
		return err
	}
	return errorOf(t.move(riddlematch.Start{Secret: secret}))
}

// GiveUp ends a riddle that the visitor plays alone.
func (t *RiddleTable) GiveUp() error { return errorOf(t.move(riddlematch.GiveUp{})) }

// glossary returns the riddle's own, or today's if it has none.
func (t *RiddleTable) glossary() *kb.Glossary {
	if own := t.View().Glossary; own != nil {
		return own
	}
	return t.visit.arcade.animals.Glossary()
}

func (t *RiddleTable) words() riddleWords { return riddleWords{t.glossary(), t.visit.arcade.animals} }

// Ideas returns a few good questions. They follow from the view, which has no secret.
func (t *RiddleTable) Ideas() []RiddleChoice {
	view := t.View().View
	if view == t.ideasFor {
		return t.ideas
	}
	t.ideas, t.ideasFor = nil, view
	if view.Phase != table.Playing {
		return nil
	}
	clues := view.Clues()
	for _, question := range view.Unanswered {
		clues = append(clues, kb.Clue{Question: question})
	}
	for _, question := range t.visit.arcade.animals.Ideas(t.glossary(), clues, riddleChoices) {
		t.ideas = append(t.ideas, RiddleChoice{Question: question})
	}
	return t.ideas
}

// Choose asks a question, or makes a guess.
func (t *RiddleTable) Choose(c RiddleChoice) error {
	if c.Name == "" {
		return errorOf(t.move(riddlematch.Ask{Question: c.Question}))
	}
	typed := cmp.Or(c.typed, c.Name)
	animal, _ := t.words().portray(typed) // the secret keeps its names even if it is removed
	if animal.Class != "" {
		return t.Choose(RiddleChoice{Question: animal.Class})
	}
	guess := riddle.Guess{Typed: typed, Animal: animal, Question: c.Question}
	return errorOf(t.move(riddlematch.Guess{Guess: guess}))
}

// Guess names an animal. A name that means nothing is free.
func (t *RiddleTable) Guess(typed string) error {
	if _, err := text.Animal(typed); err != nil {
		return err
	}
	name, _ := nameIn(text.Clean(typed))
	err := t.Choose(RiddleChoice{Name: name})
	if !errors.Is(err, riddle.ErrNoAnimal) {
		return err
	}
	if similar, ok := t.visit.arcade.animals.Similar(name); ok && !text.Same(similar, name) {
		return fmt.Errorf("%w, so that was free. Perhaps you mean the %s", err, similar)
	}
	return fmt.Errorf("%w, so that was free", err)
}

// ErrUnclear is the error for words that surely mean no question and no animal.
var ErrUnclear = errors.New("no question fits that, so it was free")

// Ask plays what some words surely mean, and otherwise returns [ErrUnclear].
func (t *RiddleTable) Ask(typed string) error {
	if _, err := text.Question(typed); err != nil {
		return err
	}
	if reading := t.Read(typed); reading.Sure {
		return t.Choose(reading.Choices[0])
	}
	// The words may still name a secret that has been renamed or removed.
	if err := t.Guess(typed); !errors.Is(err, riddle.ErrNoAnimal) {
		return err
	}
	return ErrUnclear
}

// Read returns what some words may mean, and plays nothing.
func (t *RiddleTable) Read(typed string) RiddleReading {
	reading := t.words().read(text.Clean(typed))
	reading.Choices = slices.Clip(reading.Choices[:min(len(reading.Choices), riddleChoices)])
	return reading
}
