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

const prefix = "sshgames_"

// Metrics is safe for concurrent use.
type Metrics struct {
	registry      *prometheus.Registry
	connections   prometheus.Counter
	refusals      *prometheus.CounterVec
	games         *prometheus.CounterVec
	lessons       prometheus.Counter
	saveTime      prometheus.Histogram
	failedSaves   prometheus.Counter
	failedBackups prometheus.Counter
	losses        *prometheus.CounterVec
}

// These are the values that each label can have. Prometheus sees no increase in a
// counter's first sample, so each is reported from the start, at zero.
var (
	reasons = []string{
		"server_full", "handshakes", "address_full", "connection_rate", "channels", "address_sessions",
		"work", "unread_input", "idle", "input_rate", "not_reading", "vanished", "shutdown", "panic",
		"class_word", "kicked", "banned", "not_moderator", "word_filter", "tables", "spectators", "max_players", "new_player_rate",
		"lesson_rate", "chat_rate", "invitation_rate", "report_rate", "rename_rate", "code_rate", "link_rate", "club_rate", "challenge_rate",
	}
	games  = []string{"animal", "yahtzee", "quick", "scorecard", "daily", "riddle", "daily-riddle"}
	losses = []string{"result", "checkpoint"}
)

// New returns metrics that start from zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))
	auto := promauto.With(registry)
	counter := func(name, help string) prometheus.Counter {
		return auto.NewCounter(prometheus.CounterOpts{Name: prefix + name, Help: help})
	}
	labelled := func(name, label string, values []string, help string) *prometheus.CounterVec {
		counters := auto.NewCounterVec(prometheus.CounterOpts{Name: prefix + name, Help: help}, []string{label})
		for _, value := range values {
			counters.WithLabelValues(value)
		}
		return counters
	}
	return &Metrics{
		registry:      registry,
		connections:   counter("connections_total", "Connections admitted."),
		lessons:       counter("lessons_total", "Lessons saved."),
		failedSaves:   counter("game_save_failures_total", "Tries to save results and checkpoints that failed, and will be repeated."),
		failedBackups: counter("backup_failures_total", "Scheduled backups that failed."),
		refusals:      labelled("refusals_total", "reason", reasons, "Connections, sessions and acts refused or cut short."),
		games:         labelled("games_total", "game", games, "Games finished."),
		losses:        labelled("lost_total", "what", losses, "Results that could not be saved, and checkpoints that could not be read."),
		saveTime: auto.NewHistogram(prometheus.HistogramOpts{
			Name: prefix + "lesson_save_seconds", Help: "Time to save a lesson, with any wait for the disk.",
			Buckets: prometheus.ExponentialBuckets(0.0005, 2, 14),
		}),
	}
}

// Gauge adds a number that is read at each scrape.
func (m *Metrics) Gauge(name, help string, read func() int) {
	m.registry.MustRegister(prometheus.NewGaugeFunc(prometheus.GaugeOpts{Name: prefix + name, Help: help}, func() float64 { return float64(read()) }))
}

// Admitted counts a connection.
func (m *Metrics) Admitted() { m.connections.Inc() }

// Refused counts a refusal. The reason must be one of [reasons].
func (m *Metrics) Refused(reason string) { m.refusals.WithLabelValues(reason).Inc() }

// Game counts a finished game, which must be one of [games].
func (m *Metrics) Game(game string) { m.games.WithLabelValues(game).Inc() }

// Lesson counts a lesson, and the time that saving it took.
func (m *Metrics) Lesson(took time.Duration) {
	m.lessons.Inc()
	m.saveTime.Observe(took.Seconds())
}

// SaveFailed counts a failed try to save results and checkpoints.
func (m *Metrics) SaveFailed() { m.failedSaves.Inc() }

// BackupFailed counts a scheduled backup that failed.
func (m *Metrics) BackupFailed() { m.failedBackups.Inc() }

// Lost counts things that are gone for good. What they are must be one of [losses].
func (m *Metrics) Lost(what string, n int) { m.losses.WithLabelValues(what).Add(float64(n)) }

// Handler serves /metrics and /healthz.
func (m *Metrics) Handler() http.Handler {
	mux := http.NewServeMux()
	mux.Handle("GET /metrics", promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	mux.HandleFunc("GET /healthz", func(w http.ResponseWriter, _ *http.Request) { _, _ = io.WriteString(w, "ok\n") })
	return mux
}
