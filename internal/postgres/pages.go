package postgres

import (
	"context"
	"errors"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

var errFenced = errors.New("the table has been claimed again, or deleted")

// insertPages adds the columns $1 to $4 to the table that the statement's head calls "target".
const insertPages = `
	INSERT INTO pages (table_number, seq, match, written_at, data)
	SELECT number, page.* FROM target, unnest($1::integer[], $2::integer[], $3::bigint[], $4::bytea[]) AS page`

// columns is the arguments of insertPages, and then the statement's own.
func columns(pages []host.DatedPage, more ...any) []any {
	var seqs, matches, times []int64
	var data [][]byte
	for _, page := range pages {
		seqs, matches = append(seqs, int64(page.Seq)), append(matches, int64(page.Match))
		times, data = append(times, page.WrittenAt), append(data, page.Data)
	}
	return append([]any{seqs, matches, times, data}, more...)
}

func dated(pages []table.Page) (all []host.DatedPage) {
	for _, page := range pages {
		all = append(all, host.DatedPage{Page: page, WrittenAt: time.Now().Unix()})
	}
	return all
}

// Append locks the table's row, so that a claim comes wholly before it or wholly after.
func (s *Store) Append(ctx context.Context, id string, epoch host.Epoch, pages []table.Page) error {
	added, err := s.exec(ctx, `WITH target AS (SELECT number FROM tables WHERE id = $5 AND epoch = $6 AND owner = $7 FOR SHARE)`+insertPages,
		columns(dated(pages), id, epoch, s.node)...)
	if err == nil && added == 0 {
		return errFenced
	}
	return err
}

func (s *Store) Pages(ctx context.Context, id string, match int) ([]table.Page, error) {
	if !storable(id) {
		return nil, nil
	}
	return collect(ctx, s, pgx.RowToStructByPos[table.Page], `
		WITH target AS (SELECT number FROM tables WHERE id = $1)
		SELECT seq, match, data FROM pages
		WHERE table_number = (TABLE target) AND match = coalesce(nullif($2::bigint, $3),
			(SELECT match FROM pages WHERE table_number = (TABLE target) ORDER BY seq DESC LIMIT 1))
		ORDER BY seq`, id, match, host.LatestMatch)
}
