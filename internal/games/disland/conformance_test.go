package disland_test

import (
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/game/gametest"
	"github.com/parlor/parlor/internal/games/disland"
	"github.com/parlor/parlor/internal/games/disland/bot"
)

// sociable makes and keeps the chains of alliances that random play seldom does.
type sociable struct{}

func (sociable) Choose(view *disland.View, legal []disland.Action, _ game.Budget, rng *rand.Rand) disland.Action {
	switch view.Ask {
	case disland.AskCard, disland.AskPick, disland.AskPart:
		return legal[0]
	case disland.AskMutate:
		return legal[rng.IntN(len(legal))*rng.IntN(2)]
	case disland.AskOffer, disland.AskAccept, disland.AskAttack:
		legal = legal[1:]
	}
	return legal[rng.IntN(len(legal))]
}

func TestConformance(t *testing.T) {
	onlyExtras := game.Options{"extra_deck": true, "turns": 4}
	for card := disland.Teleportation; card < disland.Precognition; card++ {
		onlyExtras[card.String()+"_copies"] = 0
	}
	gametest.Suite[disland.State, disland.Action, disland.Event, disland.View]{
		Definition: disland.Definition,
		Players:    bot.Players,
		Tables: []gametest.Table{
			{Name: "three", Seats: 3},
			{Name: "four-extra", Seats: 4, Options: game.Options{"extra_deck": true, "turns": 4, "games": 2, "lives": 1}},
			{Name: "five-copies", Seats: 5, Options: game.Options{
				"turns": 4, "goals": false, "machine_empathy": "this_turn", "handgun_points": 9, "handgun_copies": 3,
				"machine_empathy_copies": 8, "polymorphism_copies": 8, "matter_eater_copies": 8,
			}},
			{Name: "six-extra", Seats: 6, Options: game.Options{"extra_deck": true, "turns": 4, "lives": 2}},
			{Name: "seven", Seats: 7, Options: game.Options{"turns": 3}},
			{Name: "eight-only-extra", Seats: 8, Options: onlyExtras},
		},
		Matches:   2,
		Field:     sociable{},
		Actions:   disland.SampleActions(),
		Conserved: disland.Conserved,
		Twin:      disland.Twin,
	}.Run(t)
}

func BenchmarkRandomGame(b *testing.B) {
	gametest.BenchmarkDeals(b, disland.Definition, 4, nil, "games/s")
}
