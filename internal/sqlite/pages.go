package sqlite

import (
	"context"
	"database/sql"
	"slices"
	"time"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

// ofTable picks the matches of the table with the id ?1.
const ofTable = `table_number = (SELECT number FROM tables WHERE id = ?1)`

// insertPage breaks a NOT NULL unless the page follows the table's last.
const insertPage = `
	INSERT INTO pages (previous, seq, written_at, data) VALUES ((
		SELECT iif(last_seq = ?3 - 1, iif(match = ?2, last_page, 0), NULL)
		FROM matches WHERE ` + ofTable + ` ORDER BY match DESC LIMIT 1
	), ?3, ?4, ?5)`

const linkPage = `
	INSERT INTO matches VALUES ((SELECT number FROM tables WHERE id = ?1), ?2, last_insert_rowid(), ?3)
	ON CONFLICT DO UPDATE SET last_page = excluded.last_page, last_seq = excluded.last_seq`

// withChain begins a statement in which "chain" is the pages of the matches that a condition picks.
func withChain(condition string) string {
	return `
		WITH RECURSIVE chain AS (
			SELECT match, pages.* FROM matches JOIN pages ON number = last_page WHERE ` + condition + `
			UNION ALL SELECT match, pages.* FROM chain JOIN pages ON pages.number = chain.previous
			-- Even a damaged chain ends.
			WHERE pages.number < chain.number)`
}

// Claim has nothing to do, because the folder's lock keeps every other host out.
func (*Store) Claim(context.Context, string) (host.Epoch, error) { return 0, nil }

func (s *Store) Append(ctx context.Context, id string, _ host.Epoch, pages []table.Page) error {
	return s.writer.commit(ctx, func(tx transaction) error { return tx.insert(id, pages) })
}

func (tx transaction) insert(id string, pages []table.Page) error {
	for _, page := range pages {
		if _, err := tx.insertPage.Exec(id, page.Match, page.Seq, time.Now().Unix(), page.Data); err != nil {
			return err
		}
		if _, err := tx.linkPage.Exec(id, page.Match, page.Seq); err != nil {
			return err
		}
	}
	return nil
}

var selectMatch = withChain(ofTable+` AND match = coalesce(?2, (SELECT max(match) FROM matches WHERE `+ofTable+`))`) + selectChain

const selectChain = ` SELECT seq, match, written_at, data FROM chain`

func (s *Store) Pages(ctx context.Context, id string, match int) (pages []table.Page, err error) {
	dated, err := s.readChain(ctx, selectMatch, id, sql.Null[int64]{V: int64(match), Valid: match != host.LatestMatch})
	for _, page := range dated {
		pages = append(pages, page.Page)
	}
	return pages, err
}

func (s *Store) readChain(ctx context.Context, query string, arguments ...any) (pages []host.DatedPage, err error) {
	rows, err := s.readers.QueryContext(ctx, query, arguments...)
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	for rows.Next() {
		var page host.DatedPage
		if err := rows.Scan(&page.Seq, &page.Match, &page.WrittenAt, &page.Data); err != nil {
			return nil, err
		}
		pages = append(pages, page)
	}
	slices.SortFunc(pages, func(a, b host.DatedPage) int { return a.Seq - b.Seq })
	return pages, rows.Err()
}
