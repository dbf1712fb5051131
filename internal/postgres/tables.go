package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

// lastWritten comes from the last page, so that a move need not update the table's own row.
const lastWritten = `(SELECT written_at FROM pages WHERE table_number = number ORDER BY seq DESC LIMIT 1)`

// insertTable adds nothing if the id $5 or the code $6 is taken.
const insertTable = `
	WITH target AS (INSERT INTO tables (id, code, owner) VALUES ($5, $6, $7) ON CONFLICT DO NOTHING RETURNING number)` + insertPages

func (s *Store) Create(ctx context.Context, id, code string, pages []table.Page) error {
	added, err := s.exec(ctx, insertTable, columns(dated(pages), id, code, s.node)...)
	if err == nil && added == 0 {
		return host.ErrCodeTaken
	}
	return err
}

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
	rows, _ := s.pool.Query(ctx, `SELECT id FROM tables WHERE `+lastWritten+` < $1`, before.Unix())
	return pgx.AppendRows([]string(nil), rows, pgx.RowTo[string])
}

func (s *Store) Delete(ctx context.Context, id string, before time.Time) (bool, error) {
	pages, err := s.exec(ctx, `
		WITH gone AS (DELETE FROM tables WHERE id = $1 AND NOT `+ownedElsewhere+` AND `+lastWritten+` < $3 RETURNING number)
		DELETE FROM pages WHERE table_number = (TABLE gone)`, id, s.node, before.Unix())
	return pages > 0, err
}
