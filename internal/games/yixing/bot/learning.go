package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
	"github.com/parlor/parlor/mahjong"
)

// Sighting is one seat's view of a rival, with the truth.
type Sighting struct {
	// View is the seat's, and Rival the rival's own at the same moment.
	View, Rival *yixing.View
	// Next is the rival's next few discards.
	Next []mahjong.Tile
}

// Teach shows a reader's learner what was true of each kind. Each output's loss is Poisson's.
func (s Sighting) Teach(learner *neural.Learner) {
	o, own := newOutlook(s.View, true), newOutlook(s.Rival, true)
	signs, hand := o.readSigns(s.Rival.Seat), positionOf(s.Rival)
	waits := o.house.Waits(&hand.hand, hand.declaredSets())
	for t := range allKinds.All() {
		var seen [readings]float32
		if seen[holds] = float32(hand.hand[t]); waits.Has(t) {
			win := own.worthOfWin(&hand, t)
			if o.reachesMinimum(win.selfDrawn, yixing.BySelf, win.lone) {
				seen[waitsOn] = 1
			}
			if o.reachesMinimum(win.onDiscard, yixing.ByDiscard, win.lone) && !s.Rival.PassedWins.Has(t) {
				seen[winsOn], seen[costs] = 1, float32(o.payment(o.points(win.onDiscard, win.lone), s.Rival.Seat))/point/signs.usualPayment
			}
		}
		if slices.Contains(s.Next, t) {
			seen[throws] = 1
		}
		left := float32(o.unseen[t])
		chances := [readings]float32{winsOn: 1, costs: 1, holds: left, throws: mul(left, float32(len(s.Next))), waitsOn: 1}
		// Rare things would otherwise have little say.
		says := [readings]float32{winsOn: 2, costs: 1, holds: .5, throws: .5, waitsOn: 1}
		learner.Add(&signs.of(t).Layer, func(outputs *neural.Layer) {
			for i, chance := range chances {
				if outputs[i] = mul(mul(chance, usualReading[i]), neural.Exp(outputs[i])); chance > 0 {
					outputs[i] = mul(outputs[i]-seen[i], says[i])
				}
			}
		})
	}
}

// Experience is an action of the master's, for its valuer to learn from.
type Experience struct {
	*Afterstate
	// Chance and Loss are its discard's risk, as it was read.
	Chance, Loss float32
}

// Pupil is the master with any Mind, and one search for each decision.
type Pupil struct {
	*Mind
	// Note is told of each action that leaves a hand.
	Note func(Experience)
}

// Choose implements game.Strategy.
func (p Pupil) Choose(view *yixing.View, legal []yixing.Action, budget game.Budget, rng *rand.Rand) yixing.Action {
	v := p.choose(view, legal, balanced, 1, budget, rng)
	if v.state != nil {
		p.Note(Experience{v.state, v.risk.chance, v.risk.loss})
	}
	return v.action
}

// Teach shows a valuer's learner the points that a hand turned out to be worth. An error counts in proportion to the hand's size.
func (s *Afterstate) Teach(learner *neural.Learner, points float32) {
	size := max(s.sizes[0], 0) + s.sizes[1] + s.sizes[2] + 1
	learner.Add(&s.inputs, func(outputs *neural.Layer) {
		slope := (s.points(outputs) - points) / mul(size, size)
		outputs[0], outputs[1], outputs[2] = mul(slope, s.sizes[0]), -mul(slope, s.sizes[1]), -mul(slope, s.sizes[2])
	})
}
