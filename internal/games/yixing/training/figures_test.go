package training

import (
	"flag"
	"maps"
	"math"
	"math/rand/v2"
	"slices"
	"strings"
	"sync"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
)

var figures = flag.Bool("figures", false, "measure the figures of docs/training.md in full, which takes ten minutes of one core")

// sample is how many of something a test takes: all for the figures, and otherwise a few.
func sample(all, few int) int {
	if *figures {
		return all
	}
	return few
}

// atOnce works out a list in two halves.
func atOnce[Item any](count int, each func(n int) Item) []Item {
	items := make([]Item, count)
	var halves sync.WaitGroup
	for half := range 2 {
		halves.Go(func() {
			for n := half; n < count; n += 2 {
				items[n] = each(n)
			}
		})
	}
	halves.Wait()
	return items
}

func standard(t testing.TB) yixing.House { return houseOf(t, nil) }

func houseOf(t testing.TB, options game.Options) yixing.House {
	house, err := yixing.NewHouse(options)
	if err != nil {
		t.Fatal(err)
	}
	return house
}

// deeply searches a puzzle's position twenty times as much as a review does, with other seeds.
func deeply(id string, n int) bot.Review {
	_, position, _ := strings.Cut(id, "-")
	view, legal, _ := yixing.ReadPosition(position)
	return bot.Weigh(view, legal, 20*bot.ReviewSearches, game.Budget{}, game.SeedOf(uint64(1000+n)).Rand())
}

func wantShare(t *testing.T, what string, held []bool, percent int) {
	count := len(held) - len(slices.DeleteFunc(slices.Clone(held), func(is bool) bool { return is }))
	if t.Logf("%s: %d of %d", what, count, len(held)); count < len(held)*percent/100 {
		t.Errorf("%s: %d of %d, want %d%%", what, count, len(held), percent)
	}
}

func TestADeeperSearchAgreesWithThePuzzles(t *testing.T) {
	effort.Whole(t)
	house, moves := standard(t), Themes[:5]
	wantShare(t, "puzzles whose right and wrong answers all stay so", atOnce(sample(200, 10), func(n int) bool {
		p, _ := Nth(house, moves[n%len(moves)], 0, game.SeedOf(2026), n)
		deep := deeply(p.ID, n)
		return !slices.ContainsFunc(p.Legal, func(action string) bool {
			c := deep.Of(action)
			return (c.Cost > c.Doubt) == slices.Contains(p.Best, action)
		})
	}), 98)
}

// watched notes a bot's decisions as a review would judge them.
type watched struct {
	bot.Strategy
	critiques *[]yixing.Critique
}

func (w watched) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	chosen := w.Strategy.Choose(view, legal, budget, rng)
	if len(legal) > 1 && bot.Judged(view) {
		*w.critiques = append(*w.critiques, bot.Coach.Judge(view, legal, chosen, budget, game.Seed{}.Rand()).(yixing.Critique))
	}
	return chosen
}

// reviewed is the review of one hand that a bot plays among normal ones. Each bot gets deals of its own.
func reviewed(house yixing.House, name string, n int) (critiques []yixing.Critique) {
	d, seed, usual := drive(house), game.SeedOf(2026).Derive(name, uint64(n)), bot.Named("normal")
	d.Deal(seed)
	_ = d.Finish([]bot.Strategy{watched{bot.Named(name), &critiques}, usual, usual, usual}, seed.Rand())
	return critiques
}

func TestADeeperSearchAgreesWithTheMistakes(t *testing.T) {
	effort.Whole(t)
	house := standard(t)
	var mistakes []yixing.Critique
	for n := 0; len(mistakes) < sample(200, 10); n++ {
		mistakes = append(mistakes, slices.DeleteFunc(reviewed(house, []string{"easy", "normal"}[n%2], n), func(c yixing.Critique) bool { return !c.Mistake })...)
	}
	wantShare(t, "mistakes that stay mistakes", atOnce(sample(200, 10), func(n int) bool {
		return deeply(mistakes[n].ID, n).Of(mistakes[n].Chosen.Action).Mistake
	}), 95)
}

// levelOf is the progress figure of some hands, as the page works it out.
func levelOf(name string, hands [][]yixing.Critique) yixing.Level {
	level, all := yixing.Level{Bot: name, Themes: map[yixing.Theme]float64{}}, slices.Concat(hands...)
	for _, c := range all {
		level.Loss += c.Loss / float64(len(all))
		level.Themes[c.Theme] += c.Loss / float64(len(all))
	}
	return level
}

func TestTheProgressFigureRanksTheBots(t *testing.T) {
	effort.Whole(t)
	house, trials := standard(t), sample(20, 1)
	ranked, last := slices.Repeat([]bool{true}, trials), make([]float64, trials)
	for i, stored := range levels {
		hands := atOnce(20*trials, func(n int) []yixing.Critique { return reviewed(house, stored.Bot, 20*(20-trials)+n) })
		for trial := range trials {
			loss := levelOf(stored.Bot, hands[20*trial:][:20]).Loss
			ranked[trial], last[trial] = ranked[trial] && (i == 0 || loss < last[trial]), loss
		}
		level := levelOf(stored.Bot, hands)
		t.Logf("%.3f; by trial %.3f", level.Loss, last)
		near := func(a, b float64) bool { return math.Abs(a-b) < 0.001 }
		if *figures && !maps.EqualFunc(level.Themes, stored.Themes, near) || level.Loss > 2*stored.Loss || level.Loss < stored.Loss/2 {
			t.Errorf("levels.go is out of date: %s loses %.3f, by theme %v", stored.Bot, level.Loss, level.Themes)
		}
	}
	wantShare(t, "trials that rank them in order", ranked, 95)
}
