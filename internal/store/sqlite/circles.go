package sqlite

import (
	"context"
	"database/sql"

	"github.com/parlor/parlor/internal/store/circles"
)

// Circles is the circles in the same database.
func (s *Store) Circles() circles.Store { return circles.Store{Database: database{s}} }

type database struct{ *Store }

func (d database) Query(ctx context.Context, read func(circles.Scan) error, query string, arguments ...any) error {
	_, err := collect(ctx, d.Store, func(rows *sql.Rows) (struct{}, error) { return struct{}{}, read(rows.Scan) }, query, arguments...)
	return err
}

func (d database) Exec(ctx context.Context, statement string, arguments ...any) (rows int64, err error) {
	err = d.writer.commit(ctx, func(tx *transaction) error {
		result, err := tx.Exec(statement, arguments...)
		if err == nil {
			rows, err = result.RowsAffected()
		}
		return err
	})
	return rows, err
}

func (d database) ExecEach(ctx context.Context, statement string, each [][]any) error {
	return d.writer.commit(ctx, func(tx *transaction) (err error) {
		for i := 0; err == nil && i < len(each); i++ {
			_, err = tx.Exec(statement, each[i]...)
		}
		return err
	})
}

func (database) Items(argument string) string { return `SELECT value FROM json_each(` + argument + `)` }
