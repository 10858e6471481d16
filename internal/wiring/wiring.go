// Package wiring puts the running product together: it opens the port and the data
// folder, builds the games on them, takes scheduled backups, serves metrics, and closes
// all that in order.
package wiring

import (
	"context"
	"errors"
	"fmt"
	"log/slog"
	"net"
	"slices"
	"strings"
	"sync"
	"sync/atomic"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/engine"
	"sshgames/engine/dice"
	"sshgames/hostkeys"
	"sshgames/internal/front"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
	"sshgames/internal/settings"
	"sshgames/internal/store/datadir"
	"sshgames/internal/store/players"
	"sshgames/internal/visit"
	"sshgames/kb"
	"sshgames/server"
)

// Settings are the flags, and what a service needs beside them.
type Settings struct {
	settings.Flags
	Data string
	Log  *slog.Logger

	// Games are those that can be offered, and Luck gives them their dice. Only tests change them.
	Games []front.Game
	Luck  dice.Luck
}

// With returns the settings for serving every game with fair dice.
func With(flags settings.Flags, data string, log *slog.Logger) Settings {
	return Settings{Flags: flags, Data: data, Log: log, Games: front.Games, Luck: dice.Fair}
}

// A Service is the whole product, at one port and on one data folder.
type Service struct {
	settings        Settings
	dir             datadir.Dir
	log             *slog.Logger
	metrics         *metrics.Metrics
	metricsListener net.Listener // nil if metrics are off
	filter          *guard.Filter
	motd            atomic.Pointer[string]
	listStamps      string // of the operator's files, when they were last read
	withheld        []*engine.Kind

	server   *server.Server
	hostKeys *hostkeys.Keys
	players  *players.Store
	animals  *kb.Base
	games    *visit.Arcade

	closers []func() error // in the order of opening
}

// Open takes the port and the data folder, and loads what is stored there. The caller
// must go on to [Service.Serve], which releases them.
func Open(c Settings) (*Service, error) {
	s := &Service{settings: c, dir: datadir.Dir(c.Data), log: c.Log, metrics: metrics.New()}
	if !c.NoFilter {
		s.filter = guard.NewFilter(nil, nil)
	}
	s.listsChanged()
	// A wrong flag or a busy port is found before the data is touched.
	for _, step := range []func() error{c.Check, s.checkSubjectFlags, s.chooseGames, s.listen, s.readWords, s.readMotd, s.listenForMetrics, s.openData, s.openGames} {
		if err := step(); err != nil {
			_ = s.close()
			return nil, err
		}
	}
	return s, nil
}

func (s *Service) listen() (err error) {
	if s.server, err = server.Listen(s.settings.SSH, s.log, s.metrics); err == nil {
		s.closers = append(s.closers, func() error { s.server.StopListening(); return nil })
	}
	return err
}

// Addr returns the address that the server listens on.
func (s *Service) Addr() net.Addr { return s.server.Addr() }

// Command returns what to type to connect.
func (s *Service) Command() string { return s.server.Command() }

// Fingerprint returns the Ed25519 host key's fingerprint, as ssh shows it.
func (s *Service) Fingerprint() string { return ssh.FingerprintSHA256(s.hostKeys.Ed25519.PublicKey()) }

// Serve serves until ctx is done. Then it tells the players, restores their
// terminals, saves, and releases the port and the data folder.
func (s *Service) Serve(ctx context.Context) error {
	var background sync.WaitGroup
	background.Go(func() { s.serveMetrics(ctx) })
	background.Go(func() { s.keepBackups(ctx) })
	background.Go(func() { s.keepListsFresh(ctx) })
	s.server.Accept(ctx)

	s.log.Info("shutting down")
	s.games.Freeze() // so that sending the players away costs them no move and no seat
	s.server.Drain()
	background.Wait()
	return s.close()
}

// sleep reports false if ctx is done first.
func sleep(ctx context.Context, long time.Duration) bool {
	select {
	case <-ctx.Done():
		return false
	case <-time.After(long):
		return true
	}
}

// close saves and closes all that was opened, the last first.
func (s *Service) close() error {
	var errs []error
	for _, closer := range slices.Backward(s.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}

// chooseGames leaves out those that --games does not name.
func (s *Service) chooseGames() error {
	var keys []string
	var offered []front.Game
	for _, game := range s.settings.Games {
		keys = append(keys, game.Kind.Key)
		if len(s.settings.Offered) == 0 || slices.Contains(s.settings.Offered, game.Kind.Key) {
			offered = append(offered, game)
		} else {
			s.withheld = append(s.withheld, game.Kind)
		}
	}
	for _, key := range s.settings.Offered {
		if !slices.Contains(keys, key) {
			return fmt.Errorf("--games: there is no game %q; there are %s", key, strings.Join(keys, ", "))
		}
	}
	s.settings.Games = offered
	return nil
}

// openGames builds the arcade on the stores, and puts it behind the server.
func (s *Service) openGames() (err error) {
	c := s.settings
	s.games, err = visit.Open(context.Background(), visit.Config{
		Play: c.Play, Games: front.Kinds(c.Games), Withheld: s.withheld, Luck: c.Luck,
		Animals: s.animals, Players: s.players, Folder: s.dir, Filter: s.filter, Metrics: s.metrics, Log: s.log, Motd: &s.motd,
	})
	if err != nil {
		return err
	}
	s.closers = append(s.closers, s.games.Close)
	s.addGauges()
	keys := server.Keys{Host: s.hostKeys.Ed25519, Fallbacks: s.hostKeys.Fallbacks, AdoptCertificate: s.players.AdoptCertificate}
	return s.server.Prepare(keys, front.Handler(s.games, c.Games, s.dir.Losses))
}
