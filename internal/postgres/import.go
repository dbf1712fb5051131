package postgres

import (
	"context"
	"errors"
	"fmt"
	"reflect"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/host"
)

// Import adds a table from another store, whole or not at all, and reads it back to compare. A
// table that is there already is only compared, and may have been played on since.
func (s *Store) Import(ctx context.Context, archive host.Archive) (added bool, err error) {
	if n := len(archive.Pages); n == 0 || archive.Pages[n-1].Seq != n-1 {
		return false, errors.New("some of its pages are missing from the data folder")
	}
	tag, err := s.pool.Exec(ctx, insertTable, columns(archive.Pages, archive.ID, archive.Code, "")...)
	if err != nil {
		return false, err
	}
	// Reading the rows returns this error too.
	rows, _ := s.pool.Query(ctx, `
		SELECT seq, match, data, written_at FROM pages JOIN tables ON number = table_number
		WHERE id = $1 AND code = $2 ORDER BY seq LIMIT $3`, archive.ID, archive.Code, len(archive.Pages))
	stored, err := pgx.CollectRows(rows, pgx.RowToStructByPos[host.DatedPage])
	switch {
	case err != nil:
		return false, err
	case len(stored) == 0:
		return false, errors.New("another table in PostgreSQL has its short code")
	}
	for i, page := range archive.Pages {
		if i == len(stored) || !reflect.DeepEqual(stored[i], page) {
			return false, fmt.Errorf("PostgreSQL holds it already, but not its page %d: it was played in the data folder after it was copied", page.Seq)
		}
	}
	return tag.RowsAffected() > 0, nil
}
