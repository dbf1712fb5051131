package bot

import (
	"slices"

	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/internal/games/yixing/bot/neural"
)

// survey is what the search found of one hand.
type survey struct {
	// worth is the best of each aim, with all the flushes as one.
	worth [flush + 1]float32
	// best is the distance to the aim that is worth the most, and lasts the part of that worth that is left three turns on.
	best  distance
	lasts float32
}

func (s *survey) note(a aim, d distance, worth float32, over *curve) {
	if worth > slices.Max(s.worth[:]) {
		s.best, s.lasts = d, over[3]/over[0]
	}
	s.worth[min(a, flush)] = max(s.worth[min(a, flush)], worth)
}

// Afterstate is a hand that an action has left, as the valuer takes it in. The inputs are proportions, and the sizes
// come from the search, so that the house's values and the dealer's streak carry through.
type Afterstate struct {
	inputs neural.Layer
	// Each of the valuer's outputs adds so many times itself: what winning may bring, what losing may cost, and what one more risk costs.
	sizes [3]float32
}

// valuerInputs is how many inputs afterstate puts.
const valuerInputs = 48

// Points is what the seat can expect from the hand.
func (s *Afterstate) Points(valuer *neural.Net) float32 {
	outputs := valuer.Run(&s.inputs)
	return s.points(&outputs)
}

func (s *Afterstate) points(outputs *neural.Layer) float32 {
	return mul(s.sizes[0], 1+outputs[0]) - mul(s.sizes[1], 1+outputs[1]) - mul(s.sizes[2], outputs[2])
}

// afterstate describes the hand that ofHand has just valued.
func (a *appraisal) afterstate(p *position, verb yixing.Verb, hope, late float32) *Afterstate {
	var in inputs
	r, found, plain, stake := a.reading, &a.found, p.toSets(), a.stake[0]
	flowers, sets := a.likelyFlowers(p)
	for _, worth := range found.worth {
		in.put(min(worth/(max(hope, 0)+.05), 1.5))
	}
	scale := float32(a.stakes) / 3
	in.put(max(hope, 0)/(max(hope, 0)+mul(4, scale)), max(hope, 0)/(max(hope, 0)+mul(.7, scale)), found.lasts)
	width := a.width(p, found.best.improving)
	in.oneOf(plain.shanten+1, 5)
	in.oneOf(found.best.shanten+1, 4)
	in.put(mul(a.width(p, plain.improving), 3), mul(width, 3), width/(width+.04))
	in.oneOf(int(p.declared), 4)
	known := flowers + a.patternFlowers(0, !sets.exposed)
	in.flags(sets.exposed, sets.chows, verb == yixing.DoPass, verb == yixing.DoKong, verb == yixing.DoPass && a.view.Seat == (a.view.Turn+1)%yixing.Seats)
	in.put(late, share(flowers, 4), share(max(0, a.house.MinDiscard-known), 3), share(max(0, a.house.MinDiscard-flowers), 3), share(a.unseenFlowers, 6))
	in.put(share(a.turn, 12), share(a.view.TilesLeft, 80), share(8, 8+a.view.TilesLeft), mul(r.threat, 12), mul(r.worst, 20))

	// The safest tiles are a way out, and the loose ones, with no other near them, will have to go.
	safest, next := float32(1), float32(1)
	var all, loose float32
	var pairs, looseCount, looseHonours int
	for t := range yixing.KindsIn(&p.hand).All() {
		chance := r.risks[t].chance
		for range p.hand[t] {
			safest, next, all = min(safest, chance), min(next, max(safest, chance)), all+chance
		}
		if p.hand[t] >= 2 {
			pairs++
		} else if tilesNear(&p.hand, t) <= 1 {
			if looseCount, loose = looseCount+1, loose+chance; t.IsHonour() {
				looseHonours++
			}
		}
	}
	usual := r.push.chance + .002
	in.put(min(safest/usual, 2), min(next/usual, 2), all/usual/float32(p.hand.Size()), min(loose/usual, 4)/2, mul(r.push.chance, 15))
	in.put(share(pairs, 4), share(looseCount, 4), share(looseHonours, 3), min(r.push.loss/usual/scale, 16)/8)
	return &Afterstate{in.Layer, [3]float32{hope, stake, mul(r.push.loss, 3)}}
}
