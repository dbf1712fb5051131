package circles

import (
	"context"
	"encoding/json"
	"time"

	"github.com/parlor/parlor/internal/table"
)

// Replayable is the condition that a row of tables has a match in the ledger of a circle that has been used since
// an argument, in Unix seconds. Such a table is not cleaned up.
func Replayable(since string) string {
	return `EXISTS (
		SELECT 1 FROM circles JOIN results ON results.circle = circles.id
		WHERE circles.id = tables.circle AND used_at >= ` + since + ` AND source = tables.id)`
}

// Table is one of a circle's tables.
type Table struct {
	ID string
	table.Listed
}

// Tables lists a circle's tables that are shown until after a time, the longest shown first.
func (s Store) Tables(ctx context.Context, circle string, after time.Time) ([]Table, error) {
	return collect(ctx, s, func(scan Scan, t *Table) error {
		var data string
		if err := scan(&t.ID, &data); err != nil {
			return err
		}
		return json.Unmarshal([]byte(data), &t.Listed)
	}, `SELECT id, listing FROM tables WHERE circle = $1 AND listed_until > $2 AND NOT marked ORDER BY listed_until DESC, id`, circle, after.Unix())
}

// CircleOf is "" for a table that has no circle, or is not stored.
func (s Store) CircleOf(ctx context.Context, id string) (string, error) {
	return one[string](ctx, s, `SELECT coalesce(circle, '') FROM tables WHERE id = $1`, id)
}

// TableIDs lists every table of the server.
func (s Store) TableIDs(ctx context.Context) ([]string, error) {
	return column[string](ctx, s, `SELECT id FROM tables WHERE NOT marked ORDER BY number`)
}

// MarkTable has whichever server runs a table delete it. It reports whether the table is still stored.
func (s Store) MarkTable(ctx context.Context, id string) (stored bool, err error) {
	return s.changes(ctx, `UPDATE tables SET marked = true WHERE id = $1`, id)
}

// CountMarked is how many tables wait to be deleted.
func (s Store) CountMarked(ctx context.Context) (int, error) {
	return one[int](ctx, s, `SELECT count(*) FROM tables WHERE marked`)
}
