package riddle

import (
	"errors"
	"fmt"
	"regexp"
	"slices"

	"sshgames/engine"
	"sshgames/internal/text"
	"sshgames/kb"
)

// Questions is how many a riddle allows, guesses included. A table shares them.
const Questions = 20

const (
	maxUnanswered = 20
	// idleRounds is how often every seat may let its time run out before a riddle ends.
	idleRounds = 3
)

// A Game is one riddle.
type Game struct {
	Seats  int `json:"seats"`
	Asker  int `json:"asker"`            // whose turn it is, or was last
	Passes int `json:"passes,omitempty"` // since the last turn

	Turns      []Turn   `json:"turns,omitempty"`
	Unanswered []string `json:"unanswered,omitempty"` // the latest questions that got Unknown
	Shrugged   bool     `json:"shrugged,omitempty"`   // the last of those came after the last turn

	// Offers are questions to take up: those of a hint, or the nearest to one that got Unknown.
	Offers []string `json:"offers,omitempty"`
	Hints  int      `json:"hints,omitempty"`
	Hinted bool     `json:"hinted,omitempty"` // since the last turn

	// Animal and CardName are empty until the riddle is over.
	Animal   string `json:"animal,omitempty"`
	CardName string `json:"card,omitempty"`

	secret  Secret
	animals *kb.Base
}

// The moves.
type (
	// Ask puts a question or a guess in the player's own words. In a challenge, Told has
	// what its setter has answered by now.
	Ask struct {
		Words string
		Told  []Turn
	}
	// Hint asks for some good questions. It costs none, and the result shows it.
	Hint struct{}
	// Guess names an animal. A name that means nothing is free.
	Guess string
	// GiveUp ends a riddle for one player, and so tells them the animal.
	GiveUp struct{}
)

// IsMove makes it an [engine.Move].
func (Ask) IsMove() {}

// IsMove makes it an [engine.Move].
func (Guess) IsMove() {}

// IsMove makes it an [engine.Move].
func (GiveUp) IsMove() {}

// IsMove makes it an [engine.Move].
func (Hint) IsMove() {}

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

// Turn stays as it is after a question that was free.
func (g Game) Turn() engine.Turn {
	return engine.Turn{Seat: g.Asker, Step: len(g.Turns)*100 + g.Passes, Over: g.Animal != ""}
}

// Solved reports whether the Asker has named the animal.
func (g Game) Solved() bool { return len(g.Turns) > 0 && g.Turns[len(g.Turns)-1].Answer == Right }

// Play answers a question or a guess. One that the secret cannot answer is free, and keeps the turn.
func (g Game) Play(seats []engine.Seat, m engine.Move) (engine.Game, []string, error) {
	var turn Turn
	var err error
	switch m := m.(type) {
	case GiveUp:
		if g.Seats > 1 {
			return nil, nil, errors.New("nobody can give up for a whole table")
		}
		return g.ended(), nil, nil
	case Hint:
		if g, err = g.hint(); g.Seats > 1 {
			return g, []string{seats[g.Asker].Name + " takes a hint."}, err
		}
		return g, nil, err
	case Ask:
		g.secret.Told = m.Told
		turn, g.Offers, err = g.secret.answer(g.animals, m.Words)
	case Guess:
		g.Offers = nil
		turn, err = g.secret.guess(g.animals, string(m))
	default:
		err = engine.ErrMove
	}
	if err != nil {
		return nil, nil, err
	}
	if i := turn.in(g.Turns); i >= 0 {
		return nil, nil, fmt.Errorf("%v That was asked before, so it was free", g.Turns[i])
	}
	g.Unanswered = slices.DeleteFunc(slices.Clone(g.Unanswered), func(question string) bool { return question == turn.Question })
	news := turn.String()
	if g.Seats > 1 {
		news = seats[g.Asker].Name + ": " + news
	}
	if g.Shrugged = turn.Answer == Unknown; g.Shrugged {
		g.Unanswered = slices.Concat(g.Unanswered[max(len(g.Unanswered)+1-maxUnanswered, 0):], []string{turn.Question})
		return g, []string{news}, nil
	}
	g.Turns, g.Passes, g.Hinted = append(slices.Clip(g.Turns), turn), 0, false
	return g.next(seats, g.Solved() || len(g.Turns) == Questions), []string{fmt.Sprintf("%d. %s", len(g.Turns), news)}, nil
}

// Auto passes the turn on, which costs no question.
func (g Game) Auto(seats []engine.Seat) (next engine.Game, news []string) {
	if s := seats[g.Asker]; !s.Gone() {
		news = append(news, s.Name+" ran out of time.")
	}
	g.Passes++
	return g.next(seats, g.Passes >= idleRounds*g.Seats), news
}

// next gives the turn to the next seat that is worth waiting for, unless the riddle is over.
func (g Game) next(seats []engine.Seat, over bool) Game {
	if over {
		return g.ended()
	}
	for range seats {
		if g.Asker = (g.Asker + 1) % g.Seats; !seats[g.Asker].Gone() {
			break
		}
	}
	return g
}

func (g Game) ended() Game {
	g.Animal, g.CardName, g.secret, g.Offers = g.secret.Name, g.secret.CardName, Secret{}, nil
	return g
}
