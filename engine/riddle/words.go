package riddle

import (
	"regexp"
	"strings"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/kb"
)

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

var orders = regexp.MustCompile(`(?i)^(?:(hints?|ideas?)|(?:i )?give up)[ ?!.]*$`)

// MoveOf returns the move that a player means by some words.
func MoveOf(typed string) engine.Move {
	switch order := orders.FindStringSubmatch(text.Clean(typed)); {
	case order == nil:
		return Ask{Words: typed}
	case order[1] != "":
		return Hint{}
	}
	return GiveUp{}
}
