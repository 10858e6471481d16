package wiring

import (
	"context"
	"fmt"
	"log/slog"
	"net"
	"net/http"
	"time"
)

func (s *Service) listenForMetrics() error {
	addr := s.settings.Metrics
	if addr == "" {
		return nil
	}
	listener, err := net.Listen("tcp", addr)
	if err != nil {
		return fmt.Errorf("cannot use --metrics %s: %w", addr, err)
	}
	s.metricsListener = listener
	s.closers = append(s.closers, func() error {
		_ = listener.Close() // serveMetrics may have done so
		return nil
	})
	return nil
}

// serveMetrics serves /metrics and /healthz until ctx is done.
func (s *Service) serveMetrics(ctx context.Context) {
	if s.metricsListener == nil {
		return
	}
	web := &http.Server{
		Handler: s.metrics.Handler(), ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second,
	}
	stop := context.AfterFunc(ctx, func() { _ = web.Close() })
	defer stop()
	s.log.Info("serving metrics", "address", s.metricsListener.Addr().String())
	_ = web.Serve(s.metricsListener)
}

func (s *Service) addGauges() {
	s.metrics.Gauge("players_online", "Different players in a menu or a game.", func() int { online, _ := s.games.Counts(); return online })
	s.metrics.Gauge("players_registered", "Players ever registered, deleted ones included.", s.players.Registered)
	s.metrics.Gauge("tables", "Tables open.", func() int { _, tables := s.games.Counts(); return tables })
	s.metrics.Gauge("animals", "Animals known.", func() int { return s.animals.Stats().Animals })
	started := time.Now()
	s.metrics.Gauge("last_backup_age_seconds", "Time since the last full backup, or else since the start.", func() int { return s.backupAge(started) })
	s.metrics.Gauge("open_reports", "Reports that no moderator has dismissed.", func() int { n, _ := s.players.OpenReports(context.Background()); return n })
	s.metrics.Gauge("unsaved_animal_games", "Animal games whose counts have not reached the disk.", s.animals.Unsaved)
}
