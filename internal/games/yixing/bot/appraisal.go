package bot

import (
	"cmp"
	"math"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
	"github.com/parlor/parlor/mahjong"
)

// appraisal gives the actions of one prompt their expected values, by the explorer's search.
type appraisal struct {
	explorer
	// thumb ranks discards roughly, so that the likely ones are searched first.
	thumb   *decision
	caution float32
	budget  game.Budget
	// The master has these too. found is of the hand that was last searched.
	reading *reading
	valuer  *neural.Net
	found   survey
}

// valued is an action, and the points that the seat can expect from the hand if it takes it.
type valued struct {
	action yixing.Action
	points float32
	// after is the hand that it leaves, with then the discard that follows a chow or a pung.
	after position
	then  mahjong.Tile
	// For the master, state is that hand as it was valued, and risk that of the discard on the way to it.
	state *Afterstate
	risk  risk
}

func newAppraisal(view *yixing.View, caution float32, budget game.Budget, rng *rand.Rand) *appraisal {
	thumb := thinker{normal, balanced}.consider(view)
	thumb.scoresWaits = false
	return &appraisal{
		explorer: explorer{forecast: thumb.forecast(), salt: rng.Uint64(), known: make(map[uint64]*curve, 1024)},
		thumb:    thumb, caution: caution, budget: budget,
	}
}

// A kong's replacement is a free draw that may pay double. A claimed one still costs the turn's draw.
const (
	ownKongGain     = 1.2
	claimedKongGain = 1.1
)

func (a *appraisal) of(action yixing.Action) valued {
	view, now := a.view, a.thumb.now
	v := valued{action: action, after: now}
	switch {
	case action.Verb == yixing.DoWin:
		v.points = float32(view.WinPays())
		return v
	case action.Verb == yixing.DoDiscard:
		v = a.ofDiscard(now, action.Tile, 0)
	case action.Verb == yixing.DoPass:
		// A claim is weighed against the next draw, which brings a discard too.
		a.settle(&v, a.ofHand(now, 0)-a.leastLoss(), 0)
	case view.Step == yixing.Playing:
		v.after = now.withOwnKong(action.Tile)
		if a.settle(&v, a.ofKong(v, ownKongGain), 0); v.after.declared == now.declared {
			v.points -= mul(a.loss(action.Tile), float32(a.thumb.robbedTimes(action.Tile))/2) // an added kong can be robbed
		}
	case action.Verb == yixing.DoKong:
		v.after = now.with(action.Claim(view.Last))
		a.settle(&v, a.ofKong(v, claimedKongGain), 0)
	default:
		// A claim takes the place of the next draw. The nearer that draw was, the more of a turn it costs.
		late := float32((int(view.Last.Seat)-view.Seat+yixing.Seats)%yixing.Seats) / 3
		set := action.Claim(view.Last)
		after := now.with(set)
		v = a.bestDiscard(after, a.house.ChowBan(set, int(after.declared)), late, 3)
	}
	v.action, v.points = action, v.points-a.stake[0]
	return v
}

func (a *appraisal) ofDiscard(p position, t mahjong.Tile, late float32) valued {
	p.hand[t]--
	v := valued{action: yixing.Action{Verb: yixing.DoDiscard, Tile: t}, after: p, then: t}
	if a.settle(&v, a.ofHand(p, late), late); a.reading != nil {
		v.risk = a.reading.risks[t]
	}
	dealIn := a.riskOfDiscard(t)
	v.points = mul(v.points, 1-dealIn.chance) - dealIn.loss
	return v
}

// ofKong allows for the discard after the replacement: the hard level for its safest one, and the master for the likely ones.
func (a *appraisal) ofKong(v valued, gain float32) float32 {
	next := risk{0, a.leastLoss()}
	if a.reading != nil {
		next = a.riskOf(v)
	}
	return mul(mul(a.ofHand(v.after, 0), gain), 1-next.chance) - next.loss
}

// settle gives an action the worth of the hand that has just been searched, which the master corrects by what it has learned.
func (a *appraisal) settle(v *valued, hope, late float32) {
	if v.points = hope; a.valuer != nil {
		v.state = a.afterstate(&v.after, v.action.Verb, hope, late)
		v.points = v.state.Points(a.valuer) + a.stake[0]
	}
}

// likelyDiscards is the few that rules of thumb like best, the likeliest first.
func (a *appraisal) likelyDiscards(p position, banned mahjong.KindSet, most int) (tiles []mahjong.Tile) {
	var rough [mahjong.Kinds]int
	for t := range (yixing.KindsIn(&p.hand) &^ banned).All() {
		tiles, rough[t] = append(tiles, t), a.thumb.valueOfDiscard(p, t)
	}
	slices.SortStableFunc(tiles, func(x, y mahjong.Tile) int { return cmp.Compare(rough[y], rough[x]) })
	return tiles[:min(most, len(tiles))]
}

func (a *appraisal) bestDiscard(p position, banned mahjong.KindSet, late float32, most int) (best valued) {
	for i, t := range a.likelyDiscards(p, banned, most) {
		if v := a.ofDiscard(p, t, late); i == 0 || v.points > best.points {
			best = v
		}
		if a.budget.Spent() {
			break
		}
	}
	return best
}

func (a *appraisal) loss(t mahjong.Tile) float32 {
	return mul(float32(a.thumb.danger[t].loss)/point, a.caution)
}

func (a *appraisal) leastLoss() float32 {
	least := float32(math.MaxFloat32)
	for t := range yixing.KindsIn(a.view.Hand()).All() {
		least = min(least, a.loss(t))
	}
	return least
}

// ofHand values a hand that is due to draw, late by a part of a turn: its best aim, and a little
// for each other one that it keeps open.
func (a *appraisal) ofHand(p position, late float32) (value float32) {
	a.levels[0].position, a.found = p, survey{best: distance{shanten: deepest}}
	plain := mahjong.Shanten(&p.hand)
	for aim := range aims {
		if !a.allows(aim, &p) {
			continue
		}
		d := a.distanceTo(aim, &p)
		if !a.worthTrying(aim, d.shanten, plain) {
			continue
		}
		worth := a.value(0, aim, d)
		own := worth[0] + mul(late, mul(worth[1], a.survives[0])-worth[0])
		a.found.note(aim, d, own, worth)
		high, low := max(value, own), min(value, own)
		// A pattern of sets that is as near as any sets at all is the same plan, and no second one.
		if value = high; d.shanten > plain || aim < allPungs {
			value += mul(low, low) / (mul(3, high) + 1e-6)
		}
	}
	return value
}
