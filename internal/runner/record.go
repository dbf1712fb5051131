package runner

import (
	"context"
	"errors"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

var errDamagedRecord = game.Refuse(DamagedRecord, "this record is damaged on the server, and only a backup can bring it back")

// Record is a match's record (or table.LatestMatch's), whole or one deal of it.
func (r *Runner) Record(ctx context.Context, id string, match, deal int) (rec record.Record, err error) {
	err = r.work(ctx, forStudies, func(w *worker) (err error) {
		rec, err = table.Record(r.env, source{ctx, r, id, w}, match, deal, w.budget(0))
		return err
	})
	switch {
	case errors.Is(err, table.ErrNotStored):
		return rec, errNoTable
	case errors.Is(err, table.ErrDamaged):
		r.log.Error("cannot read a record", tableAttr(id), "error", err)
		return rec, errDamagedRecord
	}
	return rec, err
}
