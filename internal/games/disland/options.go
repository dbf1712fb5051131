// Package disland is the rules of D-Island: short-lived alliances on a sinking island.
package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// Definition is the game.
var Definition = game.Definition[State, Action, Event, View]{
	Name: "disland", Revision: 1, MinSeats: 3, MaxSeats: MaxSeats,
	Options: options, New: newHouse, Measure: measure,
}

// MaxSeats is the size of the largest table.
const MaxSeats = 8

// House is the game for one table's size and options.
type House struct {
	Seats, Games, Lives, Turns int
	Island                     Cells
	Goals                      bool
	// Party plays by the party preset's rules.
	Party bool
	// SwapBack ends Machine Empathy with its turn.
	SwapBack bool
	Points   [IcePick + 1]int
	// Weapons and Mutations are the two decks, in order.
	Weapons   []Weapon
	Mutations []Mutation
}

var usualPoints = [IcePick + 1]int{Handgun: 4, Grenade: 4, Chainsaw: 3, Molotov: 3, Crossbow: 2, FruitKnife: 2, StunGun: 2, IcePick: 1}

func islandFor(seats int) (cells, turns int) {
	if seats <= 5 {
		return smallIsland, 12
	}
	return largeIsland, 18
}

func options(seats int) []game.Option {
	cells, turns := islandFor(seats)
	list := []game.Option{
		{Name: game.Preset, Default: original, Choices: []string{original, party}},
		{Name: "games", Default: 1, Min: 1, Max: 20},
		{Name: "lives", Group: "length", Default: 5, Min: 1, Max: 9, Presets: inParty(partyLives)},
		{
			Name: "turns", Group: "length", Default: turns, Min: 1, Max: cells - 1, Presets: inParty(partyTurns),
			Why: "there can be no more turns than cells that can sink",
		},
		{Name: "goals", Group: "rules", Default: true},
		{Name: "extra_deck", Group: "rules", Default: false},
		{Name: "machine_empathy", Group: "rules", Default: "for_good", Choices: []string{"for_good", "this_turn"}},
	}
	copies := func(name, group string) game.Option {
		return game.Option{Name: name + "_copies", Group: group, Default: 1, Max: MaxSeats}
	}
	for weapon := Handgun; weapon <= IcePick; weapon++ {
		points := game.Option{Name: weapon.String() + "_points", Group: "weapons", Default: usualPoints[weapon], Min: 1, Max: 9}
		if partyPoints[weapon] != usualPoints[weapon] {
			points.Presets = inParty(partyPoints[weapon])
		}
		list = append(list, points, copies(weapon.String(), "weapons"))
	}
	for mutation := Teleportation; mutation <= Pyrokinesis; mutation++ {
		group := "mutations"
		if mutation >= Precognition {
			group = "extra_mutations"
		}
		list = append(list, copies(mutation.String(), group))
	}
	return list
}

func inParty(value any) map[string]any { return map[string]any{party: value} }

func newHouse(seats int, o game.Options) (game.Rules[State, Action, Event, View], error) {
	cells, _ := islandFor(seats)
	isParty := o.Choice(game.Preset) == party
	if isParty {
		cells = partyIsland(o.Number("turns"))
	}
	h := &House{
		Seats: seats, Games: o.Number("games"), Lives: o.Number("lives"), Turns: o.Number("turns"),
		Island: 1<<cells - 1, Goals: o.Switch("goals"), Party: isParty, SwapBack: o.Choice("machine_empathy") == "this_turn",
	}
	for weapon := Handgun; weapon <= IcePick; weapon++ {
		h.Points[weapon] = o.Number(weapon.String() + "_points")
		h.Weapons = append(h.Weapons, slices.Repeat([]Weapon{weapon}, o.Number(weapon.String()+"_copies"))...)
	}
	for mutation := Teleportation; mutation <= Pyrokinesis; mutation++ {
		if mutation < Precognition || o.Switch("extra_deck") {
			h.Mutations = append(h.Mutations, slices.Repeat([]Mutation{mutation}, o.Number(mutation.String()+"_copies"))...)
		}
	}
	switch {
	case len(h.Weapons) < seats:
		return nil, game.Refuse(game.BadOption, "%d players need at least as many weapon cards, not %d", seats, len(h.Weapons))
	case len(h.Mutations) < seats:
		return nil, game.Refuse(game.BadOption, "%d players need at least as many mutation cards, not %d", seats, len(h.Mutations))
	}
	return h, nil
}
