package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// exposure weighs the waits that a tile would fill, by how many ways the unseen tiles could make them.
func (o *outlook) exposure(r *rival, t mahjong.Tile) int {
	left := int(o.unseen[t])
	weight := 3*left + 3*left*(left-1)/2 // waiting for a pair, or with two pairs
	if t.IsSuited() && r.sets < 4 {
		rank := t.Rank()
		ways := func(a, b mahjong.Tile) int { return int(o.unseen[a]) * int(o.unseen[b]) }
		// A seat does not discard its own winning tile, so that tells against the wait's other end too.
		twoSided := func(a, b, otherEnd mahjong.Tile, edge bool) int {
			if edge || r.lately.Has(otherEnd) {
				return ways(a, b)
			}
			return 4 * ways(a, b)
		}
		if rank >= 3 {
			weight += twoSided(t-2, t-1, t-3, rank == 3)
		}
		if rank <= 7 {
			weight += twoSided(t+1, t+2, t+3, rank == 7)
		}
		if rank >= 2 && rank <= 8 {
			weight += 2 * ways(t-1, t+1)
		}
	}
	if r.lately.Has(t) {
		weight /= 8
	} else if r.earlier.Has(t) {
		weight /= 2
	}
	if r.wants.Has(t) {
		weight *= 3
	}
	return weight
}

// danger is the expected payment for discarding each kind, and the chance of it in thousandths.
type danger [mahjong.Kinds]struct{ loss, chance int }

func (o *outlook) readDanger() (d danger) {
	for places := 1; places < yixing.Seats; places++ {
		r := o.readRival((o.view.Seat + places) % yixing.Seats)
		var weights [mahjong.Kinds]int
		total := 1
		for t := range mahjong.Tile(mahjong.Kinds) {
			weights[t] = o.exposure(&r, t)
			total += weights[t]
		}
		const waitsPerTenHands = 17
		for t, weight := range weights {
			chance := r.readiness * waitsPerTenHands * weight / total
			d[t].chance += chance
			d[t].loss += chance * r.cost / 1000
		}
	}
	return d
}

// risk is the chance that a discard gives a rival the win, and the points that it can be expected to cost.
type risk struct{ chance, loss float32 }

func (a *appraisal) riskOfDiscard(t mahjong.Tile) risk {
	return risk{float32(a.thumb.danger[t].chance) / 1000, a.loss(t)}
}

// riskOf is that of an action's own discard, or for a kong that of the one which follows its replacement.
func (a *appraisal) riskOf(v valued) (mean risk) {
	switch v.action.Verb {
	case yixing.DoDiscard, yixing.DoChow, yixing.DoPung:
		return a.riskOfDiscard(v.then)
	case yixing.DoKong:
		for t := range allKinds.All() {
			if drawn := v.after; a.unseen[t] > 0 {
				drawn.hand[t]++
				next, share := a.riskOfDiscard(a.likelyDiscards(drawn, 0, 1)[0]), mul(float32(a.unseen[t]), a.drawn[t])
				mean = risk{mean.chance + mul(share, next.chance), mean.loss + mul(share, next.loss)}
			}
		}
	}
	return mean
}
