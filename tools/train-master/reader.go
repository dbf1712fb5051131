package main

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
)

const (
	// nextDiscards is how far ahead a rival's discards are foretold.
	nextDiscards = 4
	readerEpochs = 3
	readerBatch  = 16
)

// watch plays a hand among hard bots, and gives a sighting of one rival for each turn.
func watch(d *driver, seed game.Seed) (sightings []bot.Sighting) {
	hard := bot.Bots[slices.IndexFunc(bot.Bots, func(b game.Bot[yixing.Action, yixing.View]) bool { return b.Name == "hard" })].Strategy
	viewOf := func(seat int) *yixing.View {
		view := new(yixing.View)
		d.Rules.View(&d.State, game.Viewer{Seat: seat}, view)
		return view
	}
	rng := seed.Rand()
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		if rival := viewOf((seat + 1 + rng.IntN(yixing.Seats-1)) % yixing.Seats); d.State.Step == yixing.Playing && bot.Judged(rival) {
			sightings = append(sightings, bot.Sighting{View: viewOf(seat), Rival: rival})
		}
		must(d.Act(seat, d.Ask(seat, hard, rng)))
	}
	for i := range sightings {
		s := &sightings[i]
		for _, discard := range d.State.Discards()[len(s.View.Discards()):] {
			if int(discard.Seat) == s.Rival.Seat && len(s.Next) < nextDiscards {
				s.Next = append(s.Next, discard.Tile)
			}
		}
	}
	return sightings
}

func teachReader(reader *neural.Net, sightings []bot.Sighting, rng *rand.Rand) {
	learner := reader.Learner()
	for epoch := range readerEpochs {
		for done, at := range rng.Perm(len(sightings)) {
			if sightings[at].Teach(learner); done%readerBatch == readerBatch-1 {
				learner.Step(fading(.003, epoch*len(sightings)+done, readerEpochs*len(sightings)), .01)
			}
		}
	}
}

// fading is a rate of learning that falls evenly to 0.
func fading(first float32, done, all int) float32 {
	return float32(first*float32(all-done)) / float32(all)
}
