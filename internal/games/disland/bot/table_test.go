package bot

import (
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/disland"
)

type player = game.Bot[disland.Action, disland.View]

type table struct {
	*game.Driver[disland.State, disland.Action, disland.Event, disland.View]
	tb    testing.TB
	seats int
}

func newTable(tb testing.TB, seats int, options game.Options) *table {
	tb.Helper()
	rules, _, err := disland.Definition.Open(seats, options)
	if err != nil {
		tb.Fatal(err)
	}
	return &table{game.Drive(rules), tb, seats}
}

func (t *table) all(bot player) []player { return slices.Repeat([]player{bot}, t.seats) }

// play plays one game.
func (t *table) play(seed int, bots []player) *disland.Outcome {
	t.tb.Helper()
	t.State = t.Rules.Start()
	t.Deal(game.SeedOf(uint64(seed)))
	if err := t.Finish(bots, game.SeedOf(uint64(seed)+1<<32).Rand()); err != nil {
		t.tb.Fatal(err)
	}
	return t.State.Outcome
}

// winRate is the share of games that one challenger wins, from each seat in turn.
func (t *table) winRate(challenger, field player, games int) (rate float64) {
	for seed := range games {
		bots, seat := t.all(field), seed%t.seats
		bots[seat] = challenger
		if winners := t.play(seed, bots).Winners; slices.Contains(winners, seat) {
			rate += 1 / float64(len(winners)*games)
		}
	}
	return rate
}
