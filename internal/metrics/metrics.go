// Package metrics counts what one server does, for Prometheus.
package metrics

import (
	"io"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"
)

// Metrics is safe for concurrent use.
type Metrics struct {
	registry    *prometheus.Registry
	connections prometheus.Counter
	refusals    *prometheus.CounterVec
	games       *prometheus.CounterVec
	lessons     prometheus.Counter
	saveTime    prometheus.Histogram
	failedSaves prometheus.Counter
	losses      *prometheus.CounterVec
}

// New returns metrics that start from zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	auto := promauto.With(registry)
	return &Metrics{
		registry:    registry,
		connections: auto.NewCounter(prometheus.CounterOpts{Name: "sshgames_connections_total", Help: "Connections admitted."}),
		refusals:    auto.NewCounterVec(prometheus.CounterOpts{Name: "sshgames_refusals_total", Help: "Connections, sessions and acts refused or cut short."}, []string{"reason"}),
		games:       auto.NewCounterVec(prometheus.CounterOpts{Name: "sshgames_games_total", Help: "Games finished."}, []string{"game"}),
		lessons:     auto.NewCounter(prometheus.CounterOpts{Name: "sshgames_lessons_total", Help: "Lessons saved."}),
		failedSaves: auto.NewCounter(prometheus.CounterOpts{Name: "sshgames_game_save_failures_total", Help: "Tries to save results and checkpoints that failed, and will be repeated."}),
		losses:      auto.NewCounterVec(prometheus.CounterOpts{Name: "sshgames_lost_total", Help: "Results that could not be saved, and checkpoints that could not be read."}, []string{"what"}),
		saveTime: auto.NewHistogram(prometheus.HistogramOpts{
			Name: "sshgames_lesson_save_seconds", Help: "Time to save a lesson, with any wait for the disk.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
	}
}

// Gauge adds a number that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: "sshgames_" + name, Help: help}, func() float64 { return float64(read()) }))
}

// Admitted counts a connection.
func (m *Metrics) Admitted() { m.connections.Inc() }

// Refused counts a refusal. The reason must be one of a fixed few.
func (m *Metrics) Refused(reason string) { m.refusals.WithLabelValues(reason).Inc() }

// Game counts a finished game.
func (m *Metrics) Game(game string) { m.games.WithLabelValues(game).Inc() }

// Lesson counts a lesson, and the time that saving it took.
func (m *Metrics) Lesson(took time.Duration) {
	m.lessons.Inc()
	m.saveTime.Observe(took.Seconds())
}

// SaveFailed counts a failed try to save results and checkpoints.
func (m *Metrics) SaveFailed() { m.failedSaves.Inc() }

// Lost counts things that are gone for good. What they are must be one of a fixed few.
func (m *Metrics) Lost(what string, n int) { m.losses.WithLabelValues(what).Add(float64(n)) }

// Handler serves /metrics and /healthz.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	return mux
}
