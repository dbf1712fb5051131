package postgres

import (
	"context"
	"errors"
	"strings"
	"unicode/utf8"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"
)

// exec runs a statement that a table waits for, and counts the rows that it changed.
func (s *Store) exec(ctx context.Context, sql string, arguments ...any) (int64, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	var tag pgconn.CommandTag
	err := retryDeadlocks(func() (err error) {
		tag, err = s.pool.Exec(ctx, sql, arguments...)
		return err
	})
	return tag.RowsAffected(), s.afterFault(err)
}

const deadlockDetected = "40P01"

// retryDeadlocks repeats a write that PostgreSQL has undone to end a deadlock. Deleting a circle locks it and then its
// tables, a table's write goes the other way, and either may be the one that is undone.
func retryDeadlocks(write func() error) error {
	for {
		err := write()
		if fault, ok := errors.AsType[*pgconn.PgError](err); !ok || fault.Code != deadlockDetected {
			return err
		}
	}
}

// collect is exec for a query.
func collect[Row any](ctx context.Context, s *Store, read pgx.RowToFunc[Row], sql string, arguments ...any) ([]Row, error) {
	ctx, cancel := context.WithTimeout(ctx, patience)
	defer cancel()
	// Reading the rows returns this error too.
	rows, _ := s.pool.Query(ctx, sql, arguments...)
	found, err := pgx.AppendRows([]Row(nil), rows, read)
	return found, s.afterFault(err)
}

// afterFault drops the idle connections once the server has ended one, since each would fail a move.
func (s *Store) afterFault(err error) error {
	if fault, ok := errors.AsType[*pgconn.PgError](err); ok && fault.Severity == "FATAL" {
		s.pool.Reset()
	}
	return err
}

// storable is false for text from a client that PostgreSQL would refuse rather than not find.
func storable(text string) bool { return utf8.ValidString(text) && !strings.Contains(text, "\x00") }
