package dicematch

import (
	"crypto/sha256"
	"math/rand/v2"

	"sshgames/engine/dice"
	"sshgames/engine/scorecard"
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// DailyGame names the daily game in commands, results and kept seats.
const DailyGame = "daily"

// Daily returns a player's attempt at a day's game, as far as the Detail of its last
// result had got. An attempt that was finished shows its end, and has no result again.
func (c Config) Daily(player lobby.Player, day string, detail []byte) (lobby.Match, error) {
	m := c.host(table.New(table.Scorecard, table.Player(player)), lobby.Solo)
	m.day = day
	_ = m.state.Start(player.ID) // a host can always start
	_, err := scorecard.Log(detail).Replay(func(_ scorecard.Game, move scorecard.Move, after scorecard.Game) {
		_ = m.state.Play(player.ID, move, &loadedDice{after.Dice(), move.Hold}) // Replay has checked the move
	})
	if err != nil {
		return nil, err
	}
	m.state.News()
	return m, nil
}

// source returns the dice for a move that is about to be made.
func (m *match) source(move scorecard.Move) dice.Source {
	if m.day == "" || m.state.Phase != table.Playing {
		return m.dice
	}
	roll := m.state.Seats[m.state.Turn].Card.Rolls() + 1
	return &loadedDice{dailyRoll(m.config.DailySeed(m.day), m.state.Round, roll), move.Hold}
}

// dailyRoll returns what each of the five dice shows if it is rolled at that point of a day's game.
func dailyRoll(seed [32]byte, turn, roll int) (d scorecard.Dice) {
	src := rand.New(rand.NewChaCha8(sha256.Sum256(append(seed[:], byte(turn), byte(roll)))))
	for i := range d {
		d[i] = 1 + int(src.Uint64()%6)
	}
	return d
}

// loadedDice is the source for one roll in which each position's value is settled. It
// relies on the dice that are not held being rolled from left to right.
type loadedDice struct {
	values scorecard.Dice
	done   scorecard.Hold // the positions that are held, or have been rolled
}

func (l *loadedDice) IntN(int) int {
	position := 0
	for l.done.Has(position) {
		position++
	}
	l.done = l.done.Toggle(position)
	return l.values[position] - 1
}

// departure is effects for a player's going, which puts an attempt at a daily game aside.
func (m *match) departure() lobby.Effects {
	effects := m.effects()
	if m.day == "" || m.state.Phase != table.Playing {
		return effects
	}
	if s := &m.state.Seats[0]; !s.Guest {
		score := lobby.Score{Player: lobby.Player(s.Player), Points: s.Score(), Detail: []byte(s.Log)}
		effects.Result = &lobby.Result{Game: DailyGame, Day: m.day, Unfinished: true, Scores: []lobby.Score{score}}
	}
	return effects
}
