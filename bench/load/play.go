package main

import (
	"context"
	"slices"
	"sync/atomic"
	"time"

	"golang.org/x/sync/errgroup"
)

// openers is how many tables are being opened at once.
const openers = 64

// growTo opens tables until there are so many, and plays some actions at each new one.
func (s *server) growTo(count, actions int) error {
	added := make([]*table, count-len(s.tables))
	group, failed := errgroup.WithContext(context.Background())
	group.SetLimit(openers)
	for i := 0; i < len(added) && failed.Err() == nil; i++ {
		group.Go(func() (err error) {
			added[i], err = openTable(s.system, s.URL)
			for n := 0; n < actions && err == nil; n++ {
				err = added[i].step()
			}
			return err
		})
	}
	err := group.Wait()
	s.tables = append(s.tables, slices.DeleteFunc(added, func(t *table) bool { return t == nil })...)
	return err
}

// leave closes every socket.
func (s *server) leave() {
	for _, t := range s.tables {
		t.close()
	}
	s.tables = nil
}

// cost is what a stretch of play took.
type cost struct {
	Actions   int64   `json:"actions"`
	PerSecond float64 `json:"actions_per_second"`
	CPUMicros float64 `json:"cpu_us_per_action"`
}

// turn plays a table's next action, and says whether that table has more to play.
type turn func(context.Context, *table) (more bool, err error)

// play has all the tables take turns until each has finished.
func (s *server) play(ctx context.Context, next turn) (cost, error) {
	before, err := s.cpu()
	if err != nil {
		return cost{}, err
	}
	start := time.Now()
	var actions atomic.Int64
	group, ctx := errgroup.WithContext(ctx)
	for _, t := range s.tables {
		group.Go(func() error {
			for ctx.Err() == nil {
				// An error fails the run, so only accepted actions are ever reported.
				actions.Add(1)
				if more, err := next(ctx, t); !more || err != nil {
					return err
				}
			}
			return ctx.Err()
		})
	}
	if err := group.Wait(); err != nil {
		return cost{}, err
	}
	after, err := s.cpu()
	count := actions.Load()
	return cost{count, float64(count) / time.Since(start).Seconds(), float64((after - before).Microseconds()) / float64(count)}, err
}

// flatOut plays with no pause, for a time from now.
func flatOut(length time.Duration) turn {
	end := time.Now().Add(length)
	return func(_ context.Context, t *table) (bool, error) {
		err := t.step()
		return time.Now().Before(end), err
	}
}

// percentile is in milliseconds.
func percentile(times []time.Duration, p int) float64 {
	if len(times) == 0 {
		return 0
	}
	slices.Sort(times)
	return times[len(times)*p/100].Seconds() * 1000
}
