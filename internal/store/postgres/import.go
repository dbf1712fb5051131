package postgres

import (
	"context"
	"errors"
	"reflect"
	"slices"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/table"
)

// Import adds a table from another store, whole or not at all, and reads it back to compare. A
// table that is there already is only compared, and may have been played on since.
func (s *Store) Import(ctx context.Context, archive runner.Archive) (added bool, err error) {
	named, last := arguments("", archive, &archive.Running), archive.Entries[len(archive.Entries)-1].Seq
	named["imported"] = last
	tag, err := s.pool.Exec(ctx, insertTable, named)
	if err != nil {
		return false, err
	}
	entries, err := s.DatedEntries(ctx, archive.ID, table.EveryMatch)
	if err != nil {
		return false, err
	} else if len(entries) == 0 {
		return false, errors.New("another table in PostgreSQL has its short code")
	}
	deals, err := s.Deals(ctx, archive.ID, table.EveryMatch, table.WholeMatch)
	if err != nil {
		return false, err
	}
	var playedOn bool
	if err := s.pool.QueryRow(ctx, `SELECT coalesce(imported_seq < $2, false) FROM tables WHERE id = $1`, archive.ID, last).Scan(&playedOn); err != nil {
		return false, err
	}
	// Packing here may have replaced the entries before this one.
	first := entries[0].Seq
	missing := slices.ContainsFunc(archive.Entries, func(entry runner.DatedEntry) bool {
		return entry.Seq >= first && (entry.Seq-first >= len(entries) || !reflect.DeepEqual(entries[entry.Seq-first], entry))
	})
	if playedOn || missing || len(deals) < len(archive.Deals) || !slices.EqualFunc(deals[:len(archive.Deals)], archive.Deals, sameDeal) {
		return false, errors.New("PostgreSQL holds it already, but not all of it: it was played in the data folder after it was copied")
	}
	return tag.RowsAffected() > 0, nil
}

func sameDeal(a, b table.Deal) bool { return reflect.DeepEqual(a, b) }
