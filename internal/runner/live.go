package runner

import (
	"context"
	"errors"
	"sync"
	"time"

	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/table"
)

const (
	// idleTime is how long a table that nobody watches or waits for stays in memory.
	idleTime = time.Minute
	// retryTime is the wait before a table tries its own moves again after a failed write.
	retryTime = time.Second
)

// liveTable is a table in memory. It has no goroutine of its own: whoever brings an input drives it.
type liveTable struct {
	runner *Runner
	id     string

	mu    sync.Mutex
	table *table.Table
	epoch Epoch
	// client is whose share of the pool the table's bots use: whoever last played at it, or opened it.
	client      string
	subscribers []subscription
	timer       *time.Timer
	// wake is when the table next needs a step, and zero for never.
	wake     time.Time
	lastUsed time.Time
	// stopped is set by a panic, and holds until the table has been idle long enough to leave.
	stopped bool
	retired bool
	// followed says that the table has been given its circle's roster in this run.
	followed bool
}

// run does not run work on a table that has left memory.
func (l *liveTable) run(work func(*liveTable) error) (ran bool, err error) {
	l.mu.Lock()
	defer l.mu.Unlock()
	if l.retired {
		return false, nil
	}
	if l.stopped {
		return true, errStopped
	}
	defer func() {
		if cause := recover(); cause != nil {
			l.stop(engine.Panicked(cause))
			ran, err = true, errStopped
		}
		l.lastUsed = time.Now()
		l.setTimer()
	}()
	if l.followed = false; l.table == nil {
		if err := l.load(); err != nil {
			return true, err
		}
		l.wake = time.Now()
	}
	return true, work(l)
}

func (l *liveTable) load() (err error) {
	ctx := context.Background()
	// The claim comes before the read, so that no earlier writer can add an entry after it.
	if l.epoch, err = l.runner.store.Claim(ctx, l.id); err == nil {
		l.table, err = table.Load(l.runner.env, source{ctx: ctx, runner: l.runner, id: l.id})
	} else if _, elsewhere := errors.AsType[Elsewhere](err); !elsewhere {
		err = l.runner.readFailed(ctx, err, tableAttr(l.id))
	}
	switch {
	case errors.Is(err, table.ErrDamaged):
		l.stop(err)
		return errStopped
	case errors.Is(err, table.ErrNotStored):
		err = errNoTable
	}
	if err != nil {
		l.retire(errStore)
	}
	return err
}

// step does what is due, stores it, and only then lets anyone hear of it.
func (l *liveTable) step() error {
	if _, err := l.follow(); err != nil {
		// The table may hold a bot's answer, which waits.
		l.wake = time.Now().Add(retryTime)
		return err
	}
	work := l.table.Step(time.Now())
	if work.Delete {
		return l.delete()
	}
	if len(work.Entries) > 0 {
		// No request's context: a write that has begun is seen through, whoever hangs up.
		if err := l.runner.store.Append(context.Background(), l.id, l.epoch, work.Write); err != nil {
			l.runner.log.Error("cannot store a move", tableAttr(l.id), "error", err)
			if l.rollBack(); work.Unchanged && work.Wake.IsZero() && len(work.Jobs) == 0 {
				// Packing alone can wait for the next move or load.
				l.wake = time.Time{}
			}
			return errStore
		}
	}
	l.proceed(work)
	return nil
}

// create is a new table's first step.
func (l *liveTable) create(code string) error {
	if _, err := l.follow(); err != nil {
		l.retire(err)
		return err
	}
	work := l.table.Step(time.Now())
	err := l.runner.store.Create(context.Background(), l.id, code, work.Write)
	if err == nil {
		l.runner.stored.Add(1)
		l.runner.log.Debug("a table has opened", tableAttr(l.id))
		l.proceed(work)
		return nil
	}
	if l.retire(err); errors.Is(err, ErrCodeTaken) {
		return err
	}
	l.runner.log.Error("cannot store a new table", "error", err)
	return errStore
}

func (l *liveTable) proceed(work table.Work) {
	l.publish()
	for _, job := range work.Jobs {
		go l.think(WithClient(context.Background(), l.client), l.table, job, rankOf(work))
	}
	l.wake = work.Wake
}

// rollBack returns to what is stored, which is all that anyone has been told.
func (l *liveTable) rollBack() {
	if l.load() == nil {
		l.greetAgain()
		l.wake = time.Now().Add(retryTime)
	}
}

func (l *liveTable) stop(cause error) {
	l.runner.log.Error("a table has stopped", tableAttr(l.id), "error", cause)
	l.runner.stops.Add(1)
	l.runner.mu.Lock()
	l.runner.broken[l.id] = true
	l.runner.mu.Unlock()
	l.stopped, l.table, l.wake = true, nil, time.Time{}
	l.dropAll(errStopped)
}

func (l *liveTable) setTimer() {
	when := l.wake
	if when.IsZero() && len(l.subscribers) == 0 {
		when = l.lastUsed.Add(idleTime)
	}
	switch {
	case l.retired:
	case when.IsZero() && l.timer != nil:
		l.timer.Stop()
	case when.IsZero():
	case l.timer == nil:
		l.timer = time.AfterFunc(time.Until(when), l.tick)
	default:
		l.timer.Reset(time.Until(when))
	}
}

func (l *liveTable) tick() {
	l.mu.Lock()
	if l.wake.IsZero() && len(l.subscribers) == 0 && time.Since(l.lastUsed) >= idleTime {
		l.retire(nil)
	}
	l.mu.Unlock()
	// A failed step has logged itself and arranged its own retry.
	_, _ = l.run((*liveTable).step)
}

// retire takes the table out of memory, unless it has left. Its id may have a new liveTable by then.
func (l *liveTable) retire(why error) {
	if l.retired {
		return
	}
	l.retired = true
	l.dropAll(why)
	if l.timer != nil {
		l.timer.Stop()
	}
	l.runner.mu.Lock()
	delete(l.runner.tables, l.id)
	l.runner.mu.Unlock()
}
