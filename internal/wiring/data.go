package wiring

import (
	"context"
	"errors"
	"fmt"

	"sshgames/hostkeys"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/kb"
	"sshgames/kb/starter"
)

// openData takes the data folder, and opens what it holds.
func (s *Service) openData() error {
	ctx := context.Background()
	unlock, err := s.dir.Lock()
	if err != nil {
		return err
	}
	s.closers = append(s.closers, unlock)
	// This comes before the host key is made, which is one sign of an earlier server.
	if err := s.dir.MissingPlayers(ctx); err != nil {
		return err
	}
	if s.keys.Host, err = hostkeys.Load(s.dir.HostKeys()); err != nil {
		return err
	}
	fallbacks, err := hostkeys.OpenFallbacks(s.dir.HostKeys())
	if err != nil {
		return err
	}
	s.keys.Fallbacks = fallbacks.Keys
	for _, path := range []string{s.dir.Players(), s.dir.Animals()} {
		aside, err := sqlitedb.SetAsideStrangers(ctx, path)
		if err != nil {
			return err
		}
		if aside != "" {
			s.log.Warn("the side files of another database were moved aside", "path", path, "moved_to", aside+"-*")
		}
	}
	if err := s.openPlayers(ctx); err != nil {
		return err
	}
	if err := s.openAnimals(ctx); err != nil {
		return err
	}
	for _, loss := range s.dir.Losses() {
		s.log.Warn(loss)
	}
	return nil
}

func (s *Service) openPlayers(ctx context.Context) (err error) {
	options := players.Options{BeforeUpgrade: s.beforeUpgrade(datadir.Players), MaxPlayers: s.settings.MaxPlayers}
	s.players, err = players.Open(ctx, s.dir.Players(), options)
	if errors.Is(err, sqlitedb.ErrDamaged) {
		return fmt.Errorf("%w; %s", err, s.dir.Advice(ctx, datadir.Players))
	} else if err != nil {
		return err
	}
	s.closers = append(s.closers, s.players.Close)
	s.keys.AdoptCertificate = s.players.AdoptCertificate
	return s.dir.MarkPlayers()
}

func (s *Service) openAnimals(ctx context.Context) (err error) {
	options := kb.Options{
		Log:           s.log,
		OnDamage:      func() string { return s.dir.Advice(ctx, datadir.Animals) },
		BeforeUpgrade: s.beforeUpgrade(datadir.Animals),
		BuiltIn:       starter.Snapshot,
		Edition:       starter.Edition,
		Seed:          func() (kb.Snapshot, error) { return s.newTree(ctx) },
	}
	if s.animals, err = kb.Open(s.dir.Animals(), options); err != nil {
		return err
	}
	s.closers = append(s.closers, s.animals.Close)
	return s.checkSubject()
}

// newTree returns what takes the place of a tree that is missing or damaged.
func (s *Service) newTree(ctx context.Context) (kb.Snapshot, error) {
	if err := s.dir.KeepLastGood(ctx, datadir.Animals); err != nil {
		return kb.Snapshot{}, err
	}
	return s.firstTree()
}

func (s *Service) beforeUpgrade(db datadir.Database) func(context.Context) error {
	return func(ctx context.Context) error {
		backup, err := s.dir.BackupBeforeUpgrade(ctx, db)
		if err == nil {
			s.log.Info("upgrading the database to a newer format", "path", db.Path(s.dir), "backup", db.Path(backup))
		}
		return err
	}
}
