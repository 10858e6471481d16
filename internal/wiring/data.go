package wiring

import (
	"context"
	"errors"
	"fmt"

	"sshgames/hostkeys"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/store/starter"
	"sshgames/kb"
)

// openData takes the data folder, and opens what it holds.
func (s *Service) openData() error {
	dir := datadir.Dir(s.settings.Data)
	unlock, err := dir.Lock()
	if err != nil {
		return err
	}
	s.closers = append(s.closers, unlock)
	if s.hostKey, err = hostkeys.Load(dir.HostKeys()); err != nil {
		return err
	}

	s.players, err = players.Open(context.Background(), dir.Players())
	if errors.Is(err, sqlitedb.ErrDamaged) {
		return fmt.Errorf("%w; %s", err, dir.Advice(datadir.Players))
	} else if err != nil {
		return err
	}
	s.closers = append(s.closers, s.players.Close)

	options := kb.Options{Log: s.log, OnDamage: func() string { return dir.Advice(datadir.Animals) }}
	if s.settings.Starter {
		options.Seed = starter.Snapshot
	}
	if s.animals, err = kb.Open(dir.Animals(), options); err != nil {
		return err
	}
	s.closers = append(s.closers, s.animals.Close)
	return nil
}
