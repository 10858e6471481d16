package wiring

import (
	"sshgames/internal/arcade"
	"sshgames/internal/front"
	"sshgames/internal/live/lobby"
	"sshgames/internal/transport"
)

// openGames builds the arcade on the stores.
func (s *Service) openGames() (err error) {
	c := s.settings
	if c.NewDice == nil {
		c.NewDice = arcade.FairDice
	}
	s.games, err = arcade.New(arcade.Config{
		Animals: s.animals, Players: s.players, Filter: s.filter, Metrics: s.metrics, Log: s.log, Guesses: c.Guesses, Teachers: c.Teachers,
		Tables: lobby.Config{
			TurnTime: c.TurnTime, BotPause: c.BotPause, NewDice: c.NewDice, Log: s.log,
			MaxTables: c.MaxTables, MaxTablesPerAddress: c.MaxTablesPerAddress, MaxSpectators: c.MaxSpectators,
		},
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.games.Close)
	s.metrics.Gauge("players_online", "Different players in a menu or a game.", func() int { online, _ := s.games.Lobby.Counts(); return online })
	s.metrics.Gauge("tables", "Tables open.", func() int { _, tables := s.games.Lobby.Counts(); return tables })
	s.metrics.Gauge("animals", "Animals known.", func() int { return s.animals.Stats().Animals })
	return nil
}

// Handler returns what serves each SSH session.
func (s *Service) Handler() transport.Handler { return front.Handler(s.games) }
