package front

import (
	"sshgames/engine"
	"sshgames/engine/animal"
	"sshgames/engine/quick"
	"sshgames/engine/riddle"
	"sshgames/engine/scorecard"
	"sshgames/internal/front/plain"
	animallines "sshgames/internal/front/plain/animal"
	quicklines "sshgames/internal/front/plain/quick"
	riddlelines "sshgames/internal/front/plain/riddle"
	scorecardlines "sshgames/internal/front/plain/scorecard"
	"sshgames/tui"
	animalscreens "sshgames/tui/animal"
	quickscreens "sshgames/tui/quick"
	riddlescreens "sshgames/tui/riddle"
	scorecardscreens "sshgames/tui/scorecard"
)

// A Game is one game's rules, and its part of each front end.
type Game struct {
	Kind    *engine.Kind
	Lines   plain.Game
	Screens tui.Game
}

// Games is the one list of the games, in the order of the menus.
var Games = []Game{
	{scorecard.Kind, scorecardlines.Lines, scorecardscreens.Screens},
	{animal.Kind, animallines.Lines, animalscreens.Screens},
	{riddle.Kind, riddlelines.Lines, riddlescreens.Screens},
	{quick.Kind, quicklines.Lines, quickscreens.Screens},
}

// Kinds returns the rules of some games.
func Kinds(games []Game) (kinds []*engine.Kind) {
	for _, g := range games {
		kinds = append(kinds, g.Kind)
	}
	return kinds
}
