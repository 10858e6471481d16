package visit

import (
	"context"
	"crypto/hmac"
	"crypto/sha256"
	"errors"
	"fmt"
	"hash/crc32"
	"sync"
	"time"

	"sshgames/internal/live/dicematch"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/players"
)

// dailyRiddleGame names the daily riddle in results and kept seats.
const dailyRiddleGame = string(players.DailyRiddle)

// days is what the daily games share.
type days struct {
	secret []byte
	// opening keeps two connections of one player from each opening an attempt. A player
	// always takes the same lock, and holds it while players.db is read.
	opening [64]sync.Mutex
}

func (a *Arcade) openDays(ctx context.Context) (err error) {
	a.days.secret, err = a.players.Secret(ctx)
	if err != nil {
		return fmt.Errorf("cannot read the secret of the daily games: %w", err)
	}
	a.dice.DailySeed = func(day string) [32]byte { return a.days.seed(dicematch.DailyGame, day) }
	return nil
}

// today returns the date in UTC. Tests set the clock through testing/synctest.
func (*days) today() string { return players.Day(time.Now()) }

// seed returns what decides a game's luck on a day. It must not be stored or shown.
func (d *days) seed(game, day string) [32]byte {
	mac := hmac.New(sha256.New, d.secret)
	mac.Write([]byte(game + " " + day))
	return [32]byte(mac.Sum(nil))
}

// openAttempt seats the visitor at their one attempt at a daily game. An attempt that still
// has a table is taken over, whichever day it began on. Otherwise build is given today's
// date and the Detail that was last stored for it, which is empty for a new attempt.
//
// The match's Summary must have game as its Game, and be Playing until the attempt ends.
// The match must return an Unfinished result before its table closes. A Deserted table
// closes without one, so it must wait for a dropped player with Auto instead.
func (v *Visit) openAttempt(game string, build func(day string, detail []byte) (lobby.Match, error)) (*lobby.Attendee, error) {
	a, id := v.arcade, v.Player().ID
	lock := &a.days.opening[crc32.ChecksumIEEE([]byte(id))%uint32(len(a.days.opening))]
	lock.Lock()
	defer lock.Unlock()
	if code, ok := a.lobby.SoloGame(id, game); ok {
		attendee, err := a.lobby.Join(v.visitor, code)
		if !errors.Is(err, lobby.ErrNoTable) {
			return attendee, err
		}
	}
	day := a.days.today()
	stored, err := v.attempt(game, day)
	if err != nil {
		return nil, err
	}
	match, err := build(day, stored.Detail)
	if err != nil {
		return nil, a.failed("open your daily game", err)
	}
	return v.openSolo(match)
}

func (v *Visit) openSolo(match lobby.Match) (*lobby.Attendee, error) {
	attendee, err := v.arcade.lobby.Open(v.visitor, match, lobby.Solo)
	if errors.Is(err, lobby.ErrTooManyTables) {
		v.arcade.metrics.Refused("tables")
	}
	return attendee, err
}

var errStillSaving = errors.New("your daily game is still being saved; try again in a moment")

// attempt returns what is stored of the visitor's attempt, and never an outdated one.
func (v *Visit) attempt(game, day string) (players.Attempt, error) {
	a, player := v.arcade, v.Player()
	if player.Guest {
		return players.Attempt{}, nil
	}
	if !a.lobby.AwaitAttempts(v.ctx, player.ID) {
		return players.Attempt{}, errStillSaving
	}
	stored, err := a.players.Attempt(v.ctx, player.ID, players.Board(game), day)
	if err != nil {
		return players.Attempt{}, a.failed("read your daily game", err)
	}
	return stored, nil
}

// Today is how far a player has got with the daily games.
type Today struct {
	Day             string // the date in UTC
	Yahtzee, Riddle DailyState
}

// A DailyState is a player's attempt at one daily game. A guest's is always zero.
type DailyState struct {
	Started, Finished, Won bool
	Points                 int
	Streak                 int // days in a row
}

// Today reads the database, so it is not for every frame.
func (v *Visit) Today() (Today, error) {
	day := v.arcade.days.today()
	yahtzee, err := v.dailyState(dicematch.DailyGame, day)
	if err != nil {
		return Today{Day: day}, err
	}
	riddle, err := v.dailyState(dailyRiddleGame, day)
	return Today{day, yahtzee, riddle}, err
}

func (v *Visit) dailyState(game, day string) (DailyState, error) {
	s, err := v.attempt(game, day)
	_, atTable := v.arcade.lobby.SoloGame(v.Player().ID, game)
	return DailyState{
		Started: s.Started || atTable, Finished: s.Finished, Won: s.Won, Points: s.Points, Streak: s.Streak,
	}, err
}
