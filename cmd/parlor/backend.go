package main

import (
	"context"
	"errors"
	"log/slog"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/catalog"
	"github.com/parlor/parlor/internal/cluster"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/metrics"
	"github.com/parlor/parlor/internal/nats"
	"github.com/parlor/parlor/internal/postgres"
	"github.com/parlor/parlor/internal/sqlite"
	"github.com/parlor/parlor/web"
)

// backend is where a server's tables run: on this machine alone, or on several.
type backend struct {
	host       *host.Host
	tables     dispatch.Tables
	ready      func() error
	otherAsset func(ctx context.Context, name string) []byte
	// about describes it in the log.
	about []any
	// closeTables may be called twice.
	closeTables func()
	closeStore  func() error
}

// studyTime keeps what any upload can cost under a second of one core.
const studyTime = 700 * time.Millisecond

func newHost(store host.Store, meters *metrics.Metrics, log *slog.Logger) *host.Host {
	h := host.New(catalog.Games, meters.Timed(store), log)
	h.StudyTime = studyTime
	return h
}

func openBackend(ctx context.Context, flags serveFlags, meters *metrics.Metrics, log *slog.Logger) (backend, error) {
	if flags.postgres != "" {
		return joinCluster(ctx, flags, meters, log)
	}
	if flags.acceptLoss {
		if kept, err := sqlite.AcceptLoss(flags.data); err != nil {
			return backend{}, err
		} else if kept != "" {
			log.Warn("the moves after the damage in the write-ahead log are lost", "files_kept_in", kept)
		}
	}
	store, err := sqlite.Open(ctx, flags.data)
	if err != nil {
		return backend{}, err
	}
	h := newHost(store, meters, log)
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
	if err := store.ShareAssets(ctx, web.Files()); err != nil {
		return backend{}, errors.Join(err, store.Close())
	}
	bus, err := nats.Connect(flags.nats, log)
	if err != nil {
		return backend{}, errors.Join(err, store.Close())
	}
	disconnect := func() error {
		bus.Close()
		return store.Close()
	}
	h := newHost(store, meters, log)
	node, err := cluster.Start(ctx, h, store, bus, log)
	if err != nil {
		return backend{}, errors.Join(err, disconnect())
	}
	return backend{
		host: h, tables: node, ready: node.Ready, otherAsset: store.Asset, about: []any{"node", store.Node()},
		closeTables: sync.OnceFunc(node.Close), closeStore: disconnect,
	}, nil
}

func (b backend) close() error {
	b.closeTables()
	return b.closeStore()
}
