package circles

import (
	"bytes"
	"context"
	"errors"

	"github.com/parlor/parlor/internal/table"
)

// eachRun visits a circle's results a run at a time, by their ids. Each run comes with the id before it.
func (s Store) eachRun(ctx context.Context, circle string, visit func(after string, run []Result) error) error {
	for after := ""; ; {
		run, err := s.results(ctx, `id > $2 ORDER BY id LIMIT 1000`, circle, after)
		if err != nil || len(run) == 0 {
			return err
		}
		if err := visit(after, run); err != nil {
			return err
		}
		after = run[len(run)-1].ID
	}
}

// Check counts the circles, and lists those with a row that fails its checksum.
func (s Store) Check(ctx context.Context) (count int, damaged []string, err error) {
	ids, err := s.IDs(ctx)
	for i := 0; err == nil && i < len(ids); i++ {
		if _, err = s.Load(ctx, ids[i], 0); err == nil {
			err = s.eachRun(ctx, ids[i], func(string, []Result) error { return nil })
		}
		if errors.Is(err, table.ErrDamaged) {
			damaged, err = append(damaged, ids[i]), nil
		}
	}
	return len(ids), damaged, err
}

var errChanged = errors.New("the other database holds it already, but not as it is here: it was changed in the data folder after it was copied")

// CopyTo adds a circle and its ledger to another store, and reads them back to compare. It goes on from a copy that
// was cut short, and the circle may have been used there since.
func (s Store) CopyTo(ctx context.Context, to Store, id string) (results int, err error) {
	ours, err := s.Load(ctx, id, 0)
	if err == nil {
		_, err = to.Create(ctx, ours)
	}
	if err != nil {
		return 0, err
	}
	if theirs, err := to.Load(ctx, id, 0); err != nil {
		return 0, err
	} else if theirs.Version < ours.Version || theirs.Version == ours.Version && !bytes.Equal(theirs.Data, ours.Data) {
		return 0, errChanged
	}
	err = s.eachRun(ctx, id, func(after string, run []Result) error {
		for _, r := range run {
			if _, err := to.AddResult(ctx, r); err != nil {
				return err
			}
		}
		copies, err := to.results(ctx, `id > $2 AND id <= $3`, id, after, run[len(run)-1].ID)
		found := map[string]Result{}
		for _, r := range copies {
			found[r.ID] = r
		}
		for _, r := range run {
			if c := found[r.ID]; err == nil && (c.At != r.At || !bytes.Equal(c.Data, r.Data) || r.VoidedBy != "" && c.VoidedBy == "") {
				err = errChanged
			}
		}
		results += len(run)
		return err
	})
	return results, err
}
