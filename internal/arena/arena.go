// Package arena measures one bot against a field of others. Each deal is played once with the
// challenger in every seat, so the luck of the deal cancels out.
package arena

import (
	"context"
	"slices"
	"strings"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
)

// Trial is what to measure.
type Trial struct {
	Game    engine.Game
	Players int
	Options game.Options
	// Challenger and Field are each a bot's name, or "exec:" and a command.
	Challenger, Field string
	Deals             int
	Seed              uint64
	// Talk lets the bots speak and listen.
	Talk bool
	// Workers changes how long a trial takes, and none of its other figures.
	Workers  int
	Patience Patience
	// Progress, if set, is called from the workers after each deal.
	Progress func()
}

// Result is the challenger's.
type Result struct {
	Games int `json:"games"`
	// Mean is its points a game, and CI95 that mean's 95% interval, taken over deals.
	Mean    float64    `json:"mean"`
	CI95    [2]float64 `json:"ci95"`
	WinRate float64    `json:"win_rate"`
	Seconds float64    `json:"seconds"`
	// Report holds the game's own figures.
	Report map[string]float64 `json:"report"`
}

// Check refuses a trial that cannot be run, without starting anything.
func (t Trial) Check() error {
	contest, err := t.Game.NewContest(t.Players, t.Options, t.Talk)
	if err != nil {
		return err
	}
	for _, bot := range []string{t.Challenger, t.Field} {
		err := contest.CheckBot(bot)
		if strings.HasPrefix(bot, execPrefix) {
			_, err = commandOf(bot)
		}
		if err != nil {
			return err
		}
	}
	return nil
}

// mostBatches bounds the memory of a long trial.
const mostBatches = 4096

// Run plays the trial. The first fault stops it.
func (t Trial) Run(ctx context.Context) (Result, error) {
	start := time.Now()
	// Batches are added up in order, so that rounding does not depend on who played them.
	batches := make([]tally, min(t.Deals, mostBatches))
	var next atomic.Int64
	workers, ctx := errgroup.WithContext(ctx)
	for range min(t.Workers, len(batches)) {
		workers.Go(func() error {
			w, err := t.newWorker(ctx)
			defer w.stop()
			for batch := int(next.Add(1)) - 1; err == nil && batch < len(batches); batch = int(next.Add(1)) - 1 {
				for deal := batch; err == nil && deal < t.Deals; deal += len(batches) {
					err = w.play(ctx, deal, &batches[batch])
				}
			}
			return err
		})
	}
	if err := workers.Wait(); err != nil {
		return Result{}, err
	}
	var total tally
	for _, batch := range batches {
		total.merge(batch)
	}
	result := Result{
		Games: t.Deals * t.Players, Mean: total.points.mean(), CI95: total.points.interval(), WinRate: total.wins.mean(),
		Seconds: time.Since(start).Seconds(), Report: map[string]float64{},
	}
	for name, figure := range total.figures {
		result.Report[name] = figure.mean()
	}
	return result, nil
}

type worker struct {
	Trial
	contest           engine.Contest
	challenger, field engine.Entrant
	programs          []*program
}

func (t Trial) newWorker(ctx context.Context) (w *worker, err error) {
	w = &worker{Trial: t}
	if w.contest, err = t.Game.NewContest(t.Players, t.Options, t.Talk); err == nil {
		w.challenger, err = w.enter(ctx, t.Challenger)
	}
	if err == nil {
		w.field, err = w.enter(ctx, t.Field)
	}
	return w, err
}

func (w *worker) enter(ctx context.Context, bot string) (engine.Entrant, error) {
	if !strings.HasPrefix(bot, execPrefix) {
		return engine.Entrant{Bot: bot}, nil
	}
	p, err := startProgram(bot, w.Patience)
	if err != nil {
		return engine.Entrant{}, err
	}
	w.programs = append(w.programs, p)
	return engine.Entrant{Bot: bot, Outside: func(q engine.Question) (engine.Answer, error) { return p.ask(ctx, q) }}, nil
}

func (w *worker) stop() {
	for _, p := range w.programs {
		p.stop()
	}
}

func (w *worker) play(ctx context.Context, deal int, into *tally) error {
	seed, points := game.SeedOf(w.Seed).Derive("deal", uint64(deal)), 0.0
	entrants := slices.Repeat([]engine.Entrant{w.field}, w.Players)
	for seat := range entrants {
		entrants[seat] = w.challenger
		scores, err := w.contest.Play(seed, entrants)
		if err != nil {
			return err
		}
		entrants[seat] = w.field
		points += scores[seat]
		into.wins.add(game.Rate(scores[seat] > 0))
		w.contest.Measure(seat, into.note)
	}
	into.points.add(points / float64(w.Players))
	if w.Progress != nil {
		w.Progress()
	}
	return ctx.Err()
}
