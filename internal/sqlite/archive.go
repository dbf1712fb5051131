package sqlite

import (
	"context"

	"github.com/parlor/parlor/internal/host"
)

// Archives visits all that is stored, a table at a time, until a visit fails.
func (s *Store) Archives(ctx context.Context, visit func(host.Archive) error) error {
	rows, err := s.readers.QueryContext(ctx, `SELECT id, code FROM tables ORDER BY number`)
	if err != nil {
		return err
	}
	defer rows.Close()
	for rows.Next() {
		var archive host.Archive
		if err = rows.Scan(&archive.ID, &archive.Code); err == nil {
			archive.Pages, err = s.readChain(ctx, withChain(ofTable)+selectChain, archive.ID)
		}
		if err == nil {
			err = visit(archive)
		}
		if err != nil {
			return err
		}
	}
	return rows.Err()
}
