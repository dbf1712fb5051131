package runner

import (
	"context"
	"time"
)

const resumeEvery = 2 * time.Second

// Resume loads the tables that play on with nobody at them, such as those of bots or with a timer,
// when a restart or a lost node has left them in no runner's memory. It also deletes the marked
// tables. It runs until the context ends.
func (r *Runner) Resume(ctx context.Context) {
	for ticks := time.Tick(resumeEvery); ; {
		r.deleteMarked(ctx)
		// A store that cannot be read is logged by the moves that it fails.
		ids, _ := r.store.Running(ctx)
		for _, id := range ids {
			r.mu.Lock()
			skip := r.tables[id] != nil || r.broken[id]
			r.mu.Unlock()
			if !skip && ctx.Err() == nil {
				// It logs its own faults, and another node may have been quicker.
				_ = r.with(id, nil, (*liveTable).step)
			}
		}
		select {
		case <-ctx.Done():
			return
		case <-ticks:
		}
	}
}
