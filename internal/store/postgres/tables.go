package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/store/circles"
)

// lastWritten comes from the last entry, so that a move need not update the table's own row.
const lastWritten = `(SELECT written_at FROM pages WHERE table_number = number ORDER BY seq DESC LIMIT 1)`

func (s *Store) Find(ctx context.Context, code string) (string, error) {
	ids, err := collect(ctx, s, pgx.RowTo[string], `SELECT id FROM tables WHERE code = $1`, code)
	if ids == nil {
		return "", err
	}
	return ids[0], err
}

func (s *Store) Count(ctx context.Context) (count int, err error) {
	err = s.pool.QueryRow(ctx, `SELECT count(*) FROM tables`).Scan(&count)
	return count, err
}

func (s *Store) Abandoned(ctx context.Context, before time.Time) ([]string, error) {
	// Reading the rows returns this error too.
	rows, _ := s.pool.Query(ctx, `SELECT id FROM tables WHERE `+lastWritten+` < $1 AND NOT `+circles.Replayable("$1"), before.Unix())
	return pgx.AppendRows([]string(nil), rows, pgx.RowTo[string])
}

// Running lists nothing while this node's own lease has lapsed.
func (s *Store) Running(ctx context.Context) ([]string, error) {
	return collect(ctx, s, pgx.RowTo[string], `
		WITH live AS (SELECT node FROM leases WHERE expires_at > now())
		SELECT id FROM tables WHERE running AND $1 IN (TABLE live) AND (owner = $1 OR owner NOT IN (TABLE live))`, s.node)
}

func (s *Store) Marked(ctx context.Context) ([]string, error) {
	return collect(ctx, s, pgx.RowTo[string], `
		SELECT id FROM tables WHERE marked AND owner NOT IN (SELECT node FROM leases WHERE expires_at > now() AND node <> $1)`, s.node)
}

// Unpacked leaves out the tables that another node owns. It lists none while an older node serves,
// since that one could not read their records once they were packed.
func (s *Store) Unpacked(ctx context.Context) ([]string, error) {
	return collect(ctx, s, pgx.RowTo[string], `
		WITH others AS (SELECT * FROM leases WHERE expires_at > now() AND node <> $1)
		SELECT id FROM tables WHERE unpacked AND owner NOT IN (SELECT node FROM others) AND NOT EXISTS (SELECT FROM others WHERE schema < 2)`, s.node)
}

func (s *Store) Delete(ctx context.Context, id string, before time.Time) (bool, error) {
	deleted, err := s.exec(ctx, `
		WITH gone AS (
			DELETE FROM tables WHERE id = $1 AND NOT `+ownedElsewhere+` AND coalesce(`+lastWritten+`, 0) < $3
			AND NOT `+circles.Replayable("$3")+` AND `+durable+` RETURNING number),
		dropped AS (DELETE FROM pages WHERE table_number = (TABLE gone))
		TABLE gone`, id, s.node, before.Unix())
	return deleted > 0, err
}
