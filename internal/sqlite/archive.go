package sqlite

import (
	"context"

	"github.com/parlor/parlor/internal/host"
)

// Archives visits all that is stored, a table at a time, until a visit fails.
func (s *Store) Archives(ctx context.Context, visit func(host.Archive) error) error {
	rows, err := s.readers.QueryContext(ctx, `
		SELECT id, code, seq, match, written_at, data
		FROM tables JOIN pages ON table_number = number ORDER BY number, seq`)
	if err != nil {
		return err
	}
	defer rows.Close()
	var archive host.Archive
	for rows.Next() {
		var id, code string
		var page host.DatedPage
		if err := rows.Scan(&id, &code, &page.Seq, &page.Match, &page.WrittenAt, &page.Data); err != nil {
			return err
		}
		if id != archive.ID && archive.Pages != nil {
			if err := visit(archive); err != nil {
				return err
			}
			archive.Pages = nil
		}
		archive = host.Archive{ID: id, Code: code, Pages: append(archive.Pages, page)}
	}
	if err := rows.Err(); err != nil || archive.Pages == nil {
		return err
	}
	return visit(archive)
}
