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
func (h *Runner) Record(ctx context.Context, id string, match, deal int) (r record.Record, err error) {
	err = h.work(ctx, forStudies, func(w *worker) (err error) {
		r, err = table.Record(h.env, source{ctx, h, id, w}, match, deal, w.budget(0))
		return err
	})
	switch {
	case errors.Is(err, table.ErrNotStored):
		return r, errNoTable
	case errors.Is(err, table.ErrDamaged):
		h.log.Error("cannot read a record", tableAttr(id), "error", err)
		return r, errDamagedRecord
	}
	return r, err
}

// source is a table.Source. A worker, if there is one, has no turn while it waits for the store.
type source struct {
	ctx    context.Context
	runner *Runner
	id     string
	worker *worker
}

func (s source) Entries(match int) ([]table.Entry, error) {
	return read(s, func() ([]table.Entry, error) { return s.runner.store.Entries(s.ctx, s.id, match) })
}

func (s source) Deals(match, number int) ([]table.Deal, error) {
	return read(s, func() ([]table.Deal, error) { return s.runner.store.Deals(s.ctx, s.id, match, number) })
}

func read[Row any](s source, query func() ([]Row, error)) ([]Row, error) {
	if s.worker != nil {
		s.worker.leave()
		defer s.worker.wait()
	}
	rows, err := query()
	if err != nil && !errors.Is(err, table.ErrDamaged) {
		err = s.runner.readFailed(s.ctx, err, tableAttr(s.id))
	}
	return rows, err
}
