package bot

import (
	"math"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// thinker values the hand that each legal action leaves, takes off the danger, and picks the best.
type thinker struct {
	level       level
	personality personality
}

func (t thinker) Choose(view *yixing.View, legal []yixing.Action, _ game.Budget, rng *rand.Rand) yixing.Action {
	if len(legal) == 1 || legal[0].Verb == yixing.DoWin {
		return legal[0]
	}
	if view.Step == yixing.LastTileOffered {
		return lastTile(view)
	}
	if view.Step != yixing.Playing && legal[0].Verb != yixing.DoKong && rng.IntN(100) < t.level.overlooks {
		return yixing.Action{Verb: yixing.DoPass}
	}
	d := t.consider(view)
	best, bestValue := legal[0], math.MinInt
	for _, action := range legal {
		value := d.value(action)
		if spread := t.level.misjudgement; spread > 0 {
			value += max(value, -value) * (rng.IntN(spread+1) - rng.IntN(spread+1)) / 100
		}
		if value > bestValue {
			best, bestValue = action, value
		}
	}
	return best
}

// lastTile is drawn only by a ready hand: any other would have to discard it.
func lastTile(view *yixing.View) yixing.Action {
	if view.House.ShantenBeside(view.Hand(), view.Places[view.Seat].Sets()) == 0 {
		return yixing.Action{Verb: yixing.DoDraw}
	}
	return yixing.Action{Verb: yixing.DoDecline}
}

// decision holds what the actions of one prompt are valued from.
type decision struct {
	*outlook
	now    position
	danger danger
	// scoresWaits is off for a distant hand, even after a claim: a worked-out value and a rule of
	// thumb do not compare well.
	scoresWaits        bool
	caution, eagerness int
}

func (t thinker) consider(view *yixing.View) *decision {
	d := &decision{
		outlook:     newOutlook(view, t.level.countsRivers),
		now:         positionOf(view),
		scoresWaits: t.level.scoresWaits && mahjong.Shanten(view.Hand()) <= 0,
		caution:     t.level.caution * t.personality.caution / 100,
		eagerness:   t.level.eagerness * t.personality.eagerness / 100,
	}
	if d.caution > 0 {
		d.danger = d.readDanger()
	}
	return d
}

func (d *decision) value(action yixing.Action) int {
	switch {
	case action.Verb == yixing.DoDiscard:
		return d.valueOfDiscard(d.now, action.Tile)
	case action.Verb == yixing.DoPass:
		// A claim is weighed against the next draw, which brings a discard too.
		return d.valueOfHand(&d.now) - d.leastLoss()
	case d.view.Step == yixing.Playing:
		after := d.now.withOwnKong(action.Tile)
		value := d.valueOfKong(&after)
		if after.declared == d.now.declared { // an added kong can be robbed
			value -= d.loss(action.Tile) * d.robbedTimes(action.Tile) / 2
		}
		return value
	}
	set := action.Claim(d.view.Last)
	after := d.now.with(set)
	value := math.MinInt32
	if action.Verb == yixing.DoKong {
		value = d.valueOfKong(&after)
	} else {
		ban := d.house.ChowBan(set, int(after.declared))
		for t := range (yixing.KindsIn(&after.hand) &^ ban).All() {
			value = max(value, d.valueOfDiscard(after, t))
		}
	}
	return value + max(value, 0)*(d.eagerness-100)/100
}

// valueOfKong allows for the replacement, which is a free draw and may pay double.
func (d *decision) valueOfKong(p *position) int { return d.valueOfHand(p)*115/100 - d.leastLoss() }

func (d *decision) valueOfDiscard(p position, t mahjong.Tile) int {
	p.hand[t]--
	value := d.valueOfHand(&p)
	return value - value*d.danger[t].chance/1000 - d.loss(t)
}

func (d *decision) loss(t mahjong.Tile) int { return d.danger[t].loss * d.caution / 100 }

// robbedTimes is how many times a discard's loss a robbed kong costs, as far as the house's cap allows.
// The callers halve it, so it is at least 2.
func (d *decision) robbedTimes(t mahjong.Tile) int {
	if risk := d.danger[t]; d.house.MaxPoints > 0 && risk.loss > 0 {
		return min(d.house.RobbedKongTimes, max(2, risk.chance*d.house.MaxPoints/risk.loss))
	}
	return d.house.RobbedKongTimes
}

func (d *decision) leastLoss() int {
	least := math.MaxInt
	for t, count := range d.now.hand {
		if count > 0 {
			least = min(least, d.loss(mahjong.Tile(t)))
		}
	}
	return least
}

// valueOfHand takes a hand that is due to draw.
func (d *decision) valueOfHand(p *position) int {
	way := p.toSets()
	if d.scoresWaits && way.shanten == 0 {
		return either(d.valueOfWaits(p, way.improving), d.patternValue(p, way.shanten))
	}
	plain := d.plainValue(p, way)
	if d.scoresWaits {
		plain = plain * 7 / 10 // rules of thumb are more hopeful than the worked-out choices
	}
	return either(plain, d.patternValue(p, -1))
}

func (d *decision) valueOfWaits(p *position, waits mahjong.KindSet) int {
	next := d.newRace(0)
	for t := range waits.All() {
		left := int(d.unseen[t])
		d.addWins(&next, left*drawRate, 3*left*discardRate(t), d.worthOfWin(p, t))
	}
	return next.value()
}
