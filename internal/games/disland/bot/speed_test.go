package bot

import (
	"fmt"
	"math/rand/v2"
	"testing"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// timed is hard, with a stopwatch on each decision that has more than one answer.
type timed struct {
	decisions      int
	total, longest time.Duration
}

func (t *timed) Choose(view *disland.View, legal []disland.Action, budget game.Budget, rng *rand.Rand) disland.Action {
	start := time.Now()
	action := hard.Choose(view, legal, budget, rng)
	if took := time.Since(start); len(legal) > 1 {
		t.decisions, t.total, t.longest = t.decisions+1, t.total+took, max(t.longest, took)
	}
	return action
}

// BenchmarkHard plays one game among normal bots an operation.
func BenchmarkHard(b *testing.B) {
	for _, seats := range []int{4, 6, 8} {
		b.Run(fmt.Sprint(seats, " seats"), func(b *testing.B) {
			table, clock := newTable(b, seats, game.Options{"extra_deck": true}), &timed{}
			for seed := 0; b.Loop(); seed++ {
				bots := table.all(&normal)
				bots[seed%seats] = clock
				table.play(seed, bots)
			}
			b.ReportMetric(1000*clock.total.Seconds()/float64(clock.decisions), "mean-ms/decision")
			b.ReportMetric(1000*clock.longest.Seconds(), "longest-ms/decision")
		})
	}
}
