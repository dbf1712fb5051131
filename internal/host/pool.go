package host

import (
	"context"
	"runtime"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/table"
)

// thinkingTime cuts a search short on a slow or busy machine.
const thinkingTime = 250 * time.Millisecond

// pool bounds how much heavy work runs at once, and leaves a core for people's actions.
type pool chan struct{}

func newPool() pool { return make(pool, max(1, runtime.GOMAXPROCS(0)-1)) }

// enter waits for a place, unless the context ends first.
func (p pool) enter(ctx context.Context) (leave func(), err error) {
	select {
	case p <- struct{}{}:
		return func() { <-p }, nil
	case <-ctx.Done():
		return nil, ctx.Err()
	}
}

// run waits for a place, and turns a panic into an error.
func (p pool) run(work func(game.Budget)) (err error) {
	p <- struct{}{}
	defer func() {
		<-p
		if cause := recover(); cause != nil {
			err = Panicked(cause)
		}
	}()
	start := time.Now()
	work(game.Budget{Stop: func() bool { return time.Since(start) > thinkingTime }})
	return nil
}

// think runs a job away from the table's lock, and brings the answer back.
func (l *live) think(asker *table.Table, job table.Job, unattended bool) {
	if unattended {
		l.host.unattended <- struct{}{}
	}
	var thought table.Thought
	err := l.host.pool.run(func(budget game.Budget) { thought = job(budget) })
	if unattended {
		<-l.host.unattended
	}
	// If the table has left memory or was loaded again, it will ask again.
	_, _ = l.run(func(l *live) error {
		switch {
		case l.table != asker:
			return nil
		case err != nil:
			l.stop(err)
			return nil
		}
		l.table.Hear(thought)
		return l.step()
	})
}
