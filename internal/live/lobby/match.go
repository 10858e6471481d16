package lobby

import "time"

// A Kind names one implementation of [Match]. It is stored with each checkpoint,
// so it must never change.
type Kind string

// A Move is something that a player does in a match. Each kind has its own.
type Move interface{ Kind() Kind }

// A MatchView is what one viewer may know of a match at one moment. Each kind has
// its own. Other goroutines read it, so later moves must leave it alone.
type MatchView interface{ Kind() Kind }

// A Match is the game at one table. The lobby calls it under the table's lock, so it
// needs no lock of its own and must never wait. Players are named by their IDs, and
// a spectator by the empty one. A call that fails changes nothing, and its error is
// the reason for the player.
type Match interface {
	// Join seats a player, or gives back the seat that they own.
	Join(Player) (Effects, error)
	// Leave notes that a player has gone on purpose.
	Leave(playerID string) Effects
	// Drop notes that a player's connection is lost.
	Drop(playerID string) Effects
	Rename(playerID, name string) Effects

	// Apply makes a player's move, or refuses it.
	Apply(playerID string, move Move) (Effects, error)
	// Auto does what the match's Pace has been waiting for.
	Auto() Effects

	View(playerID string) MatchView
	Pace() Pace
	Summary() Summary
	Snapshot() (Snapshot, error)
}

// Effects are what a change to a match asks of the world around it.
type Effects struct {
	News   []string // for everybody at the table
	Reply  []string // for the mover alone
	Result *Result  // if a game has just ended
}

// A Result is how a game ended.
type Result struct {
	Game     string
	Headline string  // for the feed, if it is worth one
	Scores   []Score // of the players who have a key, the best first
	At       time.Time
	// Day is the date, in UTC, of the daily game that this is an attempt at, if any.
	Day string
	// Unfinished says that the attempt is only put aside, to go on from its Detail.
	Unfinished bool
}

// A Score is one player's part in a result.
type Score struct {
	Player
	Points int
	Won    bool // against somebody
	Ranked bool
	Place  int // from 1, among everybody at the table
	// Accuracy is how near the decisions came to perfect play, in percent; zero for a game that has none.
	Accuracy float64
	Animal   string // that the player has found in a riddle
	// Detail is the game in its kind's own format, for a review or to go on with.
	Detail []byte
}

// A Wait is what a match is waiting for.
type Wait int

// What a match can wait for.
const (
	Untimed   Wait = iota // somebody to act, with no clock
	OnBot                 // a pause, after which Auto plays
	OnPlayer              // a player, for whom Auto acts if their time runs out
	Deserted              // anybody to come back; the table closes if nobody does
	Abandoned             // nothing, so the table closes at once
)

// A Pace is what a match waits for, and how long. The clock starts again whenever
// the pace changes.
type Pace struct {
	Wait  Wait
	Delay time.Duration
	Step  int  // tells one wait from the next of the same sort
	Away  bool // the wait is for a player who has lost their connection
}

// A Summary is as much of a match as the lobby needs to list it and keep its seats.
type Summary struct {
	Game            string
	Host            Player
	Seats, MaxSeats int // bots included
	Playing         bool
	Players         []Occupant
}

// An Occupant is a player who owns a seat. One who has left is neither Here nor Expected.
type Occupant struct {
	Player
	Here     bool
	Expected bool // has dropped, and the seat is kept
}

// A Snapshot is all of a match's state, in a format of its kind's own.
type Snapshot struct {
	Kind    Kind
	Version int
	Data    []byte
}

// A Restore rebuilds a match from a snapshot, in any version that was ever released.
// The lobby then drops every player who was there.
type Restore func(Snapshot, Privacy) (Match, error)
