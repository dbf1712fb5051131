// Command liarsdice serves Liar's Dice. It is a whole game for Parlor, in Go alone.
package main

import (
	"github.com/parlor/parlor"
	"github.com/parlor/parlor/game"
)

var definition = game.Definition[state, bid, event, view]{
	Name: "liarsdice", MinSeats: 2, MaxSeats: 6,
	Options: func(int) []game.Option {
		return []game.Option{{Name: "dice", Default: 5, Min: 1, Max: 6}, {Name: "wild_ones", Default: true}}
	},
	New: func(seats int, options game.Options) (game.Rules[state, bid, event, view], error) {
		return rules{seats: seats, dice: options.Number("dice"), wild: options.Switch("wild_ones")}, nil
	},
	Bots:   []game.Bot[bid, view]{{Name: "normal", Strategy: odds{}}},
	Screen: &screen,
}

func main() { parlor.Main(parlor.Define(definition)) }
