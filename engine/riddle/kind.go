// Package riddle has the rules of Riddle: the server thinks of an animal, and one player
// or a table of them has twenty questions to name it.
package riddle

import (
	"cmp"
	"crypto/sha256"
	"encoding/binary"
	"encoding/json"
	"errors"
	"slices"
	"strings"
	"unicode"

	"sshgames/engine"
	"sshgames/internal/text"
)

// Kind describes the game.
var Kind = &engine.Kind{
	Offer: engine.Offer{
		Key: "riddle", Name: "Riddle", About: "I think of an animal. You ask.", Command: "riddle",
		Rules: []string{
			"I think of a well-known animal, and you have twenty questions to name it. A guess costs one question.",
			"Ask in your own words. I answer yes, no or sometimes. If I don't know, the question is free.",
			`"hint" offers some good questions, and your result shows how many hints you took.`,
			"To guess, type an animal's name. Its other names count too.",
			"At a table, two to six players take turns to ask, and the first to name the animal wins.",
		},
	},
	Daily: &engine.Daily{Offer: engine.Offer{
		Key: "daily-riddle", Name: "Daily riddle", About: "The same animal for everybody today.", Command: "riddle daily",
		Rules: []string{
			"A Riddle in which everybody looks for the same animal. The fewer questions you need, the better your place.",
			"You get one attempt a day. If you leave, it waits for you until the day ends, at midnight UTC.",
			"It has a streak of its own, which ends if you give up. It is on no leaderboard.",
		},
	}, Bands: []engine.Band{
		{Label: "1-5", Merit: -5}, {Label: "6-10", Merit: -10}, {Label: "11-15", Merit: -15}, {Label: "16-20", Merit: -20}, {Label: "missed"},
	}, Set: setDaily},
	MinSeats: 2, MaxSeats: 6, Opening: "I am thinking of an animal.", Stake: 16, Solvable: true, Unit: "question",
	Set: set, Choose: choose, Spoils: spoils, New: begin, Restore: restore,
}

// leastAnimals is how many well-known animals it takes for a riddle to be one.
const leastAnimals = 12

func tooFew(about text.Subject) engine.Unplayable {
	reason := about.Say("this server knows too few animals well enough for a riddle. Teach and play more of them in Animal")
	if about.IsAnimals() {
		reason += `, or ask a moderator to add the built-in ones with "admin starter"`
	}
	return engine.Unplayable(reason)
}

// set returns a [Secret] as JSON.
func set(w engine.World, seed [32]byte) (engine.Puzzle, error) { return setDaily(w, seed, 0) }

// setDaily goes through the animals in an order that the seed decides. Its count begins again
// each year, so that an animal which comes or goes moves the others by a day or so.
func setDaily(w engine.World, seed [32]byte, day int) (engine.Puzzle, error) {
	const year = 366
	for {
		names := w.Animals.WellKnown()
		if len(names) < leastAnimals {
			return nil, tooFew(w.Subject())
		}
		lots := make(map[string]uint64, len(names))
		for _, name := range names {
			sum := sha256.Sum256(append(seed[:], name...))
			lots[name] = binary.BigEndian.Uint64(sum[:])
		}
		slices.SortFunc(names, func(a, b string) int { return cmp.Compare(lots[a], lots[b]) })
		years := (len(names) + year - 1) / year
		// The animal is missing only if a moderator has just changed it.
		if portrait, setting, ok := w.Animals.Pose(names[day%(years*year)%len(names)]); ok {
			return json.Marshal(Secret{Portrait: portrait, Setting: setting})
		}
	}
}

// leastAnswers is how many questions I must be able to answer about an animal that a player chooses.
const leastAnswers = 4

func choose(w engine.World, name string) (engine.Puzzle, error) {
	about := w.Subject()
	name, _ = about.Name(name) // a stored name may break the rules for new ones
	switch portrait, setting, ok := w.Animals.Pose(name); {
	case !ok:
		return nil, about.Errorf("I know no animal called %.40q", name)
	case w.Animals.IsClass(name), portrait.Card().Fact == "" && len(portrait.Yes)+len(portrait.No) < leastAnswers:
		return nil, about.Errorf("%s would make no fair riddle: choose one kind of animal that I know well", about.The(portrait.Name))
	default:
		return json.Marshal(Secret{Portrait: portrait, Setting: setting})
	}
}

// spoils looks for any of the secret's names, in any number, among each few words in a row.
func spoils(p engine.Puzzle, message string) bool {
	var s Secret
	_ = json.Unmarshal(p, &s) // what cannot be read has no name to give away
	words := strings.FieldsFunc(message, func(r rune) bool { return !unicode.IsLetter(r) })
	for i := range words {
		for n := 1; n <= 3 && i+n <= len(words); n++ {
			if among(s.names(), strings.Join(words[i:i+n], " ")) != "" {
				return true
			}
		}
	}
	return false
}

// begin lets the seats take it in turn to ask first.
func begin(w engine.World, d engine.Deal) (engine.Game, error) {
	g := Game{Seats: d.Seats, Asker: d.Number % d.Seats, animals: w.Animals}
	err := json.Unmarshal(d.Puzzle, &g.secret)
	g.secret.complete(w.Animals)
	return g, err
}

// public is a Game without its methods, and so without its own way into JSON.
type public Game

type stored struct {
	public
	Secret Secret `json:"secret,omitzero"`
}

// MarshalJSON includes the secret.
func (g Game) MarshalJSON() ([]byte, error) {
	return json.Marshal(stored{public(g), g.secret})
}

func restore(w engine.World, data []byte) (engine.Game, error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	g := Game(s.public)
	g.secret, g.animals = s.Secret, w.Animals
	switch playing := !g.Turn().Over; {
	case g.Asker < 0 || g.Asker >= g.Seats:
		return nil, errors.New("it is nobody's turn")
	case playing && g.secret.Name == "":
		return nil, errors.New("the riddle has no animal")
	case len(g.Turns) > Questions, playing && len(g.Turns) == Questions:
		return nil, errors.New("the riddle has too many questions")
	case g.Shrugged && len(g.Unanswered) == 0, slices.ContainsFunc(g.Turns, func(t Turn) bool { return forms[t.Answer].mark == "" }):
		return nil, errors.New("the riddle has an impossible answer")
	}
	g.secret.complete(w.Animals)
	return g, nil
}
