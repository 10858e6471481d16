package server

import (
	"errors"
	"fmt"

	"sshgames/hostkeys"
	"sshgames/internal/arcade"
	"sshgames/internal/live/lobby"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/store/starter"
	"sshgames/kb"
)

// openData takes the data folder, and builds the arcade on what it holds.
func (s *Server) openData() error {
	c, dir := s.config, datadir.Dir(s.config.Data)
	unlock, err := dir.Lock()
	if err != nil {
		return err
	}
	s.closers = append(s.closers, unlock)
	if s.hostKey, err = hostkeys.Load(dir.HostKeys()); err != nil {
		return err
	}

	store, err := players.Open(dir.Players())
	if errors.Is(err, sqlitedb.ErrDamaged) {
		return fmt.Errorf("%w; %s", err, dir.Advice(datadir.Players))
	} else if err != nil {
		return err
	}
	s.closers = append(s.closers, store.Close)

	options := kb.Options{Log: s.log, OnDamage: func() string { return dir.Advice(datadir.Animals) }}
	if c.Starter {
		options.Seed = starter.Snapshot
	}
	animals, err := kb.Open(dir.Animals(), options)
	if err != nil {
		return err
	}
	s.closers = append(s.closers, animals.Close)

	if c.NewDice == nil {
		c.NewDice = arcade.FairDice
	}
	s.arcade, err = arcade.New(arcade.Config{
		Animals: animals, Players: store, Filter: s.filter, Metrics: s.metrics, Log: s.log, Guesses: c.Guesses, Teachers: c.Teachers,
		Tables: lobby.Config{
			TurnTime: c.TurnTime, BotPause: c.BotPause, NewDice: c.NewDice, Log: s.log,
			MaxTables: c.MaxTables, MaxTablesPerAddress: c.MaxTablesPerAddress, MaxSpectators: c.MaxSpectators,
		},
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.arcade.Close)
	return nil
}
