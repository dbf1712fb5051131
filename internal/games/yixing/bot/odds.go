package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// A hand is a race. Each turn the bot may meet a tile that takes it a step on, or the hand may end.
// A rate is the weight of such an event, where one unseen tile drawn by the bot itself weighs 100.
// A value is in thousandths of a point.
const (
	drawRate = 100
	// usualDiscardRate is discardRate for a kind that is not known yet.
	usualDiscardRate = 75
	point            = 1000
	// winBonus is what a win saves on top of its points: the payment to whoever would have won instead.
	winBonus = 2600
)

// discardRate is the rate at which one other seat lets go of a copy of a kind.
func discardRate(t mahjong.Tile) int { return [...]int{115, 105, 85, 65, 55, 55}[edgeDistance(t)] }

// race adds up the events that can come next.
type race struct{ rate, weighted int }

func (r *race) add(rate, value int) {
	r.rate += rate
	r.weighted += rate * value
}

func (r race) value() int { return r.weighted / r.rate }

// newRace holds only the chance that the hand ends first, at a number of steps from now.
func (o *outlook) newRace(steps int) race {
	const turnsPerStep = 4
	turn := o.turn + steps*turnsPerStep
	turnsLeft := max(0, o.view.TilesLeft/yixing.Seats-steps*turnsPerStep/2)
	perMille := min(20+19*turn, 320) + 1500/(1+turnsLeft*turnsLeft)
	return race{rate: o.unseenCount*drawRate*perMille/1000 + 1}
}

// flowerChances spreads an expected number of flower tiles, in hundredths, over none, one and more.
func flowerChances(expected int) [3]int {
	none := 100 * 100 / (100 + expected + expected*expected/200)
	one := none * expected / 100
	return [...]int{none, one, 100 - none - one}
}
