package postgres

import (
	"context"

	"github.com/jackc/pgx/v5"
	"github.com/jackc/pgx/v5/pgconn"

	"github.com/parlor/parlor/internal/store/circles"
)

// Circles is the circles in the same database.
func (s *Store) Circles() circles.Store { return circles.Store{Database: database{s}} }

type database struct{ *Store }

// canHold is false for arguments that name no row, since no row could hold them.
func canHold(arguments []any) bool {
	for _, argument := range arguments {
		if text, ok := argument.(string); ok && !storable(text) {
			return false
		}
	}
	return true
}

func (d database) Query(ctx context.Context, read func(circles.Scan) error, query string, arguments ...any) error {
	if !canHold(arguments) {
		return nil
	}
	_, err := collect(ctx, d.Store, func(row pgx.CollectableRow) (struct{}, error) { return struct{}{}, read(row.Scan) }, query, arguments...)
	return err
}

// Exec sends a batch, which is one transaction in one message, and so as safe as one statement. It has no time limit
// of its own, since deleting a circle takes as long as its ledger is.
func (d database) Exec(ctx context.Context, statement string, arguments ...any) (rows int64, err error) {
	if !canHold(arguments) {
		return 0, nil
	}
	err = retryDeadlocks(func() error {
		var batch pgx.Batch
		batch.Queue(`SELECT ` + durable)
		batch.Queue(statement, arguments...).Exec(func(tag pgconn.CommandTag) error { rows = tag.RowsAffected(); return nil })
		return d.pool.SendBatch(ctx, &batch).Close()
	})
	return rows, d.afterFault(err)
}

// ExecEach gives each a transaction, so that none holds one row while it waits for another.
func (d database) ExecEach(ctx context.Context, statement string, each [][]any) (err error) {
	for i := 0; err == nil && i < len(each); i++ {
		_, err = d.exec(ctx, statement+` AND set_config('synchronous_commit', 'off', true) = 'off'`, each[i]...)
	}
	return err
}

func (database) Items(argument string) string {
	return `SELECT json_array_elements_text(` + argument + `::text::json)`
}

// ShareVisits tells the other nodes who of a circle is connected to this one. nil is nobody.
func (s *Store) ShareVisits(ctx context.Context, circle string, data []byte) (err error) {
	if data == nil {
		_, err = s.exec(ctx, `DELETE FROM visits WHERE circle = $1 AND node = $2`, circle, s.node)
	} else {
		_, err = s.exec(ctx, `
			INSERT INTO visits VALUES ($1, $2, $3) ON CONFLICT (circle, node) DO UPDATE SET data = $3 WHERE visits.data <> $3`, circle, s.node, data)
	}
	return err
}

// OtherVisits is what each other live node has shared of a circle.
func (s *Store) OtherVisits(ctx context.Context, circle string) ([][]byte, error) {
	return collect(ctx, s, pgx.RowTo[[]byte], `
		SELECT data FROM visits JOIN leases USING (node) WHERE circle = $1 AND node <> $2 AND expires_at > now()`, circle, s.node)
}

// SweepVisits deletes what nodes that are gone had shared.
func (s *Store) SweepVisits(ctx context.Context) error {
	_, err := s.exec(ctx, `DELETE FROM visits WHERE node NOT IN (SELECT node FROM leases WHERE expires_at > now())`)
	return err
}
