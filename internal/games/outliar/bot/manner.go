package bot

import (
	"math/rand/v2"

	"github.com/parlor/parlor/internal/games/outliar"
)

// manner is a way to talk. Each figure is a chance, in one moment.
type manner struct {
	// What it says unprompted.
	accuses, reports, asks, vouches float64
	// proposes is whether it is the first to say that it is ready.
	proposes bool
	// seconds and objects are for answering a proposal aloud, with a card and without.
	seconds, objects float64
	// retorts is for accusing its accuser, and scolds for calling out a lie that was not about it.
	retorts, scolds float64
	// invents is for a false report, for vouching for its suspect, and for a Ready that it will not keep.
	invents float64
	// evades is for answering a question with no comment.
	evades float64
}

// manners go by seat, as the page's wordings do: blunt, chatty, sly and quiet.
var manners = [...]manner{
	{accuses: 0.45, reports: 0.05, proposes: true, seconds: 0.05, objects: 0.6, retorts: 0.7, scolds: 0.8},
	{accuses: 0.08, reports: 0.55, asks: 0.35, vouches: 0.12, proposes: true, seconds: 0.2, objects: 0.7, retorts: 0.1, scolds: 0.5, invents: 0.1},
	{accuses: 0.25, reports: 0.35, asks: 0.05, vouches: 0.2, proposes: true, objects: 0.3, retorts: 0.8, scolds: 0.3, invents: 0.7, evades: 0.35},
	{accuses: 0.03, reports: 0.06, objects: 0.3, scolds: 0.1, evades: 0.15},
}

// A whim is one of the things that chance decides in a bot's talk.
type whim int

const (
	toAccuse whim = iota
	toReport
	toAsk
	toVouch
	toRetort
	toScold
	toInvent
	toEvade
	toWeighIn
	toBeCandid
	// toPick is the first of one for each seat.
	toPick
)

// whims stay the same throughout a moment, so that being offered the floor again makes nothing likelier.
type whims [toPick + outliar.MaxSeats]float64

func drawWhims(rng *rand.Rand) (drawn whims) {
	for i := range drawn {
		drawn[i] = rng.Float64()
	}
	return drawn
}
