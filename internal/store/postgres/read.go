package postgres

import (
	"context"
	"fmt"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/table"
)

// withTable begins a query of the table with the id $1, and ofMatch picks its rows of the match $2,
// which may be table.LatestMatch or table.EveryMatch.
const withTable = `WITH target AS (SELECT number FROM tables WHERE id = $1) `

var ofMatch = fmt.Sprintf(` WHERE table_number = (TABLE target) AND ($2::bigint = %d OR match = coalesce(nullif($2, %d),
	(SELECT match FROM pages WHERE table_number = (TABLE target) ORDER BY seq DESC LIMIT 1)))`, table.EveryMatch, table.LatestMatch)

func (s *Store) Entries(ctx context.Context, id string, match int) ([]table.Entry, error) {
	return runner.Undated(s.DatedEntries(ctx, id, match))
}

// DatedEntries is Entries, with when each was written.
func (s *Store) DatedEntries(ctx context.Context, id string, match int) ([]runner.DatedEntry, error) {
	if !storable(id) {
		return nil, nil
	}
	return collect(ctx, s, func(row pgx.CollectableRow) (entry runner.DatedEntry, err error) {
		if err = row.Scan(&entry.Seq, &entry.Match, &entry.WrittenAt, &entry.Data); err == nil {
			err = blob.OpenEntry(id, &entry.Entry)
		}
		return entry, err
	}, withTable+`SELECT seq, match, written_at, data FROM pages`+ofMatch+` ORDER BY seq`, id, match)
}

func (s *Store) Deals(ctx context.Context, id string, match, number int) ([]table.Deal, error) {
	if !storable(id) {
		return nil, nil
	}
	return collect(ctx, s, func(row pgx.CollectableRow) (deal table.Deal, err error) {
		if err = row.Scan(&deal.Match, &deal.Number, &deal.Data); err == nil {
			err = blob.OpenDeal(id, &deal)
		}
		return deal, err
	}, withTable+`SELECT match, number, data FROM deals`+ofMatch+` AND ($3::bigint = 0 OR number = $3) ORDER BY match, number`, id, match, number)
}
