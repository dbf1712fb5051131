package main

import (
	"context"
	"errors"
	"log/slog"
	"sync"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/cluster"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/httpapi"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/nats"
	"github.com/parlor/parlor/internal/postgres"
	"github.com/parlor/parlor/internal/sqlite"
)

// backend is where a server's tables run: on this machine alone, or on several.
type backend struct {
	host   *host.Host
	tables httpapi.Tables
	ready  func() error
	// about describes it in the log.
	about []any
	// closeTables may be called twice.
	closeTables func()
	closeStore  func() error
}

func openBackend(ctx context.Context, flags serveFlags, meters *metrics.Metrics, log *slog.Logger) (backend, error) {
	if flags.postgres != "" {
		return joinCluster(ctx, flags, meters, log)
	}
	store, err := sqlite.Open(ctx, flags.data)
	if err != nil {
		return backend{}, err
	}
	h := host.New(catalog.Games, meters.Timed(store), log)
	return backend{
		host: h, tables: h, about: []any{"data", flags.data, "checked_whole", store.CheckedWhole},
		closeTables: h.Close, closeStore: store.Close,
	}, nil
}

func joinCluster(ctx context.Context, flags serveFlags, meters *metrics.Metrics, log *slog.Logger) (backend, error) {
	store, err := postgres.Open(ctx, flags.postgres)
	if err != nil {
		return backend{}, err
	}
	bus, err := nats.Connect(flags.nats, log)
	if err != nil {
		return backend{}, errors.Join(err, store.Close())
	}
	disconnect := func() error {
		bus.Close()
		return store.Close()
	}
	h := host.New(catalog.Games, meters.Timed(store), log)
	node, err := cluster.Start(ctx, h, store, bus, log)
	if err != nil {
		return backend{}, errors.Join(err, disconnect())
	}
	return backend{
		host: h, tables: node, ready: node.Ready, about: []any{"node", store.Node()},
		closeTables: sync.OnceFunc(node.Close), closeStore: disconnect,
	}, nil
}

func (b backend) close() error {
	b.closeTables()
	return b.closeStore()
}
