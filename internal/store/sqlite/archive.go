package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/parlor/parlor/internal/runner"
	"github.com/parlor/parlor/internal/store/blob"
	"github.com/parlor/parlor/internal/table"
)

// Archives visits all that is stored, a table at a time, until a visit fails. A table that fails its
// checksums is visited with that error, and with its id and code alone.
func (s *Store) Archives(ctx context.Context, visit func(archive runner.Archive, damage error) error) error {
	all, err := collect(ctx, s, func(rows *sql.Rows) (a runner.Archive, err error) {
		var listing table.Listing
		if err = rows.Scan(&a.ID, &a.Code, &a.Running, &listing.Circle, &listing.Data, &listing.Until); listing.Circle != "" {
			a.Listing = &listing
		}
		return a, err
	}, `SELECT id, code, running, coalesce(circle, ''), coalesce(listing, ''), coalesce(listed_until, 0) FROM tables WHERE NOT marked ORDER BY number`)
	for i := 0; err == nil && i < len(all); i++ {
		archive := all[i]
		if err = s.fill(ctx, &archive); err == nil {
			err = visit(archive, nil)
		} else if errors.Is(err, table.ErrDamaged) {
			err = visit(all[i], err)
		}
	}
	return err
}

func (s *Store) fill(ctx context.Context, archive *runner.Archive) (err error) {
	if archive.Entries, err = s.DatedEntries(ctx, archive.ID, table.EveryMatch); err != nil {
		return err
	} else if len(archive.Entries) == 0 {
		return fmt.Errorf("it is %w: it has no entries", table.ErrDamaged)
	}
	for _, entry := range archive.Entries {
		if err := blob.CheckOld(entry.Entry); err != nil {
			return err
		}
	}
	archive.Deals, err = s.Deals(ctx, archive.ID, table.EveryMatch, table.WholeMatch)
	return err
}
