package main

import (
	"runtime"
	"slices"

	"golang.org/x/sync/errgroup"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// houses is the rules of each hand in turn.
var houses = []game.Options{nil, nil, nil, nil, {game.Preset: "rulebook"}}

// playAll deals some hands on all cores, and joins what play makes of each, in the order of the hands.
func playAll[Example any](hands int, seed game.Seed, play func(*yixing.Driver, game.Seed) []Example) []Example {
	each := make([][]Example, hands)
	var workers errgroup.Group
	workers.SetLimit(runtime.GOMAXPROCS(0))
	for n := range hands {
		workers.Go(func() error {
			rules, _, err := yixing.Definition.Open(yixing.Seats, houses[n%len(houses)])
			if err == nil {
				d := game.Drive(rules)
				d.Deal(seed.Derive("deal", uint64(n)))
				each[n] = play(d, seed.Derive("bots", uint64(n)))
			}
			return err
		})
	}
	must(workers.Wait())
	return slices.Concat(each...)
}

func must(err error) {
	if err != nil {
		panic(err)
	}
}
