package runner

import (
	"context"
	"errors"

	"github.com/parlor/parlor/internal/table"
)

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
