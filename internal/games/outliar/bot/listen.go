package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// How far a speaker who is fully believed moves a story.
const (
	// tellsOfHand is the chance that a Ready or NotReady is true to the hand.
	tellsOfHand = 0.97
	// reportHolds is the chance that a reported card was there, and still is.
	reportHolds = 0.6
)

// ChooseAfter is Choose, with the talk for evidence.
func (l *level) ChooseAfter(v *outliar.View, legal []outliar.Action, talk *game.Talk, _ game.Budget, rng *rand.Rand) outliar.Action {
	if len(legal) == 1 {
		return legal[0]
	}
	// This leaves the random numbers with which Speak made its plan.
	drawWhims(rng)
	book := l.keepLedger(v, v.Rounds(), talk, talk.Moment.Number)
	return l.turnWith(v, book, rng).choose(legal)
}

// listen is a reading of some rounds and of the talk between them. Each statement counts by its speaker's present
// credence, so a lie that comes out also undoes what was said before it.
func (l *level) listen(v *outliar.View, rounds []outliar.Round, book *ledger) *reading {
	r := begin(v, l.attention)
	book.replay(rounds, func(said *line) {
		credence := book.accounts[said.by].credence
		if said.news && said.Word == outliar.NotReady && !l.deaf {
			r.objectors = r.objectors.With(said.by)
		}
		// A bot gives no credence to itself.
		switch {
		case !said.news || credence == 0:
		case said.Word == outliar.Ready:
			r.heardOfHand(said.by, mix(0.5, tellsOfHand, credence))
		case said.Word == outliar.NotReady:
			r.heardOfHand(said.by, mix(0.5, 1-tellsOfHand, credence))
		default:
			r.heardClaim(said, credence, times(credence, l.gullibility))
		}
	}, func(_ int, round *outliar.Round) {
		r.follow(round)
		r.objectors = 0
	})
	return r
}

// heardOfHand takes the chance that a seat would say what it did if it were armed.
func (r *reading) heardOfHand(seat int, ifArmed float64) {
	for _, h := range r.quarries(seat) {
		r.weigh(h, 2*h.observe(ifArmed, 1-ifArmed))
	}
}

// heardClaim takes in what one seat says of another. sway is the odds that it adds to a story.
func (r *reading) heardClaim(said *line, credence, sway float64) {
	switch h := &r.hunts[said.by][said.Seat]; {
	case said.Word == outliar.Suspect:
		h.fit = times(h.fit, 1+sway)
	case said.Word == outliar.Trust:
		h.fit /= 1 + sway/2
	case said.Seat != r.me:
		for quarry, h := range r.quarries(said.Seat) {
			if holds := times(credence, reportHolds); said.Card.Against(quarry) {
				h.fit = times(h.fit, 1+sway/4)
				h.armed, h.byLuck = either(h.armed, holds), either(h.byLuck, holds)
			}
		}
	}
}
