package engine

import (
	"sshgames/engine/dice"
	"sshgames/internal/text"
	"sshgames/kb"
)

// A Kind describes one of the games. It must not be changed.
type Kind struct {
	Offer // of the game alone
	// Daily is nil for a game that has none.
	Daily *Daily
	// A Pastime is played alone at no table, and is not kept.
	Pastime bool

	// The rest is for a game that has tables.
	MinSeats, MaxSeats int
	Opening            string                // the news when a game begins
	BotName            func(Strength) string // nil for a game without bots
	// Stake is the most that one game can move a rating.
	Stake float64
	// Solvable says that the points count tries, so that fewer are better, and that to
	// solve it is a win even alone. Other games have boards of their best scores.
	Solvable bool
	Unit     string // of its points: "point" or "question"

	// Set makes a puzzle from a seed that nobody can foretell.
	Set func(w World, seed [32]byte) (Puzzle, error)
	// Choose makes a puzzle with the answer that a player names, and Spoils reports whether
	// some words give a puzzle's answer away. Both are nil for a game that has no answer.
	Choose func(w World, answer string) (Puzzle, error)
	Spoils func(p Puzzle, words string) bool
	// New begins a game. Restore reads the JSON of one, and refuses what it could not go on from.
	New     func(w World, d Deal) (Game, error)
	Restore func(w World, data []byte) (Game, error)
}

// An Offer is a way to play, as players are told of it.
type Offer struct {
	// Key names it in stored rows and in JSON, and a kind after "table".
	Key     string
	Name    string
	About   string   // fits the narrowest window
	Command string   // that begins it
	Rules   []string // paragraphs
}

// A Daily is a game's puzzle for everybody on one day.
type Daily struct {
	Offer
	// Bands sort a day's results for a histogram, the best first. The last takes all that are left.
	Bands []Band
	// Set, if any, takes the place of [Kind.Set]. It gets one seed for all days, and a count of days.
	Set func(w World, seed [32]byte, day int) (Puzzle, error)
}

// A Band is the results that have at least some [Kind.Merit].
type Band struct {
	Label string
	Merit int
}

// World is what the rules may consult.
type World struct {
	Animals *kb.Base
	Luck    dice.Luck
}

// Subject returns what the tree is about. A world without one serves the games of dice.
func (w World) Subject() text.Subject {
	if w.Animals == nil {
		return text.Subject{}
	}
	return w.Animals.Subject()
}

// A Puzzle is the seed or the secret that decides a game. Only its kind can read it.
type Puzzle []byte

// A Deal is what a game begins with.
type Deal struct {
	Puzzle Puzzle
	Seats  int
	Number int // of games before it at its table
	// Shared says that others try the same puzzle, so that no help is given.
	Shared bool
}

// Seeded is [Kind.Set] for a game whose puzzle is the seed itself.
func Seeded(_ World, seed [32]byte) (Puzzle, error) { return seed[:], nil }

// A Sharer is a game whose puzzle several can try, each alone. Every game that has a daily is one.
type Sharer interface {
	Game
	// Share sums the game up in lines that give nothing away, in emoji or else in ASCII.
	Share(emoji bool) []string
	// SoFar returns as much of this finished game as somebody may see who is still playing theirs, or nil.
	SoFar(theirs Game) Sharer
	// Recount words how the player with a name went about it, beside another's finished game unless that is nil.
	Recount(name string, beside Game) []string
}

// Unsolved is the merit of a game that was not solved.
const Unsolved = -1000

// Merit is higher for the better of two scores.
func (k *Kind) Merit(s Score) int {
	switch {
	case !k.Solvable:
		return s.Points
	case s.Solved:
		return -s.Points
	}
	return Unsolved
}

// Unplayable is the error of [Kind.Set] on a server that cannot offer the game yet.
type Unplayable string

func (u Unplayable) Error() string { return string(u) }
