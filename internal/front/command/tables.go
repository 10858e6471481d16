package command

import (
	"errors"
	"strings"

	"sshgames/engine/table"
	"sshgames/internal/arcade"
	"sshgames/internal/live/lobby"
	"sshgames/internal/text"
)

func openTable(c call) (*arcade.Route, error) {
	route := &arcade.Route{To: arcade.NewTable}
	for _, arg := range c.args {
		game, isGame := table.ParseGame(arg)
		switch {
		case isGame:
			route.Game = game
		case strings.EqualFold(strings.TrimLeft(arg, "-"), "private"):
			route.Privacy = lobby.Private
		default:
			return nil, errUsage
		}
	}
	return route, nil
}

func withCode(to arcade.Destination) func(call) (*arcade.Route, error) {
	return func(c call) (*arcade.Route, error) {
		if len(c.args) != 1 {
			return nil, errUsage
		}
		return &arcade.Route{To: to, Code: c.args[0]}, nil
	}
}

func rename(c call) (*arcade.Route, error) {
	if len(c.args) != 1 {
		return nil, errUsage
	}
	if err := c.visit.ChangeName(c.args[0]); err != nil {
		return nil, errors.New(text.Sentence(err))
	}
	return nil, c.print("You are now " + c.visit.Player().Name + ".")
}

func showLobby(c call) (*arcade.Route, error) {
	view := c.visit.Lobby.View()
	lines := []string{text.Count(view.Online, "player") + " online. " + strings.Join(view.Names, ", ")}
	for _, listing := range view.Tables {
		lines = append(lines, "Table "+listing.String())
	}
	return nil, c.print(append(lines, view.Feed...)...)
}
