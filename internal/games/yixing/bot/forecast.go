package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// mostTurns is how far ahead the search looks. Few hands last longer.
const mostTurns = 15

// curve is what a hand is worth, in points above never winning, if it is held after each number of
// further turns. Every product below is converted to float32 on its own, which keeps a compiler
// from fusing it with a sum, so all platforms agree to the last bit.
type curve [mostTurns + 1]float32

func mul(a, b float32) float32 { return float32(a * b) }

// forecast is the table's likely future, as simulations of whole hands show it.
type forecast struct {
	*outlook
	// turns is how many more tiles the bot can draw.
	turns int
	// survives is the chance that nobody else wins in each turn.
	survives curve
	// stake is what the bot can expect to pay from each turn on, if it never wins.
	stake curve
	// drawn and discarded are the chances that the bot's next draw, or one rival's next discard, is
	// one particular unseen copy of a kind.
	drawn, discarded [mahjong.Kinds]float32
	// flowers holds the chances of having drawn 0, 1 and 2 more flower tiles by each turn.
	flowers [3]curve
	prizes  [2][2][mostFlowers + 1]*prize
}

// People keep middle tiles, and follow each other's discards. So a kind that is near an edge, or has
// been discarded, is likelier to be in the wall and likelier to be thrown. Rows are by how often it
// has been discarded, and columns by honour, 1 or 9, 2 or 8, 3 or 7, 4 or 6, and 5.
var (
	inWall = [3][6]float32{{1.05, .97, .90, .85, .81, .79}, {1.40, 1.23, 1.09, .99, .93, .92}, {1.58, 1.42, 1.25, 1.10, 1.03, 1.00}}
	thrown = [3][6]float32{{1.30, 1.35, 1.15, .75, .42, .33}, {1.50, 1.70, 1.65, 1.40, 1.20, 1.10}, {1.60, 1.75, 1.75, 1.60, 1.50, 1.45}}
)

// usualLoss is what a hand that another seat wins costs the bot, its own deal-ins included.
const usualLoss = 2.75

// hazard is the chance that one of three rivals wins in a turn of the hand.
func hazard(turn int) float32 {
	return min(max(mul(.0128, float32(turn)-3.1), .002), .17)
}

func (o *outlook) forecast() *forecast {
	f := &forecast{outlook: o, turns: min(o.view.TilesLeft/yixing.Seats, mostTurns)}
	for k := range f.survives {
		f.survives[k] = 1 - hazard(o.turn+k)
	}
	loss := mul(usualLoss, float32(o.stakes)) / 3
	for k := o.view.TilesLeft/yixing.Seats - 1; k >= 0; k-- {
		at := min(k, mostTurns)
		f.stake[at] = mul(hazard(o.turn+k), loss) + mul(1-hazard(o.turn+k), f.stake[min(k+1, mostTurns)])
	}
	f.drawn, f.discarded = o.chances(&inWall), o.chances(&thrown)

	perDraw := float32(o.unseenFlowers) / float32(o.view.TilesLeft+1)
	none, one := float32(1), float32(0)
	for k := range f.survives {
		none, one = mul(none, 1-min(perDraw, 1)), mul(one, 1-min(perDraw, 1))+mul(none, min(perDraw, 1))
		f.flowers[0][k], f.flowers[1][k], f.flowers[2][k] = none, one, 1-none-one
	}
	return f
}

func (o *outlook) chances(weights *[3][6]float32) (chances [mahjong.Kinds]float32) {
	for t := range mahjong.Tile(mahjong.Kinds) {
		chances[t] = weights[min(o.view.Discarded[t], 2)][edgeDistance(t)]
	}
	o.normalise(&chances)
	return chances
}

// normalise makes the chances of all the unseen copies add up to 1.
func (o *outlook) normalise(chances *[mahjong.Kinds]float32) {
	total := float32(1e-3)
	for t, chance := range chances {
		total += mul(chance, float32(o.unseen[t]))
	}
	for t := range chances {
		chances[t] /= total
	}
}

// mostFlowers is more than any hand has.
const mostFlowers = 180

// prize is the chance in each turn that a win reaches its minimum, and what it then gains.
type prize struct{ chance, gain curve }

func (f *forecast) prize(flowers int, by yixing.By, lone bool) *prize {
	slot := &f.prizes[by][0][min(flowers, mostFlowers)]
	if lone {
		slot = &f.prizes[by][1][min(flowers, mostFlowers)]
	}
	if *slot != nil {
		return *slot
	}
	p, payers := &prize{}, float32(f.stakes)
	if by != yixing.BySelf {
		payers /= 3
	}
	for more := range f.flowers {
		if !f.reachesMinimum(flowers+more, by, lone) {
			continue
		}
		points := mul(float32(f.gain(flowers+more, lone))/point, payers)
		for k, chance := range f.flowers[more] {
			p.chance[k] += chance
			p.gain[k] += mul(chance, points+f.stake[k])
		}
	}
	for k, chance := range p.chance {
		p.gain[k] /= max(chance, 1e-6)
	}
	*slot = p
	return p
}

// chance is something that may happen in a turn, and what the hand is then worth. A step leads to
// a hand's curve; a win has a prize.
type chance struct {
	rate  float32
	step  *curve
	prize *prize
}

// worth is the curve of a hand with these chances on the bot's draws and on its rivals' discards.
// The bot takes each only where that beats waiting, so it may pass a cheap win to draw a better one.
func (f *forecast) worth(draws, claims []chance) (value curve) {
	for k := f.turns - 1; k >= 0; k-- {
		later := value[k+1]
		waiting := later
		for i := range draws {
			waiting += draws[i].gainOver(later, k, 1)
		}
		waiting = mul(waiting, f.survives[k])
		value[k] = waiting
		for i := range claims {
			value[k] += claims[i].gainOver(waiting, k, f.survives[k])
		}
	}
	return value
}

func (c *chance) gainOver(waiting float32, k int, survives float32) float32 {
	if c.prize != nil {
		return mul(mul(c.rate, c.prize.chance[k]), max(0, c.prize.gain[k]-waiting))
	}
	return mul(c.rate, max(0, mul(c.step[k+1], survives)-waiting))
}
