// Package circles stores circles and their ledgers, in the SQL that both databases speak. Every write is one
// statement, and the schemas' triggers do what follows from it.
package circles

import (
	"context"
	"encoding/json"
	"time"

	"github.com/parlor/parlor/internal/store/blob"
)

// Scan reads the present row of a query.
type Scan func(into ...any) error

// Database runs statements whose arguments are $1, $2 and so on.
type Database interface {
	Query(ctx context.Context, read func(Scan) error, query string, arguments ...any) error
	// Exec returns once the change would survive a power cut, and counts the rows that it changed.
	Exec(ctx context.Context, statement string, arguments ...any) (int64, error)
	// ExecEach runs a statement that ends in a condition for each list of arguments. It is for a cache, so any of them may be lost.
	ExecEach(ctx context.Context, statement string, each [][]any) error
	// Items is a query for the texts in an argument that is a JSON list.
	Items(argument string) string
}

// Store is safe for concurrent use.
type Store struct{ Database }

func collect[Row any](ctx context.Context, s Store, read func(Scan, *Row) error, query string, arguments ...any) (all []Row, err error) {
	err = s.Query(ctx, func(scan Scan) error {
		var row Row
		err := read(scan, &row)
		all = append(all, row)
		return err
	}, query, arguments...)
	return all, err
}

// column is collect for a query of one value.
func column[Value any](ctx context.Context, s Store, query string, arguments ...any) ([]Value, error) {
	return collect(ctx, s, func(scan Scan, value *Value) error { return scan(value) }, query, arguments...)
}

// one is the value of a query's only row, or zero if it has none.
func one[Value any](ctx context.Context, s Store, query string, arguments ...any) (value Value, err error) {
	err = s.Query(ctx, func(scan Scan) error { return scan(&value) }, query, arguments...)
	return value, err
}

func (s Store) changes(ctx context.Context, statement string, arguments ...any) (bool, error) {
	rows, err := s.Exec(ctx, statement, arguments...)
	return rows > 0, err
}

// Circle is a circle's row.
type Circle struct {
	ID string
	// Version is 0 for one that is not stored.
	Version int64
	// UsedAt is in Unix seconds.
	UsedAt int64
	// Erasing says that its tables may still hold an erased member's name.
	Erasing bool
	Data    []byte
}

// Create does nothing if the id is taken.
func (s Store) Create(ctx context.Context, c Circle) (created bool, err error) {
	return s.changes(ctx, `INSERT INTO circles (id, version, used_at, erasing, data) VALUES ($1, $2, $3, $4, $5) ON CONFLICT DO NOTHING`,
		c.ID, c.Version, c.UsedAt, c.Erasing, blob.Circle(c.ID, c.Data))
}

// Load leaves Data out if the circle is at the version that the caller has.
func (s Store) Load(ctx context.Context, id string, has int64) (c Circle, err error) {
	c.ID = id
	err = s.Query(ctx, func(scan Scan) error { return scan(&c.Version, &c.UsedAt, &c.Erasing, &c.Data) },
		`SELECT version, used_at, erasing, CASE WHEN version <> $2 THEN data END FROM circles WHERE id = $1`, id, has)
	if err == nil && c.Version != 0 && c.Version != has {
		c.Data, err = blob.OpenCircle(id, c.Data)
	}
	return c, err
}

// Save stores the next version, unless another has come after the one that was loaded.
func (s Store) Save(ctx context.Context, c Circle) (saved bool, err error) {
	return s.changes(ctx, `
		UPDATE circles SET version = version + 1, pulse = pulse + 1, used_at = $3, erasing = erasing OR $4, data = $5 WHERE id = $1 AND version = $2`,
		c.ID, c.Version, c.UsedAt, c.Erasing, blob.Circle(c.ID, c.Data))
}

// Touch notes that a circle is in use.
func (s Store) Touch(ctx context.Context, id string, now time.Time) error {
	_, err := s.Exec(ctx, `UPDATE circles SET used_at = $2 WHERE id = $1`, id, now.Unix())
	return err
}

// Delete removes a circle and its ledger, and marks its tables to be deleted.
func (s Store) Delete(ctx context.Context, id string) (deleted bool, err error) {
	return s.changes(ctx, `DELETE FROM circles WHERE id = $1`, id)
}

// DeleteUnused deletes the circles that have no table, an empty ledger, and no use since a time.
func (s Store) DeleteUnused(ctx context.Context, before time.Time) (int64, error) {
	return s.Exec(ctx, `
		DELETE FROM circles WHERE used_at < $1 AND NOT EXISTS (SELECT 1 FROM results WHERE circle = circles.id)
		AND NOT EXISTS (SELECT 1 FROM tables WHERE circle = circles.id)`, before.Unix())
}

// IDs lists every circle.
func (s Store) IDs(ctx context.Context) ([]string, error) {
	return column[string](ctx, s, `SELECT id FROM circles ORDER BY id`)
}

// Count is how many circles there are.
func (s Store) Count(ctx context.Context) (int, error) {
	return one[int](ctx, s, `SELECT count(*) FROM circles`)
}

// Erasing lists the circles whose tables may still hold an erased member's name.
func (s Store) Erasing(ctx context.Context) ([]string, error) {
	return column[string](ctx, s, `SELECT id FROM circles WHERE erasing`)
}

// Erased notes that no table holds a name that was erased by this version.
func (s Store) Erased(ctx context.Context, id string, version int64) error {
	_, err := s.Exec(ctx, `UPDATE circles SET erasing = false WHERE id = $1 AND version = $2`, id, version)
	return err
}

// Pulses gives each of some circles a number that rises with any change of it, its tables or its ledger. A deleted one has none.
func (s Store) Pulses(ctx context.Context, ids []string) (map[string]int64, error) {
	// Texts always marshal.
	list, _ := json.Marshal(ids)
	pulses := map[string]int64{}
	return pulses, s.Query(ctx, func(scan Scan) error {
		var id string
		var pulse int64
		err := scan(&id, &pulse)
		pulses[id] = pulse
		return err
	}, `SELECT id, pulse FROM circles WHERE id IN (`+s.Items("$1")+`)`, string(list))
}
