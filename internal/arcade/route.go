package arcade

import (
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// A Destination is somewhere that a visit can go.
type Destination int

// The destinations.
const (
	Menu Destination = iota
	Yahtzee
	Animal
	Tree
	NewTable // with Game and Privacy
	Join     // with Code
	Watch    // with Code
)

// A Route is where a command or a menu item leads.
type Route struct {
	To      Destination
	Game    table.Game
	Privacy lobby.Privacy
	Code    string
}

// SoloScorecard is the route to a game of five-dice Yahtzee alone.
var SoloScorecard = Route{To: NewTable, Game: table.Scorecard, Privacy: lobby.Solo}
