// Package arena measures one bot against a field of others. Each deal is played once with the
// challenger in every seat, so the luck of the deal cancels out.
package arena

import (
	"context"
	"errors"
	"io"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/program"
)

// Trial is what to measure.
type Trial struct {
	Game    engine.Game
	Players int
	Options game.Options
	// Challenger is a bot's name, or "exec:" and a command. Those of Field take the other seats in turn, one further on in each deal.
	Challenger string
	Field      []string
	Deals      int
	Seed       uint64
	// Talk lets the bots speak and listen.
	Talk bool
	// Workers changes how long a trial takes, and none of its other figures.
	Workers  int
	Patience program.Patience
	// Save, if set, is a folder that exists, and gets a record of each game.
	Save string
	// Stderr, if set, gets the programs' standard error, from several goroutines.
	Stderr io.Writer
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
	if len(t.Field) == 0 {
		return errors.New("the field has no bot")
	}
	for _, bot := range append([]string{t.Challenger}, t.Field...) {
		err := contest.CheckBot(bot)
		if program.Is(bot) {
			err = program.Check(bot)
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
