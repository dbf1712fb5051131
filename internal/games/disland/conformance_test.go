package disland_test

import (
	"errors"
	"fmt"
	"maps"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
	"github.com/parlor/parlor/internal/effort"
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

// decks are the usual one, the extra one shuffled in, and an odd one with many copies of a few cards.
func decks(seats, turns int) []game.Options {
	odd := game.Options{"turns": turns, "extra_deck": true, "machine_empathy": "this_turn", "ice_pick_copies": 8, "grenade_points": 9}
	for card := disland.Teleportation; card <= disland.Pyrokinesis; card++ {
		odd[card.String()+"_copies"] = 0
		if int(card)%6 == seats%6 {
			odd[card.String()+"_copies"] = 4
		}
	}
	return []game.Options{{"turns": turns}, {"turns": turns, "extra_deck": true}, odd}
}

func inParty(options game.Options) game.Options {
	options = maps.Clone(options)
	options[game.Preset] = "party"
	return options
}

func everyDeck() (tables []gametest.Table) {
	for seats := 3; seats <= disland.MaxSeats; seats++ {
		for deck, options := range decks(seats, 3) {
			name := fmt.Sprint(seats, "-", [...]string{"usual", "extra", "odd"}[deck])
			tables = append(tables, gametest.Table{Name: name, Seats: seats, Options: options})
			if deck == seats%3 {
				tables = append(tables, gametest.Table{Name: name + "-party", Seats: seats, Options: inParty(options)})
			}
		}
	}
	return tables
}

// The suite's games are short, so this one sinks the whole island.
func TestTheLongestGames(t *testing.T) {
	effort.Whole(t)
	t.Parallel()
	for seats := 3; seats <= disland.MaxSeats; seats++ {
		all := decks(seats, 18*(1+seats/6))
		for _, options := range append(decks(seats, 6), all[1]) {
			all = append(all, inParty(options))
		}
		for _, options := range all {
			options["lives"] = 9
			rules, _, err := disland.Definition.Open(seats, options)
			if err != nil {
				t.Fatal(err)
			}
			for seed := range uint64(10) {
				playMixed(t, game.Drive(rules), game.SeedOf(seed))
			}
		}
	}
}

// playMixed plays one game with sociable, random and default answers.
func playMixed(t *testing.T, d *game.Driver[disland.State, disland.Action, disland.Event, disland.View], seed game.Seed) {
	rng := seed.Rand()
	for d.Deal(seed); d.State.Outcome == nil; {
		seat := d.State.Asked.First()
		answers := []disland.Action{d.Ask(seat, sociable{}, rng), d.Ask(seat, nil, rng), d.Rules.(*disland.House).Default(&d.State, seat)}
		if err := errors.Join(d.Act(seat, answers[rng.IntN(len(answers))]), disland.Conserved(&d.State)); err != nil {
			t.Fatal(err)
		}
	}
}

func TestConformance(t *testing.T) {
	onlyExtras := game.Options{"extra_deck": true, "turns": 4}
	for card := disland.Teleportation; card < disland.Precognition; card++ {
		onlyExtras[card.String()+"_copies"] = 0
	}
	gametest.Suite[disland.State, disland.Action, disland.Event, disland.View]{
		Definition: bot.Definition(),
		ValueState: true,
		Tables: append([]gametest.Table{
			{Name: "three", Golden: true, Seats: 3},
			{Name: "four-extra", Golden: true, Seats: 4, Options: game.Options{"extra_deck": true, "turns": 4, "games": 2, "lives": 1}},
			{Name: "five-copies", Golden: true, Seats: 5, Options: game.Options{
				"turns": 4, "goals": false, "machine_empathy": "this_turn", "handgun_points": 9, "handgun_copies": 3,
				"machine_empathy_copies": 8, "polymorphism_copies": 8, "matter_eater_copies": 8,
			}},
			{Name: "six-extra", Golden: true, Seats: 6, Options: game.Options{"extra_deck": true, "turns": 4, "lives": 2}},
			{Name: "seven", Golden: true, Seats: 7, Options: game.Options{"turns": 3}},
			{Name: "eight-only-extra", Golden: true, Seats: 8, Options: onlyExtras},
			{Name: "six-party", Golden: true, Seats: 6, Options: game.Options{game.Preset: "party"}},
		}, everyDeck()...),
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
