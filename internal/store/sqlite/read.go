package sqlite

import (
	"context"
	"database/sql"
	"fmt"
	"slices"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/table"
)

// ofTable picks the rows of the table with the id ?1.
const ofTable = `table_number = (SELECT number FROM tables WHERE id = ?1)`

// ofMatch narrows that to the match ?2, which may be table.LatestMatch or table.EveryMatch.
func ofMatch(match int) string {
	switch match {
	case table.EveryMatch:
		return ofTable
	case table.LatestMatch:
		return ofTable + ` AND match = (SELECT max(match) FROM matches WHERE ` + ofTable + `)`
	}
	return ofTable + ` AND match = ?2`
}

// withChain begins a statement in which "chain" is the entries that some rows point to.
func withChain(rows string) string {
	return `
		WITH RECURSIVE chain(match, number, previous, seq) AS (
			SELECT match, 0, last_page, last_seq + 1 FROM ` + rows + `
			UNION ALL SELECT match, pages.number, pages.previous, pages.seq FROM chain JOIN pages ON pages.number = chain.previous
			-- Even a damaged chain ends, and before it strays far into another table's.
			WHERE pages.seq = chain.seq - 1)`
}

func (s *Store) Entries(ctx context.Context, id string, match int) ([]table.Entry, error) {
	return runner.Undated(s.DatedEntries(ctx, id, match))
}

// DatedEntries is Entries, with when each was written.
func (s *Store) DatedEntries(ctx context.Context, id string, match int) ([]runner.DatedEntry, error) {
	// Wherever a chain is broken, it gives a row with no data.
	query := withChain(`matches WHERE `+ofMatch(match)) + `
		SELECT chain.seq - 1, match, coalesce(written_at, 0), data FROM chain
		LEFT JOIN pages ON pages.number = chain.previous AND pages.seq = chain.seq - 1 WHERE chain.previous <> 0`
	entries, err := collect(ctx, s, func(rows *sql.Rows) (entry runner.DatedEntry, err error) {
		if err = rows.Scan(&entry.Seq, &entry.Match, &entry.WrittenAt, &entry.Data); err == nil {
			err = blob.OpenEntry(id, &entry.Entry)
		}
		return entry, err
	}, query, id, match)
	slices.SortFunc(entries, func(a, b runner.DatedEntry) int { return a.Seq - b.Seq })
	return entries, err
}

func (s *Store) Deals(ctx context.Context, id string, match, number int) ([]table.Deal, error) {
	query := `
		SELECT match, number, unhex(group_concat(hex(data), '' ORDER BY part)) FROM deals
		WHERE ` + ofMatch(match) + ` AND number BETWEEN ?3 AND iif(?3, ?3, 1 << 31) GROUP BY match, number ORDER BY match, number`
	return collect(ctx, s, func(rows *sql.Rows) (deal table.Deal, err error) {
		if err = rows.Scan(&deal.Match, &deal.Number, &deal.Data); err == nil {
			err = blob.OpenDeal(id, &deal)
		}
		return deal, err
	}, query, id, match, number)
}

// scanOne reads a row of one column.
func scanOne[Value any](rows *sql.Rows) (value Value, err error) {
	err = rows.Scan(&value)
	return value, err
}

// collect reads all of a query's rows, or none.
func collect[Row any](ctx context.Context, s *Store, read func(*sql.Rows) (Row, error), query string, arguments ...any) (all []Row, err error) {
	rows, err := s.readers.QueryContext(ctx, query, arguments...)
	defer func() {
		if isCorrupt(err) {
			err = fmt.Errorf("its part of the file is %w: %w", table.ErrDamaged, err)
		}
		if err != nil {
			all = nil
		}
	}()
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		row, err := read(rows)
		if err != nil {
			return nil, err
		}
		all = append(all, row)
	}
	return all, rows.Err()
}
