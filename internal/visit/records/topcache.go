package records

import (
	"context"
	"slices"
	"sync"
	"time"

	"sshgames/internal/store/players"
	"sshgames/internal/visit/internal/arcade"
)

// A topCache keeps the leaderboards in two parts, each until what it was made of changes.
type topCache struct {
	// mu is held while a part is made, so that a crowd that asks at once has it made once.
	mu sync.Mutex

	games   Top // without the teachers
	gamesOf gamesSource

	week, allTime Board // the teachers
	teachersOf    teachersSource
}

// A source is read before its part is made. It has the minute, because boards also
// change with the day and the week, and as players stay away.
type (
	gamesSource struct {
		minute  int64
		edition uint64
	}
	teachersSource struct {
		minute       int64
		edition      uint64
		animals, won int // Moderators remove animals, and wins break ties.
	}
)

func (c *topCache) at(ctx context.Context, a *arcade.Arcade, now time.Time) (Top, error) {
	minute := now.Unix() / 60
	c.mu.Lock()
	defer c.mu.Unlock()
	if source := (gamesSource{minute, a.Players.Edition()}); source != c.gamesOf {
		games, err := gameBoards(ctx, a, now)
		if err != nil {
			return Top{}, err
		}
		c.games, c.gamesOf = games, source
	}
	stats := a.Animals.Stats()
	if source := (teachersSource{minute, a.TeachersEdition.Load(), stats.Animals, stats.Won}); source != c.teachersOf {
		_, monday := players.Week(now)
		c.week, c.allTime, c.teachersOf = teachersBoard(a, thisWeek, monday), teachersBoard(a, allTime, time.Time{}), source
	}
	top := c.games
	top.Week, top.AllTime = append(slices.Clip(top.Week), c.week), append(slices.Clip(top.AllTime), c.allTime)
	return top, nil
}
