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
