package postgres

import (
	"context"
	"io/fs"

	"github.com/jackc/pgx/v5"
)

// keptReleases is how many releases' assets the database holds.
const keptReleases = 5

// ShareAssets stores this release's scripts and styles. During an upgrade, a page from one release
// can then get them from a node of another.
func (s *Store) ShareAssets(ctx context.Context, page fs.FS) error {
	names, err := fs.Glob(page, "assets/*")
	contents := make([][]byte, len(names))
	for i := 0; err == nil && i < len(names); i++ {
		contents[i], err = fs.ReadFile(page, names[i])
	}
	if err != nil {
		return err
	}
	// In order, so that nodes that start together cannot deadlock.
	_, err = s.exec(ctx, `
		INSERT INTO assets SELECT name, now(), data FROM unnest($1::text[], $2::bytea[]) AS given (name, data) ORDER BY name
		ON CONFLICT (name) DO UPDATE SET stored_at = excluded.stored_at`, names, contents)
	if err == nil {
		_, err = s.exec(ctx, `DELETE FROM assets WHERE stored_at <= (SELECT DISTINCT stored_at FROM assets ORDER BY 1 DESC OFFSET $1 LIMIT 1)`, keptReleases)
	}
	return err
}

// Asset is a file that some node has shared, or nil.
func (s *Store) Asset(ctx context.Context, name string) []byte {
	if !storable(name) {
		return nil
	}
	// The page asks again if it gets nothing.
	found, _ := collect(ctx, s, pgx.RowTo[[]byte], `SELECT data FROM assets WHERE name = $1`, name)
	if len(found) == 0 {
		return nil
	}
	return found[0]
}
