package visit

import (
	"errors"
	"strconv"
	"time"

	"sshgames/engine"
	"sshgames/internal/store/players"
)

// today returns the date in UTC. Tests set the clock through testing/synctest.
func today() string { return players.Day(time.Now()) }

func dailySlot(playerID string, game *engine.Kind, day string) players.Slot {
	return players.Slot{PlayerID: playerID, Game: game.Daily.Key, Puzzle: day}
}

func (v *Visit) dailyPuzzle(game *engine.Kind, day string) (engine.Puzzle, error) {
	a, key := v.arcade, game.Daily.Key
	puzzle, err := a.players.Puzzle(v.ctx, key, day, func() ([]byte, error) {
		return game.Set(a.world, players.DailySeed(a.secret, key, day))
	})
	if err != nil && !errors.As(err, new(engine.Unplayable)) {
		err = a.failed("set today's game", err)
	}
	return puzzle, err
}

// attempt returns what is stored of the visitor's attempt at a day's game.
func (v *Visit) attempt(game *engine.Kind, day string) (players.Attempt, error) {
	a, player := v.arcade, v.Player()
	if player.Guest {
		return players.Attempt{}, nil
	}
	a.lobby.Settle(v.ctx, player.ID)
	stored, err := a.players.Attempt(v.ctx, dailySlot(player.ID, game, day))
	if err != nil {
		return players.Attempt{}, a.failed("read your daily game", err)
	}
	return stored, nil
}

// Today says in a few words how the player stands in a game's daily. It reads the
// database, so it is not for every frame.
func (v *Visit) Today(game *engine.Kind) (string, error) {
	s, err := v.attempt(game, today())
	label := "new"
	switch {
	case s.Finished && !game.Solvable:
		label = "done: " + strconv.Itoa(s.Points)
	case s.Finished && s.Won:
		label = "found in " + strconv.Itoa(s.Points)
	case s.Finished:
		label = "missed"
	case s.Started:
		label = "begun"
	}
	if s.Streak > 0 {
		label += ", streak " + strconv.Itoa(s.Streak)
	}
	return label, err
}
