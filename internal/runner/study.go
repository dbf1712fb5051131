package runner

import (
	"bufio"
	"context"
	"errors"
	"io"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

const (
	// reviewRun is how many decisions one call of Review weighs, so that its caller can show progress.
	reviewRun = 3
	// uploadChunk is how much of a record is gathered before its reader takes a turn.
	uploadChunk = 64 << 10
)

var errHungUp = game.Refuse(TryAgain, "the request ended before its answer was ready; try again")

// work runs a request's heavy work in the pool.
func (r *Runner) work(ctx context.Context, rank rank, do func(*worker) error) (err error) {
	switch fault := r.pool.run(ctx, rank, func(w *worker) { err = do(w) }); {
	case ctx.Err() != nil:
		return errHungUp
	case fault != nil:
		return fault
	}
	return err
}

// Hint is the coach's advice to a key's holder.
func (r *Runner) Hint(ctx context.Context, id string, key table.Key) (hint any, err error) {
	var advice engine.CoachTask
	err = r.withKey(id, key, func(l *liveTable, who table.Identity) (err error) {
		advice, err = l.table.Hint(who.Key)
		return err
	})
	if err != nil {
		return nil, err
	}
	err = r.work(ctx, forWatchers, func(w *worker) error {
		hint = advice(w.budget(thinkingTime))
		return nil
	})
	return hint, err
}

// UseTool answers a question to one of a game's tools. An exercise works in the pool, with no time limit, so that
// its answer is the same on every machine.
func (r *Runner) UseTool(ctx context.Context, g engine.Game, name string, question []byte) (answer any, err error) {
	if !g.IsExercise(name) {
		return g.UseTool(name, question, game.Budget{})
	}
	err = r.work(ctx, forStudies, func(w *worker) (err error) {
		answer, err = g.UseTool(name, question, w.budget(0))
		return err
	})
	return answer, err
}

// upload reads a record for a worker, which has no turn while it waits for the sender.
type upload struct {
	from   io.Reader
	worker *worker
	runner *Runner
}

func (u upload) Read(into []byte) (int, error) {
	u.worker.leave()
	n, err := io.ReadFull(u.from, into)
	if !u.worker.wait() || u.worker.budget(u.runner.StudyTime).Spent() {
		return 0, record.ErrStopped
	}
	if errors.Is(err, io.ErrUnexpectedEOF) {
		// The record's reader finds out if it is cut short.
		err = io.EOF
	}
	return n, err
}

// Study reads a record from outside and works on it, in the pool. Such work knows nothing but that
// record, so it cannot help with a deal still in play.
func Study[Result any](ctx context.Context, r *Runner, from io.Reader, study func(engine.Catalog, record.Record, game.Budget) (Result, error)) (result Result, err error) {
	err = r.work(ctx, forStudies, func(w *worker) error {
		rec, err := record.Read(bufio.NewReaderSize(upload{from, w, r}, uploadChunk))
		if err == nil {
			result, err = study(r.env.Games, rec, w.budget(r.StudyTime))
		}
		return err
	})
	return result, err
}

// Review weighs a few of a seat's decisions in one deal of a record, after the first skip.
func (r *Runner) Review(ctx context.Context, from io.Reader, deal, seat, skip int) (record.Review, error) {
	pending, err := Study(ctx, r, from, func(games engine.Catalog, rec record.Record, budget game.Budget) ([]record.PendingDecision, error) {
		return record.PendingDecisions(games, rec, deal, seat, budget)
	})
	review := record.Review{Total: len(pending), Decisions: []record.Decision{}}
	if err != nil || skip >= len(pending) {
		return review, err
	}
	err = r.work(ctx, forStudies, func(w *worker) (err error) {
		for _, decision := range pending[skip:min(skip+reviewRun, len(pending))] {
			// With no time limit, so that a review is the same on every machine.
			if decision.Judgement, err = decision.Weigh(w.budget(0)); err != nil || !w.yield() {
				return err
			}
			review.Decisions = append(review.Decisions, decision.Decision)
		}
		return nil
	})
	return review, err
}
