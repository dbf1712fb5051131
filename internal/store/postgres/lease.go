package postgres

import (
	"context"
	"time"

	"github.com/jackc/pgx/v5"

	"github.com/parlor/parlor/internal/runner"
)

// ownedElsewhere is true of a table whose owner is another node than $2, with a lease that holds.
const ownedElsewhere = `(owner <> $2 AND EXISTS (SELECT FROM leases WHERE node = owner AND expires_at > now()))`

// claim swaps the epoch that it saw, so of two nodes that claim at once, only one succeeds.
const claim = `
	WITH seen AS (SELECT number, owner, epoch, ` + ownedElsewhere + ` AS taken FROM tables WHERE id = $1),
	claimed AS (
		UPDATE tables SET owner = $2, epoch = seen.epoch + 1, sealed_epoch = seen.epoch + 1, circle_epoch = seen.epoch + 1 FROM seen
		WHERE tables.number = seen.number AND tables.epoch = seen.epoch AND NOT taken AND ` + durable + `
		RETURNING tables.epoch)
	SELECT owner, taken, coalesce((SELECT epoch FROM claimed), 0) FROM seen`

func (s *Store) Claim(ctx context.Context, id string) (runner.Epoch, error) {
	type outcome struct {
		Owner string
		Taken bool
		Epoch runner.Epoch
	}
	for storable(id) {
		found, err := collect(ctx, s, pgx.RowToStructByPos[outcome], claim, id, s.node)
		switch {
		case err != nil || found == nil:
			return 0, err
		case found[0].Taken:
			return 0, runner.Elsewhere{Node: found[0].Owner}
		case found[0].Epoch > 0:
			return found[0].Epoch, nil
		}
	}
	return 0, nil
}

// Node is the name that this store's claims go by.
func (s *Store) Node() string { return s.node }

// Renew keeps this node's tables for a term, by the database's clock. It says whether the lease
// had held until now.
func (s *Store) Renew(ctx context.Context, term time.Duration) (unbroken bool, err error) {
	err = s.renewals.QueryRow(ctx, `
		WITH renewed AS (
			INSERT INTO leases VALUES ($1, now() + $2::interval, $3)
			ON CONFLICT (node) DO UPDATE SET expires_at = excluded.expires_at),
		swept AS (DELETE FROM leases WHERE node <> $1 AND expires_at < now() - interval '1 day')
		SELECT EXISTS (SELECT FROM leases WHERE node = $1 AND expires_at > now())`, s.node, term, schemaVersion).Scan(&unbroken)
	return unbroken, err
}

// Release lets other nodes claim all of this node's tables at once.
func (s *Store) Release(ctx context.Context) error {
	_, err := s.exec(ctx, `DELETE FROM leases WHERE node = $1`, s.node)
	return err
}
