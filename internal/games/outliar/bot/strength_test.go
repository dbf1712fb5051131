package bot

import (
	"flag"
	"fmt"
	"math"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/outliar"
)

var deals = flag.Int("deals", 250, "how many deals measure a bot's strength")

func atEachSize(t *testing.T, test func(t *table)) {
	for seats := outliar.MinSeats; seats <= outliar.MaxSeats; seats++ {
		t.Run(fmt.Sprint(seats, " seats"), func(t *testing.T) { test(newTable(t, seats, nil)) })
	}
}

// gain is a challenger's points a game, which it logs with their 95% interval.
func (t *table) gain(name string, challenger, field player) float64 {
	var sum, squares float64
	for seed := range *deals {
		points := t.challenge(seed, challenger, field)
		sum, squares = sum+points, squares+points*points
	}
	n := float64(*deals)
	t.Logf("%s: %+.2f ± %.2f", name, sum/n, 1.96*math.Sqrt((squares-sum*sum/n)/(n-1)/n))
	return sum / n
}

func TestNormalBotsMakeAGoodGame(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	atEachSize(t, func(t *table) {
		rounds, insiders, outliars := t.selfPlay(*deals, &normal)
		t.Logf("%.1f rounds; insiders win %.2f, the outliar %.2f", rounds, insiders, outliars)
		if rounds < 3 || rounds > 10 || min(insiders, outliars) < 0.25 {
			t.Error("want 3 to 10 rounds, and a quarter of the wins for each side")
		}
	})
}

func TestEachLevelBeatsTheOneBelow(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	atEachSize(t, func(t *table) {
		below := math.Inf(-1)
		for _, p := range Bots {
			if p.Name == "greedy" || p.ArenaOnly {
				continue
			}
			gain := t.gain(p.Name+" among greedy", p.Strategy, greedy{})
			if gain <= below || p.Name == "hard" && gain < 0.6 {
				t.Errorf("%s gains %.2f, and the level below %.2f", p.Name, gain, below)
			}
			below = gain
		}
	})
}

func TestHardGainsAgainstOtherStyles(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	atEachSize(t, func(t *table) {
		if min(t.gain("hard among normal", &hard, &normal), t.gain("hard among erratic", &hard, erratic{})) < 0.1 {
			t.Error("want a clear gain in both fields")
		}
	})
}

// BenchmarkHard times the longest history that a bot can be asked to read.
func BenchmarkHard(b *testing.B) {
	table := newTable(b, outliar.MaxSeats, game.Options{"max_rounds": 99})
	table.play(0, table.all(restless{}))
	view, rng := table.seenBy(0), game.SeedOf(0).Rand()
	view.Step = outliar.Choosing
	legal := []outliar.Action{{Verb: outliar.Detonate}, {Verb: outliar.Peek}}
	for b.Loop() {
		hard.Choose(view, legal, game.Budget{}, rng)
	}
}
