package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// rival is what the table shows of another seat.
type rival struct {
	// turns counts its discards, and sets its declared sets.
	turns, sets int
	// lately holds the kinds that it has just discarded or let pass, and earlier its other discards.
	lately, earlier mahjong.KindSet
	// wants holds the kinds of the flush that its sets point to, if any.
	wants mahjong.KindSet
	// readiness is the percent chance that it is waiting to win on a discard, and cost the value of that.
	readiness, cost int
}

func (o *outlook) readRival(seat int) rival {
	place, discards := &o.view.Places[seat], o.view.Discards()
	r := rival{sets: len(place.Sets())}
	for i, discard := range discards {
		own, age := int(discard.Seat) == seat, len(discards)-i
		if own {
			r.turns++
			r.earlier = r.earlier.With(discard.Tile)
		}
		if age <= 6 || own && age <= 16 {
			r.lately = r.lately.With(discard.Tile)
		}
	}
	sets := summarise(place.Sets(), o.view.Wind(seat))
	flowers, lone := place.Flowers.Len()+sets.flowers, r.sets == 4
	for suit := range mahjong.Honours {
		allowed := kindsOfSuit(suit) | honours
		if r.sets >= 2 && sets.kinds&^allowed == 0 && (r.earlier&kindsOfSuit(suit)).Len() <= 1 {
			r.wants |= allowed
		}
	}
	// Each set makes a pattern likelier.
	likely := func(pattern int8) int { return int(pattern) * (r.sets + 1) / 6 }
	switch {
	case !sets.exposed:
		flowers += o.patternFlowers(0, true)
	case r.wants != 0:
		flowers += likely(o.house.Values.HalfFlush)
	case r.sets >= 3 && !sets.chows:
		flowers += likely(o.house.Values.AllPungs)
	default:
		flowers += o.patternFlowers(0, false)
	}
	// Holding a tile back does not save the whole payment, because the hand may be lost in another way.
	payment := o.payment(o.points(flowers, lone), seat)
	r.cost = max(payment-winBonus, payment/4)
	r.readiness = min(max(0, 3*(r.turns+2*r.sets)-12), 50)
	if lone {
		r.readiness = 100
	}
	if !o.reachesMinimum(flowers, yixing.ByDiscard, lone) {
		r.readiness /= 4 // it needs flowers that nobody can see
	}
	return r
}
