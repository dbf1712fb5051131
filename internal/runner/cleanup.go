package runner

import (
	"context"
	"errors"
	"time"
)

const cleanUpEvery = time.Hour

// CleanUp counts the stored tables, and deletes those that have not changed for keep (never, if that
// is 0). Then it packs an older release's tables. It does so at once and then hourly, until the context ends.
func (r *Runner) CleanUp(ctx context.Context, keep time.Duration) {
	for {
		if err := r.cleanUp(ctx, keep); err != nil && ctx.Err() == nil {
			r.log.Error("cannot clean up abandoned tables", "error", err)
		}
		r.packOld(ctx)
		select {
		case <-ctx.Done():
			return
		case <-time.After(cleanUpEvery):
		}
	}
}

// Recount brings Stats.Stored up to date.
func (r *Runner) Recount(ctx context.Context) error {
	count, err := r.store.Count(ctx)
	if err == nil {
		r.stored.Store(int64(count))
	}
	return err
}

func (r *Runner) cleanUp(ctx context.Context, keep time.Duration) error {
	if err := r.Recount(ctx); err != nil || keep == 0 {
		return err
	}
	before := time.Now().Add(-keep)
	ids, err := r.store.Abandoned(ctx, before)
	for i := 0; err == nil && i < len(ids); i++ {
		err = r.remove(ctx, ids[i], before)
	}
	return err
}

// remove spares a table that is in memory, and keeps any other from loading meanwhile.
func (r *Runner) remove(ctx context.Context, id string, before time.Time) error {
	guard := &liveTable{runner: r, id: id}
	guard.mu.Lock()
	defer guard.mu.Unlock()
	r.mu.Lock()
	inUse := r.closed || r.tables[id] != nil
	if !inUse {
		r.tables[id] = guard
	}
	r.mu.Unlock()
	if inUse {
		return nil
	}
	defer guard.retire(nil)
	deleted, err := r.store.Delete(ctx, id, before)
	if deleted {
		r.stored.Add(-1)
		r.log.Info("an abandoned table was deleted", tableAttr(id))
	}
	return err
}

// packOld packs the tables that an older release stored, one at a time and on half a core. A table
// that someone asks for sooner is packed then.
func (r *Runner) packOld(ctx context.Context) {
	ids, err := r.store.Unpacked(ctx)
	if err != nil && ctx.Err() == nil {
		r.log.Error("cannot list an older release's tables", "error", err)
	}
	if len(ids) == 0 {
		return
	}
	r.log.Info("packing an older release's tables", "tables", len(ids))
	left := 0
	for _, id := range ids {
		began := time.Now()
		if err := r.with(id, nil, (*liveTable).stepAndLeave); errors.Is(err, errStore) {
			// The fault is logged, and the next hour tries again.
			return
		} else if err != nil {
			left++
		}
		select {
		case <-ctx.Done():
			return
		case <-time.After(time.Since(began)):
		}
	}
	r.log.Info("packed an older release's tables", "tables", len(ids)-left, "left", left)
}

// stepAndLeave takes a table out of memory after one step, unless it has more to do.
func (l *liveTable) stepAndLeave() error {
	err := l.step()
	if l.table != nil && l.wake.IsZero() && len(l.subscribers) == 0 && l.client == "" && !l.table.IsThinking() {
		l.retire(nil)
	}
	return err
}
