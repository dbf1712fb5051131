package sqlite

import (
	"context"
	"database/sql"
	"time"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

const insertPage = `
	INSERT INTO pages (table_number, seq, match, written_at, data)
	VALUES ((SELECT number FROM tables WHERE id = ?), ?, ?, ?, ?)`

const selectPages = `
	SELECT seq, match, data FROM pages
	WHERE table_number = (SELECT number FROM tables WHERE id = ?1)
	  AND match = coalesce(?2, (
	    SELECT match FROM pages
	    WHERE table_number = (SELECT number FROM tables WHERE id = ?1)
	    ORDER BY seq DESC LIMIT 1))
	ORDER BY seq`

// Claim has nothing to do, because the folder's lock keeps every other host out.
func (*Store) Claim(context.Context, string) (host.Epoch, error) { return 0, nil }

func (s *Store) Append(ctx context.Context, id string, _ host.Epoch, pages []table.Page) error {
	return s.writer.commit(ctx, func(tx *sql.Tx) error { return s.insert(tx, id, pages) })
}

func (s *Store) insert(tx *sql.Tx, id string, pages []table.Page) error {
	statement := tx.Stmt(s.writer.insertPage)
	defer statement.Close()
	for _, page := range pages {
		if _, err := statement.Exec(id, page.Seq, page.Match, time.Now().Unix(), page.Data); err != nil {
			return err
		}
	}
	return nil
}

func (s *Store) Pages(ctx context.Context, id string, match int) ([]table.Page, error) {
	rows, err := s.readers.QueryContext(ctx, selectPages, id, sql.Null[int64]{V: int64(match), Valid: match != host.LatestMatch})
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var pages []table.Page
	for rows.Next() {
		var page table.Page
		if err := rows.Scan(&page.Seq, &page.Match, &page.Data); err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	return pages, rows.Err()
}
