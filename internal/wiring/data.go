package wiring

import (
	"cmp"
	"context"
	"errors"
	"fmt"

	"sshgames/hostkeys"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/store/sqlitedb"
	"sshgames/internal/text"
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
	if s.hostKeys, err = hostkeys.Load(s.dir.HostKeys()); err != nil {
		return err
	}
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

func (s *Service) beforeUpgrade(db datadir.Database) func(context.Context) error {
	return func(ctx context.Context) error {
		backup, err := s.dir.BackupBeforeUpgrade(ctx, db)
		if err == nil {
			s.log.Info("upgrading the database to a newer format", "path", db.Path(s.dir), "backup", db.Path(backup))
		}
		return err
	}
}

// newTree returns the tree that the flags begin, in place of one that is missing or damaged.
func (s *Service) newTree(ctx context.Context) (kb.Snapshot, error) {
	if err := s.dir.KeepLastGood(ctx, datadir.Animals); err != nil {
		return kb.Snapshot{}, err
	}
	c := s.settings
	subject, err := c.Of(text.Subject{Proper: text.LooksProper(c.First)})
	switch {
	case err != nil:
		return kb.Snapshot{}, err
	case c.Starter:
		return starter.Snapshot()
	case c.First == "" && !subject.IsAnimals():
		return kb.Snapshot{}, fmt.Errorf("a new tree of %s needs one to begin with: add --first NAME", subject.Many())
	}
	first, err := subject.Name(cmp.Or(c.First, "dog"))
	if err != nil {
		return kb.Snapshot{}, fmt.Errorf("--first: %w", err)
	}
	return kb.Snapshot{Subject: subject, Tree: []kb.Step{{Animal: first}}}, nil
}

// checkSubjectFlags refuses flags that contradict each other.
func (s *Service) checkSubjectFlags() error {
	subject, err := s.settings.Of(text.Subject{})
	if s.settings.Starter && (subject != text.Subject{} || s.settings.First != "") {
		return errors.New("--starter begins with the built-in animals, so it cannot go with --subject, --first or --proper-names")
	}
	return err
}

// checkSubject refuses flags that contradict the tree. Its first leaf may since have been renamed or removed.
func (s *Service) checkSubject() error {
	have := s.animals.Subject()
	if s.settings.Starter && !have.IsAnimals() {
		return fmt.Errorf("the tree in %s is about %s; leave out --starter", s.dir, have.Many())
	}
	return s.settings.Fits(have)
}
