package main

import (
	"fmt"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
)

var statements = map[string]string{
	"hello": "Good day", "holds": "{0:seat} holds a {1:card}", "guessed": "I guessed, {0} times",
}

func (r rules) Statements(_ *state, _ int, out []string) []string {
	out = append(out, "hello")
	for seat := range min(r.seats, 3) {
		out = append(out, fmt.Sprint("holds ", seat, " Duke"), fmt.Sprint("holds ", seat, " Captain"))
	}
	return out
}

func (rules) Moment(s *state) game.Moment { return game.Moment{Number: len(s.Moves)} }

func (rules) Honesty(_ *state, said []game.Statement) []game.Honesty {
	return make([]game.Honesty, len(said))
}

// courtier plays at random, and returns a greeting from seat 0.
type courtier struct{ game.Random[action, state] }

func (courtier) Speak(_ *state, _ []action, talk *game.Talk, _ game.Budget, _ *rand.Rand) (string, game.Seats) {
	if heard := talk.Heard; len(heard) == 1 && heard[0].Seat == 0 {
		return "hello", 0
	}
	return "", 0
}

func (c courtier) ChooseAfter(v *state, legal []action, _ *game.Talk, budget game.Budget, rng *rand.Rand) action {
	return c.Choose(v, legal, budget, rng)
}

func (courtier) Explain(*state, *game.Talk) string { return "guessed 2" }
