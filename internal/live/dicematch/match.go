// Package dicematch lets the lobby host the dice games: it gives an engine table its
// dice and its times, and turns the end of a game into a result.
package dicematch

import (
	"bytes"
	"fmt"
	"slices"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/solver"
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// Kind is the kind of every match, move and view in this package.
const Kind lobby.Kind = "dice"

// snapshotVersion 1 is a line with the day of a daily game, or else an empty one, and
// then the engine table's binary form.
const snapshotVersion = 1

// Config is how dice matches are run.
type Config struct {
	TurnTime time.Duration // for each move of a player's
	BotPause time.Duration // before each move of a bot's
	NewDice  func() dice.Source
	// DailySeed returns what decides the dice of a day. No player may learn it.
	DailySeed func(day string) [32]byte
}

type match struct {
	config Config
	state  *table.Table
	dice   dice.Source
	solo   bool
	day    string // of a daily game, and otherwise empty
	view   *View  // nil when out of date
}

// New returns a match at which its host sits. A solo one starts at once, and has no timer.
func (c Config) New(game table.Game, host lobby.Player, privacy lobby.Privacy) lobby.Match {
	m := c.host(table.New(game, table.Player(host)), privacy)
	if m.solo {
		_ = m.state.Start(host.ID) // a host can always start
		m.state.News()
	}
	return m
}

// AgainstBot returns a solo five-dice game against a good bot, which has begun.
func (c Config) AgainstBot(host lobby.Player) lobby.Match {
	m := c.host(table.New(table.Scorecard, table.Player(host)), lobby.Solo)
	// The host of a new table can always do both.
	_ = m.state.AddBot(host.ID, solver.Good)
	_ = m.state.Start(host.ID)
	m.state.News()
	return m
}

// Restore is the [lobby.Restore] of dice matches.
func (c Config) Restore(s lobby.Snapshot, privacy lobby.Privacy) (lobby.Match, error) {
	if s.Version != snapshotVersion {
		return nil, fmt.Errorf("this release reads version %d of a dice game", snapshotVersion)
	}
	day, data, _ := bytes.Cut(s.Data, []byte("\n"))
	state := new(table.Table)
	if err := state.UnmarshalBinary(data); err != nil {
		return nil, err
	}
	m := c.host(state, privacy)
	m.day = string(day)
	return m, nil
}

func (c Config) host(state *table.Table, privacy lobby.Privacy) *match {
	return &match{config: c, state: state, dice: c.NewDice(), solo: privacy == lobby.Solo}
}

func (m *match) Snapshot() (lobby.Snapshot, error) {
	data, err := m.state.MarshalBinary()
	data = slices.Concat([]byte(m.day+"\n"), data)
	return lobby.Snapshot{Kind: Kind, Version: snapshotVersion, Data: data}, err
}

func (m *match) View(string) lobby.MatchView {
	if m.view == nil {
		m.view = &View{Table: m.state.Clone(), Day: m.day}
		if !m.solo {
			m.view.TurnTime = m.config.TurnTime
		}
	}
	return m.view
}

// game returns the name under which the match is listed and its results are stored.
func (m *match) game() string {
	if m.day != "" {
		return DailyGame
	}
	return m.state.Game.String()
}

func (m *match) Summary() lobby.Summary {
	t := m.state
	summary := lobby.Summary{
		Game: m.game(), Host: lobby.Player{ID: t.Host, Name: t.HostName()},
		Seats: len(t.Seats), MaxSeats: table.MaxSeats, Playing: t.Phase == table.Playing,
		Players: make([]lobby.Occupant, 0, len(t.Seats)),
	}
	for i := range t.Seats {
		if s := &t.Seats[i]; s.Bot == 0 {
			summary.Players = append(summary.Players, lobby.Occupant{
				Player: lobby.Player(s.Player), Here: s.Presence == table.Here, Expected: s.Presence == table.Dropped,
			})
		}
	}
	return summary
}

func (m *match) Pace() lobby.Pace {
	t, turnTime := m.state, m.config.TurnTime
	playing := t.Phase == table.Playing
	away := playing && t.Seats[t.Turn].Presence == table.Dropped
	switch pace := t.Pace(); {
	case pace == table.Abandoned:
		return lobby.Pace{Wait: lobby.Abandoned}
	case pace == table.Deserted:
		return lobby.Desertion{Solo: m.solo, Playing: playing, Daily: m.day != "", TurnTime: turnTime}.Pace()
	case pace == table.Idle, m.solo && pace != table.Bot:
		return lobby.Pace{Wait: lobby.Untimed}
	case pace == table.Holding:
		return lobby.Pace{Wait: lobby.OnPlayer, Delay: turnTime, Step: t.Moves, Away: true}
	case pace == table.Bot:
		return lobby.Pace{Wait: lobby.OnBot, Delay: m.config.BotPause, Step: t.Moves, Away: away}
	case pace == table.Absent:
		return lobby.Pace{Wait: lobby.OnPlayer, Delay: turnTime / 3, Step: t.Moves, Away: away}
	}
	return lobby.Pace{Wait: lobby.OnPlayer, Delay: turnTime, Step: t.Moves, Away: away}
}
