package runner

import (
	"context"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/table"
)

// thinkingTime cuts a search short on a slow machine.
const thinkingTime = 250 * time.Millisecond

// budget lets the work run for so long, or for 0 without end, and give way as it goes.
func (w *worker) budget(most time.Duration) game.Budget {
	return game.Budget{Stop: func() bool { return !w.yield() || most > 0 && w.used() > most }}
}

func rankOf(work table.Work) rank {
	switch {
	case work.Played:
		return forPlayers
	case work.Watched:
		return forWatchers
	}
	return forNobody
}

// think runs a job away from the table's lock, and brings the answer back.
func (l *liveTable) think(ctx context.Context, asker *table.Table, job table.Job, rank rank) {
	var result table.JobResult
	var began time.Time
	err := l.runner.pool.run(ctx, rank, func(w *worker) {
		l.runner.thinking.Add(1)
		defer l.runner.thinking.Add(-1)
		budget := w.budget(thinkingTime)
		if began = time.Now(); job.Lasts > 0 {
			// It keeps its turn, and stops with time to spare, since ending late would show.
			budget.Stop = func() bool { return time.Since(began) > job.Lasts*2/3 }
		}
		result = job.Think(budget)
	})
	if job.Lasts > 0 {
		time.Sleep(time.Until(began.Add(job.Lasts)))
	}
	// If the table has left memory or was loaded again, it will ask again.
	_, _ = l.run(func(l *liveTable) error {
		switch {
		case l.table != asker:
			return nil
		case err != nil:
			l.stop(err)
			return nil
		}
		l.table.Receive(result)
		return l.step()
	})
}
