package bot

import (
	"flag"
	"fmt"
	"maps"
	"math"
	"slices"
	"strings"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/disland"
)

var parties = flag.Int("parties", 0, "how many games at each size of table measure the party preset, with seeds from 2026")

var party = game.Options{game.Preset: "party"}

// figure is one of the arena's, over separate deals.
type figure struct{ count, sum, squares float64 }

func (f figure) mean() float64 { return f.sum / f.count }

// margin is half of the 95% interval.
func (f figure) margin() float64 {
	return 1.96 * math.Sqrt((f.squares/f.count-f.mean()*f.mean())/f.count)
}

// survey measures every seat of some games among normal. The arena would play each deal once a seat, which adds little here.
func (t *table) survey(games int) map[string]figure {
	figures := map[string]figure{}
	for seed := range games {
		t.play(2026_000+seed, t.all(&normal))
		for seat := range t.seats {
			disland.Definition.Measure(&t.State, seat, func(name string, value float64) {
				f := figures[name]
				figures[name] = figure{f.count + 1, f.sum + value, f.squares + value*value}
			})
		}
	}
	return figures
}

func TestThePartyIsEvenAndLively(t *testing.T) {
	effort.Whole(t)
	for _, seats := range []int{4, 6} {
		t.Run(fmt.Sprint(seats), func(t *testing.T) {
			t.Parallel()
			figures, shares := newTable(t, seats, party).survey(max(*parties, 3000)), 0
			for _, name := range slices.Sorted(maps.Keys(figures)) {
				if strings.HasPrefix(name, "with_") || strings.HasPrefix(name, "seat_") {
					share, margin := figures[name].mean()*float64(seats), figures[name].margin()*float64(seats)
					if t.Logf("%s is %.2f ± %.2f of an even share", name, share, margin); share < 0.7 || share > 1.35 {
						t.Errorf("%s is out of bounds", name)
					}
					shares++
				}
			}
			answers, attacks, central := figures["mean_answers"].mean(), figures["mean_attacks"].mean(), figures["centre_attack_rate"].mean()
			t.Logf("%.1f answers and %.2f attacks a player, %.1f%% of them on the centre", answers, attacks, 100*central)
			if !(shares == 8+seats && answers <= 30 && attacks >= 1.2 && central <= 0.7) {
				t.Fail()
			}
		})
	}
}

func TestNoHabitWinsAParty(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for _, seats := range []int{4, 6} {
		for name, habit := range map[string]habitual{"fleeing": flees, "sitting": sits} {
			if rate := newTable(t, seats, party).winRate(habit, &normal, 600); rate*float64(seats) > 1 {
				t.Errorf("%s wins %.3f of the games among %d", name, rate, seats)
			}
		}
	}
}

func TestEachLevelBeatsTheOneBelowAtAParty(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	table := newTable(t, 4, party)
	for _, c := range []struct {
		name          string
		better, worse player
		games         int
	}{{"easy", &easy, nil, 200}, {"normal", &normal, &easy, 400}, {"hard", &hard, &normal, 60}} {
		rate := table.winRate(c.better, c.worse, c.games)
		if t.Logf("%s wins %.2f", c.name, rate); rate < 0.3 {
			t.Fail()
		}
	}
}

func TestBotsTalkAndExplainAtAParty(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	newGoals, spoken := 0, 0
	for seed := range 120 {
		seats := 3 + seed%6
		p := newTable(t, seats, party).withTalk(0, slices.Repeat([]string{"normal:honest"}, seats)...)
		p.deal(uint64(seed))
		p.finish()
		for _, said := range p.heard() {
			if spoken++; said.Lie {
				t.Errorf("seed %d: an honest bot in seat %d broke its word %q", seed, said.Seat, said.Statement)
			}
		}
		for _, reason := range p.talk.Explain(p.bots) {
			won := slices.Contains(p.State.Outcome.Winners, reason.Seat)
			if !isDocumented(reason.Statement) || strings.HasPrefix(reason.Statement, "won") != won {
				t.Errorf("%v won, and seat %d says %q", p.State.Outcome.Winners, reason.Seat, reason.Statement)
			}
			newGoals += when(reason.Statement == "won_goal chainsaw" || reason.Statement == "won_goal molotov", 1)
		}
	}
	if spoken < 600 || newGoals == 0 {
		t.Errorf("%d statements, and %d wins put down to a goal that only the party has", spoken, newGoals)
	}
}
