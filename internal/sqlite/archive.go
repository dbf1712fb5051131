package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"fmt"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/seal"
	"github.com/parlor/parlor/internal/table"
)

// Archives visits all that is stored, a table at a time, until a visit fails. A table that fails its
// checksums is visited with that error, and with its id and code alone.
func (s *Store) Archives(ctx context.Context, visit func(archive host.Archive, damage error) error) error {
	all, err := collect(ctx, s, func(rows *sql.Rows) (a host.Archive, err error) {
		err = rows.Scan(&a.ID, &a.Code, &a.Running)
		return a, err
	}, `SELECT id, code, running FROM tables ORDER BY number`)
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

func (s *Store) fill(ctx context.Context, archive *host.Archive) (err error) {
	if archive.Pages, err = s.datedPages(ctx, archive.ID, table.EveryMatch); err != nil {
		return err
	} else if len(archive.Pages) == 0 {
		return fmt.Errorf("it is %w: it has no pages", table.ErrDamaged)
	}
	for _, page := range archive.Pages {
		if err := seal.CheckOld(page.Page); err != nil {
			return err
		}
	}
	archive.Deals, err = s.Deals(ctx, archive.ID, table.EveryMatch, table.WholeMatch)
	return err
}
