package gametest_test

import (
	"fmt"
	"math/rand/v2"
	"strings"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
)

// In this game a coin is hidden, and one player calls it.
type (
	coin struct{ Side, Called string }
	call string
	toss struct{}
)

func (c call) String() string { return string(c) }

func (toss) Phase(s *coin) game.Phase {
	return game.PhaseOf(s.Side != "" && s.Called == "", s.Side != "")
}
func (toss) Scores(s *coin) []float64 {
	return []float64{game.Rate(s.Called != "" && s.Called == s.Side)}
}
func (toss) Deal(_ *coin, dice *game.Dice, out []coin) []coin {
	return append(out, coin{Side: []string{"heads", "tails"}[dice.Below(2)]})
}

func (t toss) Waiting(s *coin) game.Seats {
	if t.Phase(s) == game.InPlay {
		return game.SeatsOf(0)
	}
	return 0
}

func (toss) Legal(_ *coin, _ int, out []call) []call { return append(out, "heads", "tails") }
func (toss) Decide(s *coin, _ int, c call, out []coin) []coin {
	return append(out, coin{Side: s.Side, Called: string(c)})
}
func (toss) Apply(s *coin, event coin) { *s = event }

// View has a mistake: it shows the side before the call.
func (toss) View(s *coin, _ game.Viewer, view *coin) { *view = *s }

// The suite finds a view that gives a secret away. In a test, call Run(t) in place of Check.
func ExampleSuite() {
	type rules = game.Rules[coin, call, coin, coin]
	err := gametest.Suite[coin, call, coin, coin]{
		Definition: game.Definition[coin, call, coin, coin]{
			Name: "toss", MinSeats: 1, MaxSeats: 1,
			New: func(int, game.Options) (rules, error) { return toss{}, nil },
		},
		TakesTurns: true, Matches: 1000,
		// Until the call, nobody may be able to tell one side from the other.
		Twin: func(_ rules, history []coin, _ int, _ *rand.Rand) []coin {
			history[0].Side = map[string]string{"heads": "tails", "tails": "heads"}[history[0].Side]
			return history
		},
	}.Check()
	fmt.Println(strings.Contains(err.Error(), "can tell a twin"))
	// Output: true
}
