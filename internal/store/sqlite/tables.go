package sqlite

import (
	"context"
	"database/sql"
	"errors"
	"time"

	"github.com/parlor/parlor/internal/store/circles"
)

const lastWritten = `(
	SELECT written_at FROM matches JOIN pages ON pages.number = last_page
	WHERE table_number = tables.number ORDER BY match DESC LIMIT 1)`

func (s *Store) Find(ctx context.Context, code string) (id string, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT coalesce(max(id), '') FROM tables WHERE code = ?`, code).Scan(&id)
	return id, err
}

func (s *Store) Count(ctx context.Context) (count int, err error) {
	err = s.readers.QueryRowContext(ctx, `SELECT count(*) FROM tables`).Scan(&count)
	return count, err
}

func (s *Store) Abandoned(ctx context.Context, before time.Time) ([]string, error) {
	return s.ids(ctx, lastWritten+` < ?1 AND NOT `+circles.Replayable("?1"), before.Unix())
}

func (s *Store) Running(ctx context.Context) ([]string, error)  { return s.ids(ctx, `running`) }
func (s *Store) Marked(ctx context.Context) ([]string, error)   { return s.ids(ctx, `marked`) }
func (s *Store) Unpacked(ctx context.Context) ([]string, error) { return s.ids(ctx, `unpacked`) }

func (s *Store) ids(ctx context.Context, condition string, arguments ...any) ([]string, error) {
	return collect(ctx, s, scanOne[string], `SELECT id FROM tables WHERE `+condition, arguments...)
}

func (s *Store) Delete(ctx context.Context, id string, before time.Time) (bool, error) {
	err := s.writer.commit(ctx, func(tx *transaction) error {
		var number int64
		delete(tx.tails, id)
		err := tx.QueryRow(`DELETE FROM tables WHERE id = ?1 AND coalesce(`+lastWritten+`, 0) < ?2 AND NOT `+circles.Replayable("?2")+` RETURNING number`,
			id, before.Unix()).Scan(&number)
		if err == nil {
			_, err = tx.Exec(`DELETE FROM deals WHERE table_number = ?`, number)
		}
		if err == nil {
			err = tx.dropEntries(number)
		}
		return err
	})
	if errors.Is(err, sql.ErrNoRows) {
		return false, nil
	}
	s.sweepSoon()
	return err == nil, err
}
