// Package dicematch lets the lobby host the dice games: it gives an engine table its
// dice and its times, and turns the end of a game into a result.
package dicematch

import (
	"fmt"
	"time"

	"sshgames/engine/dice"
	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
)

// Kind is the kind of every match, move and view in this package.
const Kind lobby.Kind = "dice"

// snapshotVersion 1 is the engine table's binary form.
const snapshotVersion = 1

// lonePatience is how long a table waits for a dropped player, if no game with others is held up.
const lonePatience = 10 * time.Minute

// Config is how dice matches are run.
type Config struct {
	TurnTime time.Duration // for each move of a player's
	BotPause time.Duration // before each move of a bot's
	NewDice  func() dice.Source
}

// A View is a dice table at one moment. Dice hide nothing, so all viewers share one.
type View struct {
	*table.Table
	TurnTime time.Duration // zero if there is no timer
}

// Kind returns [Kind].
func (*View) Kind() lobby.Kind { return Kind }

type match struct {
	config Config
	state  *table.Table
	dice   dice.Source
	solo   bool
	view   *View // nil when out of date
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

// Restore is the [lobby.Restore] of dice matches.
func (c Config) Restore(s lobby.Snapshot, privacy lobby.Privacy) (lobby.Match, error) {
	if s.Version != snapshotVersion {
		return nil, fmt.Errorf("this release reads version %d of a dice game", snapshotVersion)
	}
	state := new(table.Table)
	if err := state.UnmarshalBinary(s.Data); err != nil {
		return nil, err
	}
	return c.host(state, privacy), nil
}

func (c Config) host(state *table.Table, privacy lobby.Privacy) *match {
	return &match{config: c, state: state, dice: c.NewDice(), solo: privacy == lobby.Solo}
}

func (m *match) Snapshot() (lobby.Snapshot, error) {
	data, err := m.state.MarshalBinary()
	return lobby.Snapshot{Kind: Kind, Version: snapshotVersion, Data: data}, err
}

func (m *match) View(string) lobby.MatchView {
	if m.view == nil {
		m.view = &View{Table: m.state.Clone()}
		if !m.solo {
			m.view.TurnTime = m.config.TurnTime
		}
	}
	return m.view
}

func (m *match) Summary() lobby.Summary {
	t := m.state
	summary := lobby.Summary{
		Game: t.Game.String(), Host: lobby.Player{ID: t.Host, Name: t.HostName()},
		Seats: len(t.Seats), MaxSeats: table.MaxSeats, Playing: t.Phase == table.Playing,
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
	away := t.Phase == table.Playing && t.Seats[t.Turn].Presence == table.Dropped
	switch pace := t.Pace(); {
	case pace == table.Abandoned, pace == table.Deserted && m.solo && t.Phase == table.Over:
		return lobby.Pace{Wait: lobby.Abandoned}
	case pace == table.Deserted && (m.solo || t.Phase != table.Playing):
		return lobby.Pace{Wait: lobby.Deserted, Delay: lonePatience}
	case pace == table.Deserted:
		return lobby.Pace{Wait: lobby.Deserted, Delay: turnTime}
	case pace == table.Idle, m.solo:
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
