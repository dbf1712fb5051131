package bot

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/effort"
	"github.com/parlor/parlor/internal/games/disland"
)

func TestGreedyPlaysAFullGame(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	const games = 500
	for _, seats := range []int{4, 6} {
		table := newTable(t, seats, nil)
		var held, met [disland.IcePick + 1]float64
		var lost, won float64
		for seed := range games {
			outcome := table.play(seed, table.all(greedy{}))
			won += float64(min(1, len(outcome.Winners))) / games
			for _, own := range outcome.Players {
				held[own.Weapon]++
				met[own.Weapon] += float64(when(own.Goal.Met, 1))
				lost += float64(5-own.Lives) / float64(games*seats)
			}
		}
		for weapon := disland.Handgun; weapon <= disland.IcePick; weapon++ {
			if met[weapon] /= held[weapon]; met[weapon] <= 0.5 {
				t.Errorf("%d players: the goal of %s is met in only %.2f of games", seats, weapon, met[weapon])
			}
		}
		t.Logf("%d players: goals %.2f, %.2f lives lost, a winner in %.3f", seats, met[1:], lost, won)
		if lost < 2 || lost > 5 || won < 0.95 {
			t.Errorf("%d players lose %.2f lives each, and %.2f of games have a winner", seats, lost, won)
		}
	}
}

// stubborn is greedy, except that it always flees from the others or always sits on the centre.
type stubborn struct{ flees bool }

func (s stubborn) Choose(view *disland.View, legal []disland.Action, _ game.Budget, rng *rand.Rand) disland.Action {
	p := ownPosition(view)
	return policy(func(p *position, action disland.Action) int {
		switch cell := disland.Cell(action.Number); {
		case action.Verb == disland.DoPlay && s.flees:
			return greedyScore(p, action) + when(action.Cards[0] == disland.Move, 99)
		case action.Verb != disland.DoMove || p.Sinks(cell):
			return greedyScore(p, action)
		case s.flees:
			return disland.Distance(cell, disland.Centre) - 9*p.others(cell).Len()
		default:
			return -disland.Distance(cell, disland.Centre)
		}
	}).best(&p, legal, rng)
}

func TestNoStubbornPlanBeatsGreedy(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for _, seats := range []int{4, 6} {
		for _, bot := range []stubborn{{flees: true}, {flees: false}} {
			rate := newTable(t, seats, nil).winRate(bot, greedy{}, 1200)
			t.Logf("%d players: %+v wins %.3f", seats, bot, rate)
			if rate > 1/float64(seats)+0.025 {
				t.Errorf("%d players: %+v wins %.3f of games", seats, bot, rate)
			}
		}
	}
}

func TestGreedyIsFrozen(t *testing.T) {
	if got, want := digest(t, greedy{}, 40), "e0421d086de572ff"; got != want {
		t.Errorf("greedy plays games with the digest %s, want %s", got, want)
	}
}
