package outliar_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
	"github.com/parlor/parlor/internal/games/outliar"
	"github.com/parlor/parlor/internal/games/outliar/bot"
)

// patient plays at random, but never detonates.
type patient struct{}

func (patient) Choose(_ *outliar.View, legal []outliar.Action, _ game.Budget, rng *rand.Rand) outliar.Action {
	if legal[0].Verb == outliar.Detonate {
		legal = legal[1:]
	}
	return legal[rng.IntN(len(legal))]
}

func TestConformance(t *testing.T) {
	var actions []outliar.Action
	for verb := outliar.Detonate; verb <= outliar.Give; verb++ {
		for n := range uint8(15) {
			switch {
			case verb >= outliar.Cast && n <= uint8(outliar.Wild):
				actions = append(actions, outliar.Action{Verb: verb, Card: outliar.Card(n)})
			case verb == outliar.Target || verb == outliar.Place || n == 0:
				actions = append(actions, outliar.Action{Verb: verb, Number: n})
			}
		}
	}
	gametest.Suite[outliar.State, outliar.Action, outliar.Event, outliar.View]{
		Definition: bot.Definition(),
		ValueState: true,
		Tables: []gametest.Table{
			{Name: "four", Golden: true, Seats: 4},
			{Name: "five-short", Golden: true, Seats: 5, Options: game.Options{"blanks": 1, "wilds": 0, "max_rounds": 3}},
			{Name: "six", Golden: true, Seats: 6, Options: game.Options{"games": 2}},
			{Name: "seven-full", Golden: true, Seats: 7, Options: game.Options{"blanks": 9, "wilds": 4, "games": 1}},
		},
		Matches:   6,
		Field:     patient{},
		Actions:   actions,
		Conserved: outliar.Conserved,
		Twin:      outliar.Twin,
	}.Run(t)
}
