package host

import (
	"io"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/record"
	"github.com/parlor/parlor/internal/table"
)

// reviewRun is how many decisions one call of Review weighs, so that its caller can show progress.
const reviewRun = 3

// Hint is the coach's advice to a key's holder.
func (h *Host) Hint(id string, key table.Key) (hint any, err error) {
	var advice game.Advice
	err = h.with(id, nil, func(l *live) (err error) {
		advice, err = l.table.Hint(key)
		return err
	})
	if err == nil {
		err = h.pool.run(func(budget game.Budget) { hint = advice(budget) })
	}
	return hint, err
}

// Study reads a record from outside and works on it, in the bots' pool. Such work knows nothing but
// that record, so it cannot help with a deal still in play.
func Study[Result any](h *Host, from io.Reader, work func(game.Catalog, record.Record) (Result, error)) (result Result, err error) {
	// Read first: a slow sender must not hold a place in the pool.
	r, err := record.Read(from)
	if err != nil {
		return result, err
	}
	if fault := h.pool.run(func(game.Budget) { result, err = work(h.env.Games, r) }); fault != nil {
		return result, fault
	}
	return result, err
}

// Film is record.Film as a Study.
func (h *Host) Film(from io.Reader, deal int, viewer game.Viewer) (record.Replay, error) {
	return Study(h, from, func(games game.Catalog, r record.Record) (record.Replay, error) {
		return record.Film(games, r, deal, viewer)
	})
}

// Summaries is record.Summaries as a Study.
func (h *Host) Summaries(from io.Reader, deal int) ([]any, error) {
	return Study(h, from, func(games game.Catalog, r record.Record) ([]any, error) {
		return record.Summaries(games, r, deal)
	})
}

// Review weighs a few of a seat's decisions in one deal of a record, after the first skip. Each
// takes its own place in the pool, so that bots get theirs in between.
func (h *Host) Review(from io.Reader, deal, seat, skip int) (record.Review, error) {
	questions, err := Study(h, from, func(games game.Catalog, r record.Record) ([]record.Question, error) {
		return record.Questions(games, r, deal, seat)
	})
	review := record.Review{Total: len(questions), Decisions: []record.Decision{}}
	for i := skip; err == nil && i < min(skip+reviewRun, len(questions)); i++ {
		decision := questions[i].Decision
		// With no time limit, so that a review is the same on every machine.
		if h.pool.run(func(game.Budget) { decision.Judgement = questions[i].Judge(game.Budget{}) }) != nil {
			return review, game.Refuse(record.AlteredRecord, "step %d: this position cannot have happened", decision.Step)
		}
		review.Decisions = append(review.Decisions, decision)
	}
	return review, err
}
