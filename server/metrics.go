package server

import (
	"log/slog"
	"net/http"
	"time"
)

// listenForMetrics takes the port early, so that a busy one stops the server
// before it has touched its data.
func (s *Server) listenForMetrics() (err error) {
	if s.config.Metrics == "" {
		return nil
	}
	s.metricsListener, err = s.listenOn("--metrics", s.config.Metrics)
	return err
}

// serveMetrics serves /metrics and /healthz until stop is called.
func (s *Server) serveMetrics() (stop func()) {
	if s.metricsListener == nil {
		return func() {}
	}
	s.metrics.Gauge("connections", "Connections open.", s.door.count)
	s.metrics.Gauge("players_online", "Different players in a menu or a game.", func() int { online, _ := s.arcade.Lobby.Counts(); return online })
	s.metrics.Gauge("tables", "Tables open.", func() int { _, tables := s.arcade.Lobby.Counts(); return tables })
	s.metrics.Gauge("animals", "Animals known.", func() int { return s.arcade.Animals.Stats().Animals })
	web := &http.Server{
		Handler: s.metrics.Handler(), ErrorLog: slog.NewLogLogger(s.log.Handler(), slog.LevelWarn),
		ReadTimeout: 10 * time.Second, WriteTimeout: 30 * time.Second,
	}
	s.log.Info("serving metrics", "address", s.metricsListener.Addr().String())
	s.running.Go(func() { _ = web.Serve(s.metricsListener) })
	return func() { _ = web.Close() }
}
