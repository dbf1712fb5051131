// Package metrics counts what a server does, for Prometheus.
package metrics

import (
	"context"
	"errors"
	"net/http"
	"time"

	"github.com/prometheus/client_golang/prometheus"
	"github.com/prometheus/client_golang/prometheus/collectors"
	"github.com/prometheus/client_golang/prometheus/promauto"
	"github.com/prometheus/client_golang/prometheus/promhttp"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Path is the one route of Handler.
const Path = "/metrics"

// Metrics is safe for concurrent use. No label holds anything that a client chose.
type Metrics struct {
	registry       *prometheus.Registry
	requests       *prometheus.CounterVec
	requestTimes   *prometheus.HistogramVec
	commitTimes    prometheus.Histogram
	commitFailures prometheus.Counter
}

// New starts every count at zero.
func New() *Metrics {
	registry := prometheus.NewRegistry()
	add := promauto.With(registry)
	// From a quarter of a millisecond to four seconds.
	buckets := prometheus.ExponentialBuckets(0.00025, 2, 15)
	return &Metrics{
		registry: registry,
		requests: add.NewCounterVec(prometheus.CounterOpts{
			Name: "parlor_requests_total", Help: "HTTP requests, by route and by ok or the refusal's code.",
		}, []string{"route", "outcome"}),
		requestTimes: add.NewHistogramVec(prometheus.HistogramOpts{
			Name: "parlor_request_seconds", Help: "Time to answer an HTTP request.", Buckets: buckets,
		}, []string{"route"}),
		commitTimes: add.NewHistogram(prometheus.HistogramOpts{
			Name: "parlor_commit_seconds", Help: "Time until a table's change is on disk, queueing included.", Buckets: buckets,
		}),
		commitFailures: add.NewCounter(prometheus.CounterOpts{
			Name: "parlor_commit_failures_total", Help: "Changes that could not be stored, and were refused.",
		}),
	}
}

// Request is an httpapi.Config's Observe.
func (m *Metrics) Request(route, outcome string, took time.Duration) {
	m.requests.WithLabelValues(route, outcome).Inc()
	m.requestTimes.WithLabelValues(route).Observe(took.Seconds())
}

// Handler serves the metrics, and asks for the present figures at each reading. Call it once.
func (m *Metrics) Handler(stats func() runner.Stats, sockets func() int) http.Handler {
	add := promauto.With(m.registry)
	gauge := func(name, help string, read func() int) {
		add.NewGaugeFunc(prometheus.GaugeOpts{Name: name, Help: help}, func() float64 { return float64(read()) })
	}
	gauge("parlor_tables_stored", "Tables in the database.", func() int { return stats().Stored })
	gauge("parlor_tables_in_memory", "Tables in use.", func() int { return stats().InMemory })
	gauge("parlor_bots_thinking", "Bots that are choosing a move.", func() int { return stats().Thinking })
	gauge("parlor_sockets", "Open WebSockets.", sockets)
	add.NewCounterFunc(prometheus.CounterOpts{
		Name: "parlor_tables_stopped_total", Help: "Tables stopped by a fault in a game, a bot or their stored moves.",
	}, func() float64 { return float64(stats().Stops) })
	m.registry.MustRegister(collectors.NewGoCollector(), collectors.NewProcessCollector(collectors.ProcessCollectorOpts{}))

	mux := http.NewServeMux()
	mux.Handle("GET "+Path, promhttp.HandlerFor(m.registry, promhttp.HandlerOpts{}))
	return mux
}

// Timed measures a store's commits.
func (m *Metrics) Timed(store runner.Store) runner.Store { return timedStore{store, m} }

type timedStore struct {
	runner.Store
	metrics *Metrics
}

func (s timedStore) Create(ctx context.Context, id, code string, write table.Write) error {
	return s.measure(func() error { return s.Store.Create(ctx, id, code, write) })
}

func (s timedStore) Append(ctx context.Context, id string, epoch runner.Epoch, write table.Write) error {
	return s.measure(func() error { return s.Store.Append(ctx, id, epoch, write) })
}

func (s timedStore) measure(commit func() error) error {
	start := time.Now()
	err := commit()
	if err == nil {
		s.metrics.commitTimes.Observe(time.Since(start).Seconds())
	} else if !errors.Is(err, runner.ErrCodeTaken) {
		s.metrics.commitFailures.Inc()
	}
	return err
}
