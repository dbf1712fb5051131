// Package postgres stores tables in a PostgreSQL database that several nodes share, and decides
// which node owns each.
//
// Every write of a serving node is one statement. A node that is paused can therefore hold no
// lock that another needs.
package postgres

import (
	"context"
	"crypto/rand"
	"fmt"
	"strings"
	"time"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgxpool"
)

const (
	// patience bounds a statement that a table waits for.
	patience    = 5 * time.Second
	connections = 16
)

// Store is a runner.Store, and one node's cluster.Lease.
type Store struct {
	node string
	pool *pgxpool.Pool
	// renewals has a connection of its own, so that the lease never queues behind moves.
	renewals *pgxpool.Pool
}

// Open connects as a new node, and makes or upgrades the schema as needed. Its errors never hold
// the password.
func Open(ctx context.Context, url string) (*Store, error) {
	config, err := configure(url)
	if err != nil {
		return nil, err
	}
	if err = adaptToPooler(ctx, config.ConnConfig); err == nil {
		err = upgrade(ctx, config.ConnConfig)
	}
	if err != nil {
		return nil, fmt.Errorf("cannot use PostgreSQL at %s:%d: %w", config.ConnConfig.Host, config.ConnConfig.Port, err)
	}
	s, single := &Store{node: strings.ToLower(rand.Text())}, config.Copy()
	single.MinConns, single.MinIdleConns, single.MaxConns = 0, 0, 1
	if s.pool, err = pgxpool.NewWithConfig(ctx, config); err != nil {
		return nil, err
	}
	if s.renewals, err = pgxpool.NewWithConfig(ctx, single); err != nil {
		s.pool.Close()
		return nil, err
	}
	return s, nil
}

// adaptToPooler stops naming statements behind a pooler such as PgBouncer, which may lend each
// transaction another connection. That costs a third of the moves a second, so it is done only there.
func adaptToPooler(ctx context.Context, config *pgx.ConnConfig) error {
	conn, err := pgx.ConnectConfig(ctx, config)
	if err != nil {
		return err
	}
	defer conn.Close(ctx)
	var process uint32
	err = conn.QueryRow(ctx, `SELECT pg_backend_pid()`, pgx.QueryExecModeExec).Scan(&process)
	// A pooler makes up the process id that it greets with.
	if process != conn.PgConn().PID() && config.DefaultQueryExecMode == pgx.QueryExecModeCacheStatement {
		config.DefaultQueryExecMode = pgx.QueryExecModeCacheDescribe
	}
	return err
}

func configure(url string) (*pgxpool.Config, error) {
	config, err := pgxpool.ParseConfig(url)
	if err != nil {
		// The cause quotes the URL, and hides the password only where it could tell which part that is.
		_, cause, _ := strings.Cut(err.Error(), "`: ")
		cause, _, _ = strings.Cut(cause, " (")
		return nil, fmt.Errorf("cannot read the PostgreSQL URL: %s", cause)
	}
	if !strings.Contains(url, "pool_max_conns") {
		config.MaxConns = connections
	}
	if config.ConnConfig.ConnectTimeout == 0 {
		config.ConnConfig.ConnectTimeout = patience
	}
	return config, nil
}

// Close waits for the statements in progress.
func (s *Store) Close() error {
	s.renewals.Close()
	s.pool.Close()
	return nil
}
