package riddle

import (
	"errors"
	"regexp"
	"slices"
	"strings"

	"sshgames/internal/text"
	"sshgames/kb"
	"sshgames/kb/lore"
)

// mostOffers is how many questions are on offer at once.
const mostOffers = 4

const noSuchAnimal = "I know no animal of that name, so that was free"

// guessing matches what may stand around a name. Its groups are the words that say that
// a name follows, and the name.
var guessing = regexp.MustCompile(`(?i)^(guess )?` +
	`(?:(?:i think|i guess|maybe|perhaps|so|then),? )?` +
	`(?:(?:is it|is this|is your animal|is the animal|it is|it['’]?s|could it be|are you thinking of|are you|how about|what about) )?` +
	`((?:an?|the|some) )?(?:(?:kind|type|sort) of (?:an? )?)?` +
	`(.+?)[ ?!.]*$`)

// nameIn returns the part of some words that could be a name, and whether they mark it as one.
func nameIn(animals *kb.Base, typed string) (name string, marked bool) {
	parts := guessing.FindStringSubmatch(strings.Replace(typed, " your "+animals.Subject().One()+" ", " it ", 1))
	if parts == nil {
		return typed, false
	}
	if whole := parts[2] + parts[3]; parts[2] != "" && isAnimal(animals, whole) { // An Lushan
		return whole, true
	}
	return parts[3], parts[1]+parts[2] != ""
}

// About answers some words about an animal, exactly as a riddle about it would. With an
// Unknown answer come the offers that a riddle would make.
func About(animals *kb.Base, animal kb.Portrait, typed string) (Turn, []string, error) {
	s := Secret{Portrait: animal}
	if name, _ := nameIn(animals, text.Clean(typed)); isAnimal(animals, name) {
		_, s.Setting, _ = animals.Pose(animal.Name) // which takes a search, and only a guess needs it
	}
	return s.answer(animals, typed)
}

func isAnimal(animals *kb.Base, name string) bool {
	_, ok := animals.Find(name)
	return ok
}

// answer takes some words as a guess, a question or both. An Unknown answer comes with offers.
func (s *Secret) answer(animals *kb.Base, typed string) (Turn, []string, error) {
	typed = text.Clean(typed)
	asTyped, err := text.StoredQuestion(typed)
	if err != nil {
		return Turn{}, nil, err
	}
	name, marked := nameIn(animals, typed)
	reply, guess := s.Ask(typed), s.judge(animals, name)
	asked := Turn{Question: reply.Understood, Answer: Answer(reply.Answer.String())}
	if reply.Offer {
		asked.Question = asTyped
	}
	if i := asked.in(s.Told); i >= 0 && asked.Answer == Unknown {
		asked = s.Told[i]
	}
	if guess.Answer != Unknown {
		guess.Proper = s.Subject.Proper
		return s.weigh(animals, guess, asked, name, marked), nil, nil
	}
	similar, misspelt := animals.Similar(name)
	misspelt = misspelt && !text.Same(similar, name)
	// A card may mend "beever" into a question, where a guess was meant.
	if misspelt && !strings.Contains(text.Key(asked.Question), text.Key(name)) {
		reply.Offer, asked = true, Turn{Question: asTyped, Answer: Unknown}
	}
	if asked.Answer != Unknown {
		return asked, nil, nil
	}

	// Offers must not depend on the secret, since they are free.
	var offers []string
	if misspelt {
		offers = []string{isIt(s.Subject, similar)}
	}
	if reply.Offer && !slices.Contains(offers, reply.Understood) {
		offers = append(offers, reply.Understood)
	}
	for _, found := range animals.FindQuestions(typed, mostOffers) {
		if asked.in([]Turn{{Question: found}}) < 0 && !slices.Contains(offers, found) {
			offers = append(offers, found)
		}
	}
	return asked, offers[:min(len(offers), mostOffers)], nil
}

// weigh decides what a name asks, if it is a question too.
func (s *Secret) weigh(animals *kb.Base, guess, asked Turn, typed string, marked bool) Turn {
	ownName := among([]string{guess.Animal}, typed) != ""
	switch isA := strings.HasPrefix(asked.Question, "Is it a"); {
	case asked.Answer == Unknown:
	// "Fly" and "golden" are questions before they are names, and "crab" is not.
	case !marked && !isA && (s.Settles(typed) || !ownName && guess.Answer != Right && text.Same(asked.Question, "Is it "+typed+"?")):
		return asked
	case guess.Answer == Right || !isA:
	// "Is it a cat?" is true of a lion, and the player must learn that it is not the answer.
	case animals.IsClass(guess.Animal) || !ownName && asked.Answer == No:
		return asked
	case asked.Answer != No:
		return Turn{Question: asked.Question, Animal: guess.Animal, Answer: asked.Answer}
	}
	return guess
}

func (s *Secret) guess(animals *kb.Base, typed string) (Turn, error) {
	if _, err := text.Animal(typed); err != nil {
		return Turn{}, err
	}
	name, _ := nameIn(animals, text.Clean(typed))
	if turn, _, err := s.answer(animals, isIt(s.Subject, name)); turn.Answer != Unknown || err != nil {
		return turn, err
	}
	if similar, ok := animals.Similar(name); ok && !text.Same(similar, name) {
		return Turn{}, s.Subject.Errorf(noSuchAnimal+". Perhaps you mean %s", s.Subject.The(similar))
	}
	return Turn{}, s.Subject.Errorf(noSuchAnimal)
}

// hint offers questions that follow from the answers so far. Asking again before the next turn is the same hint.
func (g Game) hint() (Game, error) {
	const spare = 12 // for those that were asked, or have no answer
	g.Offers, g.Shrugged = nil, false
	for _, idea := range g.animals.Ideas(g.clues(), mostOffers+spare) {
		reply := g.secret.Ask(idea)
		if reply.Answer != lore.Unknown && (Turn{Question: reply.Understood}).in(g.Turns) < 0 {
			g.Offers = append(g.Offers, idea)
		}
		if len(g.Offers) == mostOffers {
			break
		}
	}
	if len(g.Offers) == 0 {
		return g, errors.New("no question of mine would help you further, so it is time to guess")
	}
	if !g.Hinted {
		g.Hints, g.Hinted = g.Hints+1, true
	}
	return g, nil
}
