package bot

import (
	"math/rand/v2"
	"slices"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

type (
	player = game.Strategy[outliar.Action, outliar.View]
	driver = game.Driver[outliar.State, outliar.Action, outliar.Event, outliar.View]
)

// table plays single games.
type table struct {
	testing.TB
	*driver
	seats int
	view  outliar.View
}

func newTable(tb testing.TB, seats int, options game.Options) *table {
	tb.Helper()
	rules, _, err := outliar.Definition.Open(seats, options)
	if err != nil {
		tb.Fatal(err)
	}
	return &table{TB: tb, driver: game.Drive(rules), seats: seats}
}

func (t *table) all(bot player) []player { return slices.Repeat([]player{bot}, t.seats) }

func (t *table) seenBy(seat int) *outliar.View {
	t.Rules.View(&t.State, game.Viewer{Seat: seat}, &t.view)
	return &t.view
}

// play returns the end of the game, as a spectator sees it.
func (t *table) play(seed int, bots []player) *outliar.View {
	t.Restart()
	t.Deal(game.SeedOf(uint64(seed)))
	if err := t.Finish(bots, game.SeedOf(uint64(seed)).Derive("bots", 0).Rand()); err != nil {
		t.Fatal(err)
	}
	return t.seenBy(game.Spectator)
}

// challenge is a challenger's mean points over one deal, played from every seat.
func (t *table) challenge(seed int, challenger, field player) float64 {
	points := 0
	for seat := range t.seats {
		bots := t.all(field)
		bots[seat] = challenger
		points += t.play(seed, bots).Outcome.Points[seat]
	}
	return float64(points) / float64(t.seats)
}

// selfPlay is the mean length of a bot's games against itself, and each side's share of the wins.
func (t *table) selfPlay(games int, bot player) (rounds, insiders, outliars float64) {
	for seed := range games {
		end := t.play(seed, t.all(bot))
		rounds += float64(len(end.Rounds()))
		insiders += oneIf(end.Outcome.Ending == outliar.Caught)
		outliars += oneIf(end.Outcome.Points[end.Secrets.Outliar] > 0)
	}
	return rounds / float64(games), insiders / float64(games), outliars / float64(games)
}

// erratic stands in for a person. It is greedy, but often chooses or aims on a whim.
type erratic struct{}

func (erratic) Choose(v *outliar.View, legal []outliar.Action, budget game.Budget, rng *rand.Rand) outliar.Action {
	action := greedy{}.Choose(v, legal, budget, rng)
	switch {
	case action.Verb == outliar.Target && rng.IntN(2) == 0:
		return legal[rng.IntN(len(legal))]
	case action.Verb >= outliar.Vote && action.Verb <= outliar.Swap && rng.IntN(3) == 0:
		return outliar.Action{Verb: outliar.Peek + outliar.Verb(rng.IntN(3))}
	default:
		return action
	}
}

// restless plays at random, but never ends a game.
type restless struct{}

func (restless) Choose(v *outliar.View, legal []outliar.Action, _ game.Budget, rng *rand.Rand) outliar.Action {
	if v.Step == outliar.Choosing {
		legal = legal[2:]
	}
	return legal[rng.IntN(len(legal))]
}
