package bot

import (
	"crypto/sha256"
	"fmt"
	"io"
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

type player = game.Strategy[disland.Action, disland.View]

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
	t.Restart()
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
		if winners := t.play(seed+1, bots).Winners; slices.Contains(winners, seat) {
			rate += 1 / float64(len(winners)*games)
		}
	}
	return rate
}

// watched passes each of a bot's answers on to a writer.
type watched struct {
	bot player
	io.Writer
}

func (w watched) Choose(view *disland.View, legal []disland.Action, budget game.Budget, rng *rand.Rand) disland.Action {
	action := w.bot.Choose(view, legal, budget, rng)
	fmt.Fprintln(w, view.Seat, action)
	return action
}

// digest sums up every answer in some games at each size of table.
func digest(t *testing.T, bot player, games int) string {
	sum := sha256.New()
	for seats := 3; seats <= disland.MaxSeats; seats++ {
		table := newTable(t, seats, game.Options{"extra_deck": true})
		for seed := range games {
			table.play(seed, table.all(watched{bot, sum}))
		}
	}
	return fmt.Sprintf("%.8x", sum.Sum(nil))
}
