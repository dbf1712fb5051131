package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/host"
	"github.com/parlor/parlor/internal/table"
)

const lastWritten = `(
	SELECT written_at FROM matches JOIN pages ON pages.number = last_page
	WHERE table_number = tables.number ORDER BY match DESC LIMIT 1)`

func (s *Store) Create(ctx context.Context, id, code string, pages []table.Page) error {
	return s.writer.commit(ctx, func(tx transaction) error {
		result, err := tx.Exec(`INSERT INTO tables (id, code) VALUES (?, ?) ON CONFLICT (code) DO NOTHING`, id, code)
		if err != nil {
			return err
		}
		if rows, _ := result.RowsAffected(); rows == 0 {
			return host.ErrCodeTaken
		}
		if _, err := tx.Exec(`INSERT INTO matches VALUES (last_insert_rowid(), 0, 0, -1)`); err != nil {
			return err
		}
		return tx.insert(id, pages)
	})
}

func (s *Store) Find(ctx context.Context, code string) (id string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce(max(id), '') FROM tables WHERE code = ?`, code).Scan(&id)
	return id, err
}

func (s *Store) Count(ctx context.Context) (count int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM tables`).Scan(&count)
	return count, err
}

func (s *Store) Abandoned(ctx context.Context, before time.Time) ([]string, error) {
	rows, err := s.readers.QueryContext(ctx, `SELECT id FROM tables WHERE `+lastWritten+` < ?`, before.Unix())
	if err != nil {
		return nil, err
	}
	defer rows.Close()
	var ids []string
	for rows.Next() {
		var id string
		if err := rows.Scan(&id); err != nil {
			return nil, err
		}
		ids = append(ids, id)
	}
	return ids, rows.Err()
}

func (s *Store) Delete(ctx context.Context, id string, before time.Time) (bool, error) {
	err := s.writer.commit(ctx, func(tx transaction) error {
		var number int64
		err := tx.QueryRow(`DELETE FROM tables WHERE id = ? AND `+lastWritten+` < ? RETURNING number`, id, before.Unix()).Scan(&number)
		if err == nil {
			_, err = tx.Exec(withChain(`table_number = ?`)+` DELETE FROM pages WHERE number IN (SELECT number FROM chain)`, number)
		}
		if err == nil {
			_, err = tx.Exec(`DELETE FROM matches WHERE table_number = ?`, number)
		}
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	return err == nil, err
}
