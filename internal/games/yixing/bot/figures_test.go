package bot

import (
	"flag"
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
)

var figureHands = flag.Int("hands", 20_000, "how many hands TestGreedyFigures plays")

// selfPlay returns a function that plays the nth seeded hand with one bot in every seat.
func selfPlay(tb testing.TB, options game.Options, bot Strategy) func(n int) *yixing.State {
	tb.Helper()
	return playAmong(tb, options, bot, bot)
}

// playAmong is selfPlay with another bot in the first seat.
func playAmong(tb testing.TB, options game.Options, first, others Strategy) func(n int) *yixing.State {
	tb.Helper()
	rules, _, err := yixing.Definition.Open(yixing.Seats, options)
	if err != nil {
		tb.Fatal(err)
	}
	driver, rng := game.Drive(rules), game.SeedOf(0).Rand()
	bots := []Strategy{first, others, others, others}
	return func(n int) *yixing.State {
		driver.Restart()
		driver.Deal(game.SeedOf(uint64(n)))
		if err := driver.Finish(bots, rng); err != nil {
			tb.Fatal(err)
		}
		return &driver.State
	}
}

type figure struct{ count, sum, squares float64 }

func (f *figure) add(x float64) { f.count, f.sum, f.squares = f.count+1, f.sum+x, f.squares+x*x }

func (f *figure) addPercent(happened bool) {
	if happened {
		f.add(100)
	} else {
		f.add(0)
	}
}

// The expected figures come from an independent simulation, so they check the whole flow of a hand.
func TestGreedyFigures(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const referenceHands = 200_000
	var drawn, flowers, selfDrawn, discards figure
	play := selfPlay(t, nil, Greedy{})
	for n := range *figureHands {
		state := play(n)
		drawn.addPercent(state.Outcome.Drawn())
		discards.add(float64(len(state.Discards())))
		if !state.Outcome.Drawn() {
			flowers.add(float64(state.Outcome.Win.Flowers))
			selfDrawn.addPercent(state.Outcome.Win.By == yixing.BySelf)
		}
	}
	for _, check := range []struct {
		name           string
		got            figure
		want, rounding float64
	}{
		{"hands drawn, %", drawn, 6.0, 0.05},
		{"flowers a win", flowers, 4.77, 0.005},
		{"wins self-drawn, %", selfDrawn, 40.1, 0.05},
		{"discards a hand", discards, 52.8, 0.05},
	} {
		mean := check.got.sum / check.got.count
		variance := (check.got.squares/check.got.count - mean*mean) / check.got.count
		// Three standard errors of the difference between the two simulations.
		tolerance := 3*math.Sqrt(variance*(1+float64(*figureHands)/referenceHands)) + check.rounding
		t.Logf("%s: %.3f, expected %v ± %.3f", check.name, mean, check.want, tolerance)
		if math.Abs(mean-check.want) > tolerance {
			t.Errorf("%s is outside its tolerance", check.name)
		}
	}
}

func BenchmarkRandomHand(b *testing.B) { benchmarkHands(b, nil) }
func BenchmarkGreedyHand(b *testing.B) { benchmarkHands(b, Greedy{}) }

func benchmarkHands(b *testing.B, bot game.Strategy[yixing.Action, yixing.View]) {
	gametest.BenchmarkDeals(b, yixing.Definition, yixing.Seats, bot, "hands/s")
}
