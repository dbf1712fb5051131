// Package server puts a store, the tables and the routes together, and starts and stops them.
package server

import (
	"context"
	"errors"
	"log/slog"
	"net/http"
	"net/netip"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/server/httpapi"
	"github.com/parlor/parlor/internal/server/metrics"
	"github.com/parlor/parlor/web"
)

// farewellTime is how long sockets have to hear that the server stops. A sleeping phone never will.
const farewellTime = 2 * time.Second

// Server is one node. Open it, Start it, and only then hand it requests.
type Server struct {
	httpapi.Server
	games   engine.Catalog
	log     *slog.Logger
	meters  *metrics.Metrics
	backend backend
	metrics func() http.Handler
	// chores is the work that goes on beside the requests, until stopChores.
	chores     sync.WaitGroup
	stopChores context.CancelFunc
	closeOnce  func() error
}

// Open opens the store, and serves nothing yet.
func Open(ctx context.Context, games engine.Catalog, storage Storage, log *slog.Logger) (s *Server, err error) {
	s = &Server{games: games, log: log, meters: metrics.New()}
	if s.backend, err = s.openBackend(ctx, storage); err != nil {
		return nil, err
	}
	s.backend.circles.Tables = s.backend.tables
	s.closeOnce = sync.OnceValue(s.close)
	if err := s.backend.runner.Recount(ctx); err != nil {
		return nil, errors.Join(err, s.Close())
	}
	return s, nil
}

// About describes the store in a log, as pairs of a name and a value.
func (s *Server) About() []any { return s.backend.about }

// Stored is how many tables there are.
func (s *Server) Stored() int { return s.backend.runner.Stats().Stored }

// Settings is what can wait until the server has its address. Most are as in httpapi.Config.
type Settings struct {
	InviteURL, AppURL, CreateKey string
	TrustedProxies               []netip.Prefix
	Limits                       httpapi.Limits
	// Keep is how long a table lasts after its last change, and 0 for ever.
	Keep time.Duration
}

// Start makes the routes, resumes the tables that play on by themselves, and begins cleaning up.
func (s *Server) Start(settings Settings) {
	back, tables := s.backend, s.backend.runner
	s.Server = httpapi.New(tables, httpapi.Config{
		Page: web.Files(), OtherAsset: back.otherAsset, Log: s.log, InviteURL: settings.InviteURL, AppURL: settings.AppURL,
		TrustedProxies: settings.TrustedProxies, Limits: settings.Limits, Observe: s.meters.Request,
		Tables: back.tables, Ready: back.ready, Circles: back.circles, CreateKey: settings.CreateKey,
	})
	s.metrics = sync.OnceValue(func() http.Handler { return s.meters.Handler(tables.Stats, s.Sockets) })
	var ctx context.Context
	ctx, s.stopChores = context.WithCancel(context.Background())
	s.chores.Go(func() { tables.CleanUp(ctx, settings.Keep) })
	s.chores.Go(func() { tables.Resume(ctx) })
	s.chores.Go(func() { back.circles.Tell(ctx) })
	s.chores.Go(func() { back.circles.Tidy(ctx, settings.Keep) })
	s.chores.Go(func() { returnMemory(ctx, tables.Stats) })
}

// Metrics serves metrics.Path.
func (s *Server) Metrics() http.Handler { return s.metrics() }

// Close may be called twice, and without Start.
func (s *Server) Close() error { return s.closeOnce() }

func (s *Server) close() error {
	started := s.stopChores != nil
	if started {
		s.stopChores()
	}
	// Closing the circles and the tables tells each socket to come back.
	s.backend.circles.Close()
	s.backend.closeTables()
	for start := time.Now(); started && s.Sockets() > 0 && time.Since(start) < farewellTime; {
		time.Sleep(5 * time.Millisecond)
	}
	s.chores.Wait()
	return s.backend.closeStore()
}
