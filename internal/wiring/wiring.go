// Package wiring puts the running product together: it opens the data folder,
// builds the games on it, takes scheduled backups, serves metrics, and decides
// the order of shutdown. It knows neither SSH nor the rules of any game.
package wiring

import (
	"context"
	"errors"
	"log/slog"
	"net"
	"slices"
	"sync"
	"time"

	"golang.org/x/crypto/ssh"

	"sshgames/engine/dice"
	"sshgames/hostkeys"
	"sshgames/internal/front"
	"sshgames/internal/guard"
	"sshgames/internal/metrics"
	"sshgames/internal/store/players"
	"sshgames/internal/visit"
	"sshgames/kb"
)

// Settings are the parts of server.Config that are not about SSH. They are
// documented and checked there.
type Settings struct {
	Data        string
	Starter     bool
	MaxPlayers  int
	BackupEvery time.Duration
	BackupKeep  int
	MetricsAddr string
	Log         *slog.Logger

	Guesses                int
	Teachers               string
	BlockWords, AllowWords string
	NoFilter               bool

	TurnTime, BotPause                            time.Duration
	Games                                         []front.Game
	Luck                                          dice.Luck
	MaxTables, MaxTablesPerAddress, MaxSpectators int
}

// A Service is everything behind the SSH server.
type Service struct {
	settings        Settings
	log             *slog.Logger
	metrics         *metrics.Metrics
	metricsListener net.Listener // nil if metrics are off
	filter          *guard.Filter

	hostKey   ssh.Signer
	fallbacks *hostkeys.Fallbacks
	players   *players.Store
	animals   *kb.Base
	games     *visit.Arcade

	closers []func() error // in the order of opening
}

// Open takes the data folder and loads it. The caller must go on to
// [Service.Run] or [Service.Close].
func Open(settings Settings, counts *metrics.Metrics) (*Service, error) {
	s := &Service{settings: settings, log: settings.Log, metrics: counts}
	// What can be wrong with the flags is found before the data is touched.
	for _, step := range []func() error{s.readWords, s.listenForMetrics, s.openData, s.openGames} {
		if err := step(); err != nil {
			_ = s.Close()
			return nil, err
		}
	}
	return s, nil
}

// A Transport brings players to the service.
type Transport interface {
	// Accept lets players in until ctx is done.
	Accept(ctx context.Context)
	// Drain sends everybody away, and returns when they have gone.
	Drain()
}

// Run serves until ctx is done, and then shuts down and closes the service.
func (s *Service) Run(ctx context.Context, players Transport) error {
	var background sync.WaitGroup
	background.Go(func() { s.keepBackups(ctx) })
	background.Go(func() { s.serveMetrics(ctx) })
	players.Accept(ctx)

	s.log.Info("shutting down")
	s.games.Freeze() // so that sending the players away costs them no move and no seat
	players.Drain()
	background.Wait()
	return s.Close()
}

// Close saves and closes all that was opened, the last first.
func (s *Service) Close() error {
	var errs []error
	for _, closer := range slices.Backward(s.closers) {
		errs = append(errs, closer())
	}
	return errors.Join(errs...)
}
