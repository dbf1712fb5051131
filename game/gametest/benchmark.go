package gametest

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
)

// BenchmarkDeals plays one first deal an operation, with one strategy in every seat (nil plays at random).
// It also reports deals a second, under the name unit.
func BenchmarkDeals[S any, A game.Action, E, V any](b *testing.B, d game.Definition[S, A, E, V], seats int, strategy game.Strategy[A, V], unit string) {
	rules, _, err := d.Open(seats, nil)
	if err != nil {
		b.Fatal(err)
	}
	driver, rng, strategies := game.Drive(rules), sampler(), slices.Repeat([]game.Strategy[A, V]{strategy}, seats)
	b.ReportAllocs()
	for n := uint64(0); b.Loop(); n++ {
		driver.Restart()
		driver.Deal(game.SeedOf(n))
		if err := driver.Finish(strategies, rng); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), unit)
}
