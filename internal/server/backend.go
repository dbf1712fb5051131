package server

import (
	"context"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/circle"
	"github.com/parlor/parlor/internal/cluster"
	"github.com/parlor/parlor/internal/cluster/nats"
	"github.com/parlor/parlor/internal/dispatch"
	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/circles"
	"github.com/parlor/parlor/internal/store/postgres"
	"github.com/parlor/parlor/internal/store/sqlite"
	"github.com/parlor/parlor/web"
)

// Storage says where the tables are kept: in the folder Data, unless Postgres is set.
type Storage struct {
	Data, Postgres, NATS string
	// AcceptLoss opens a folder whose write-ahead log is damaged, without the moves after the damage.
	AcceptLoss bool
}

// backend is where a server's tables run: on this machine alone, or on several.
type backend struct {
	runner     *runner.Runner
	tables     dispatch.Tables
	circles    *circle.Service
	ready      func() error
	otherAsset func(ctx context.Context, name string) []byte
	// about describes it in the log.
	about       []any
	closeTables func()
	closeStore  func() error
}

// studyTime keeps what any upload can cost under a second of one core.
const studyTime = 700 * time.Millisecond

func (s *Server) newRunner(store runner.Store, rows circles.Store) (*runner.Runner, *circle.Service) {
	tables, service := runner.New(s.games, s.meters.Timed(store), s.log), circle.New(s.games, rows, s.log)
	tables.StudyTime, tables.Circles = studyTime, service
	return tables, service
}

func (s *Server) openBackend(ctx context.Context, storage Storage) (backend, error) {
	if storage.Postgres != "" {
		return s.joinCluster(ctx, storage)
	}
	if storage.AcceptLoss {
		if kept, err := sqlite.AcceptLoss(storage.Data); err != nil {
			return backend{}, err
		} else if kept != "" {
			s.log.Warn("the moves after the damage in the write-ahead log are lost", "files_kept_in", kept)
		}
	}
	store, err := sqlite.Open(ctx, storage.Data)
	if err != nil {
		return backend{}, err
	}
	tables, service := s.newRunner(store, store.Circles())
	return backend{
		runner: tables, tables: tables, circles: service, about: []any{"data", storage.Data, "checked_whole", store.CheckedWhole},
		closeTables: tables.Close, closeStore: store.Close,
	}, nil
}

func (s *Server) joinCluster(ctx context.Context, storage Storage) (backend, error) {
	store, err := postgres.Open(ctx, storage.Postgres)
	if err != nil {
		return backend{}, err
	}
	if err := store.ShareAssets(ctx, web.Files()); err != nil {
		return backend{}, errors.Join(err, store.Close())
	}
	bus, err := nats.Connect(storage.NATS, s.log)
	if err != nil {
		return backend{}, errors.Join(err, store.Close())
	}
	disconnect := func() error {
		bus.Close()
		return store.Close()
	}
	tables, service := s.newRunner(store, store.Circles())
	service.Nodes = store
	node, err := cluster.Start(ctx, tables, store, bus, s.log)
	if err != nil {
		return backend{}, errors.Join(err, disconnect())
	}
	return backend{
		runner: tables, tables: node, circles: service, ready: node.Ready, otherAsset: store.Asset, about: []any{"node", store.Node()},
		closeTables: node.Close, closeStore: disconnect,
	}, nil
}
