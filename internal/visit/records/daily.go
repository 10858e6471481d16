package records

import (
	"slices"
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

func withDaily(games []*engine.Kind) []*engine.Kind {
	return slices.DeleteFunc(slices.Clone(games), func(k *engine.Kind) bool { return k.Daily == nil })
}

// attempt returns what is stored of the visitor's attempt at a day's game.
func (r *Reader) attempt(game *engine.Kind, day string) (players.Attempt, error) {
	v, player := r.visitor, r.visitor.Player()
	if player.Guest {
		return players.Attempt{}, nil
	}
	v.Lobby.Settle(v.Ctx, player.ID)
	stored, err := v.Players.Attempt(v.Ctx, dailySlot(player.ID, game, day))
	return stored, v.Failed("read your daily game", err)
}

// Today says in a few words how the player stands in a game's daily. It reads the
// database, so it is not for every frame.
func (r *Reader) Today(game *engine.Kind) (string, error) {
	s, err := r.attempt(game, today())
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
