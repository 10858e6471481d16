// Package riddlematch lets the lobby host riddles: it gives the rules their clock, keeps
// the secret out of every view, and turns the end of a riddle into a result.
package riddlematch

import (
	"encoding/json"
	"fmt"
	"time"

	"sshgames/engine/table"
	"sshgames/internal/live/lobby"
	"sshgames/internal/rules/riddle"
)

// Kind is the kind of every match, move and view in this package.
const Kind lobby.Kind = "riddle"

// These name the games in results, listings and kept seats.
const (
	Game      = "riddle"
	DailyGame = "daily-riddle"
)

const snapshotVersion = 1

// Config is how riddles are run.
type Config struct {
	TurnTime time.Duration // for each turn at a table
}

// A View is a riddle at one moment. It has no secret, so all viewers share one.
type View struct {
	*riddle.Board
	Day string // of a daily riddle, and otherwise empty
}

// Kind returns [Kind].
func (*View) Kind() lobby.Kind { return Kind }

type match struct {
	config Config
	game   *riddle.Game
	day    string
	view   *View // nil when out of date
}

// Table returns a match at which its host waits for others.
func (c Config) Table(host lobby.Player) lobby.Match {
	return &match{config: c, game: riddle.NewTable(table.Player(host))}
}

// Alone returns a riddle for one player, with no clock. The day is empty unless it is
// their attempt at a daily riddle.
func (c Config) Alone(player lobby.Player, secret riddle.Secret, day string) lobby.Match {
	game := riddle.NewAlone(table.Player(player), secret)
	return &match{config: c, game: game, day: day}
}

// Resume returns an attempt at a daily riddle, from the Detail of its last result. One
// that was finished shows its end, and has no result again.
func (c Config) Resume(player lobby.Player, detail []byte) (lobby.Match, error) {
	m, err := c.decode(detail)
	if err != nil {
		return nil, err
	}
	if !m.game.Alone {
		return nil, fmt.Errorf("the stored riddle is not %s's own", player.Name)
	}
	m.game.Seats[0].ID, m.game.Host = player.ID, player.ID // it may come from a record that was merged
	if _, err := m.Join(player); err != nil {
		return nil, err
	}
	return m, nil
}

// Restore is the [lobby.Restore] of riddles.
func (c Config) Restore(s lobby.Snapshot, _ lobby.Privacy) (lobby.Match, error) {
	if s.Version != snapshotVersion {
		return nil, fmt.Errorf("this release reads version %d of a riddle", snapshotVersion)
	}
	m, err := c.decode(s.Data)
	if err != nil {
		return nil, err
	}
	return m, nil
}

// stored is a snapshot's data, and also the Detail of a daily riddle.
type stored struct {
	Day  string          `json:"day,omitempty"`
	Game json.RawMessage `json:"game"`
}

func (c Config) decode(data []byte) (*match, error) {
	var s stored
	if err := json.Unmarshal(data, &s); err != nil {
		return nil, err
	}
	game, err := riddle.Decode(s.Game)
	return &match{config: c, game: game, day: s.Day}, err
}

func (m *match) Snapshot() (lobby.Snapshot, error) {
	game, err := m.game.Encode()
	if err != nil {
		return lobby.Snapshot{}, err
	}
	data, err := json.Marshal(stored{m.day, game})
	return lobby.Snapshot{Kind: Kind, Version: snapshotVersion, Data: data}, err
}

func (m *match) View(string) lobby.MatchView {
	if m.view == nil {
		m.view = &View{m.game.Public(), m.day}
	}
	return m.view
}

func (m *match) name() string {
	if m.day != "" {
		return DailyGame
	}
	return Game
}

func (m *match) Summary() lobby.Summary {
	g := m.game
	var players []lobby.Occupant
	for _, s := range g.Seats {
		players = append(players, lobby.Occupant{Player: owner(s), Here: s.Presence == table.Here, Expected: s.Presence == table.Dropped})
	}
	return lobby.Summary{
		Game: m.name(), Host: lobby.Player{ID: g.Host, Name: g.HostName()}, Players: players,
		Seats: len(players), MaxSeats: table.MaxSeats, Playing: g.Phase == table.Playing,
	}
}

func owner(s riddle.Seat) lobby.Player { return lobby.Player{ID: s.ID, Name: s.Name, Guest: s.Guest} }

func (m *match) Pace() lobby.Pace {
	g := m.game
	pace, playing := g.Pace(), g.Phase == table.Playing
	turn := lobby.Pace{Wait: lobby.OnPlayer, Delay: m.config.TurnTime, Step: g.Moves}
	switch {
	case pace == table.Abandoned:
		return lobby.Pace{Wait: lobby.Abandoned}
	case pace == table.Deserted:
		return lobby.Desertion{Solo: g.Alone, Playing: playing, Daily: m.day != "", TurnTime: turn.Delay}.Pace()
	case pace == table.Idle, g.Alone:
		return lobby.Pace{Wait: lobby.Untimed}
	case pace == table.Absent:
		turn.Delay /= 2
	}
	turn.Away = !playing || g.Seats[g.Turn].Presence == table.Dropped
	return turn
}
