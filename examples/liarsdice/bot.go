package main

import (
	"math"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
)

// odds says whatever is likeliest to be true, with enough noise to bluff now and then.
type odds struct{}

func (odds) Choose(v *view, legal []bid, _ game.Budget, rng *rand.Rand) (best bid) {
	most := math.Inf(-1)
	for _, b := range legal {
		// A safe bid is worth little more than a fair one, and a higher one presses the next player.
		worth := min(v.chance(b), 0.7) + 0.01*float64(b.Count)
		if b.Count == 0 {
			worth = 0.95 - v.chance(v.Log[len(v.Log)-1].Bid)
		}
		if worth += 0.15 * rng.Float64(); worth > most {
			best, most = b, worth
		}
	}
	return best
}

// chance is how likely a bid is to be true, by the normal curve for the hidden dice.
func (v *view) chance(b bid) float64 {
	hidden, each := float64(showing(v.Hands, 0, false)), float64(showing([][]int{{1, 2, 3, 4, 5, 6}}, b.Face, v.Wild))/6
	lacking := float64(b.Count-showing(v.Hands, b.Face, v.Wild)) - 0.5
	return math.Erfc((lacking-hidden*each)/math.Sqrt(2*hidden*each*(1-each))) / 2
}
