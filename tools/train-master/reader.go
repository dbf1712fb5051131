package main

import (
	"math/rand/v2"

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
func watch(d *yixing.Driver, seed game.Seed) (sightings []bot.Sighting) {
	hard, rng := bot.Named("hard"), seed.Rand()
	for waiting := d.Rules.Waiting(&d.State); waiting != 0; waiting = d.Rules.Waiting(&d.State) {
		seat := waiting.First()
		if rival := yixing.ViewOf(d, (seat+1+rng.IntN(yixing.Seats-1))%yixing.Seats); d.State.Step == yixing.Playing && bot.Judged(rival) {
			sightings = append(sightings, bot.Sighting{View: yixing.ViewOf(d, seat), Rival: rival})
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
