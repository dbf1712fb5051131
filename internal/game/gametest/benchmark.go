package gametest

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/game"
)

// BenchmarkDeals plays one first deal an operation, with one bot in every seat (nil plays at random).
func BenchmarkDeals[S any, A game.Action, E, V any](b *testing.B, d game.Definition[S, A, E, V], seats int, bot game.Bot[A, V], unit string) {
	rules, _, err := d.Open(seats, nil)
	if err != nil {
		b.Fatal(err)
	}
	driver, rng, bots := game.Drive(rules), sampler(), slices.Repeat([]game.Bot[A, V]{bot}, seats)
	b.ReportAllocs()
	for n := uint64(0); b.Loop(); n++ {
		driver.State = rules.Start()
		driver.Deal(game.SeedOf(n))
		if err := driver.Finish(bots, rng); err != nil {
			b.Fatal(err)
		}
	}
	b.ReportMetric(float64(b.N)/b.Elapsed().Seconds(), unit)
}
