package main

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
)

// run is one seat's hand.
type run struct {
	decisions []bot.Experience
	points    float32
	// dealtIn says that its last decision's own discard ended the hand.
	dealtIn bool
}

// practise plays a hand with one mind in every seat.
func practise(mind *bot.Mind) func(*yixing.Driver, game.Seed) []run {
	return func(d *yixing.Driver, seed game.Seed) []run {
		runs, pupils := make([]run, yixing.Seats), make([]bot.Strategy, yixing.Seats)
		for seat := range pupils {
			pupils[seat] = bot.Pupil{Mind: mind, Note: func(made bot.Experience) {
				runs[seat].decisions = append(runs[seat].decisions, made)
			}}
		}
		must(d.Finish(pupils, seed.Rand()))
		outcome := &d.State.Outcome
		for seat := range runs {
			runs[seat].points = float32(outcome.Payments[seat])
			runs[seat].dealtIn = !outcome.Drawn() && outcome.Win.By == yixing.ByDiscard && outcome.Win.From == seat
		}
		return runs
	}
}

const (
	// trust is how far a hand's worth is taken from what came after the next decision, and not from the next estimate.
	trust        = .5
	valuerEpochs = 8
	valuerBatch  = 512
)

type example struct {
	state  *bot.Afterstate
	points float32
}

// examples is by TD(λ). A discard's risk counts as it was read and not as it fell, which takes out much of the luck.
func (r run) examples(valuer *neural.Net, all []example) []example {
	next := r.points
	for i, made := range slices.Backward(r.decisions) {
		worth := made.Points(valuer)
		if !r.dealtIn || i < len(r.decisions)-1 {
			all = append(all, example{made.Afterstate, next})
			worth += float32(trust * (next - worth))
		}
		next = float32((1-made.Chance)*worth) - made.Loss
	}
	return all
}

func teachValuer(valuer *neural.Net, runs []run, rng *rand.Rand) {
	learner := valuer.Learner()
	var all []example
	for epoch := range valuerEpochs {
		all = all[:0]
		for _, r := range runs {
			all = r.examples(valuer, all)
		}
		for done, at := range rng.Perm(len(all)) {
			if all[at].state.Teach(learner, all[at].points); done%valuerBatch == valuerBatch-1 {
				learner.Step(fading(.002, epoch*len(all)+done, valuerEpochs*len(all)), .1)
			}
		}
	}
}
