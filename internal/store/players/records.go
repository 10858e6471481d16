package players

import (
	"net/netip"
	"time"
)

// A Board is a ranking. That of a game's best scores has the game's key.
type Board string

// Wins is the board of games won against others.
const Wins Board = "wins"

const accuracyBoard Board = "accuracy" // in tenths of a percent

// A Result is one player's part in a finished game.
type Result struct {
	PlayerID string
	Score    int
	Merit    int  // higher for the better of two scores
	Won      bool // against somebody
	Ranked   bool
	GaveUp   bool    // a daily game, which then adds nothing to a streak
	Place    int     // from 1
	Accuracy float64 // in percent; zero for a game that has none
	Animal   string  // found in a riddle
	Detail   []byte  // only the game can read it
}

// A Rank is one line of a board.
type Rank struct {
	Name  string `json:"name"`
	Value int    `json:"value"`
}

// A Period is a week, or AllTime.
type Period int

// AllTime is the period that holds every game.
const AllTime Period = 0

// Week returns the week around t, and its start: Monday 00:00 UTC.
func Week(t time.Time) (Period, time.Time) {
	start := t.UTC().Truncate(7 * 24 * time.Hour) // the zero Time is a Monday
	year, week := start.ISOWeek()
	return Period(100*year + week), start
}

// A Report is a player's complaint about a text.
type Report struct {
	ID       int64     `json:"id"`
	At       time.Time `json:"at"`
	Reporter string    `json:"reporter"`
	Kind     string    `json:"kind"` // question, animal, answer or message
	Text     string    `json:"text"`
	Author   string    `json:"author,omitempty"` // of a message
	AuthorID string    `json:"-"`
}

// A Ban keeps out all of a player's keys, or a range of addresses.
type Ban struct {
	Target string    `json:"target"` // a player's ID, or a CIDR
	Name   string    `json:"name"`   // whom it was aimed at
	At     time.Time `json:"at"`
	Reason string    `json:"reason"`
	Until  time.Time `json:"until,omitzero"` // zero for a ban without an end
}

// Covers reports whether the ban applies to a visitor.
func (b Ban) Covers(playerID string, addr netip.Addr) bool {
	prefix, err := netip.ParsePrefix(b.Target)
	return b.Target == playerID || err == nil && prefix.Contains(addr)
}

// An Action is something that a moderator did.
type Action struct {
	At        time.Time `json:"at"`
	Moderator string    `json:"moderator"`
	Action    string    `json:"action"`
}
