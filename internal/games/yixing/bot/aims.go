package bot

import "github.com/parlor/parlor/mahjong"

// aim is a kind of winning hand that the search works toward.
type aim uint8

const (
	anySets aim = iota
	sevenPairs
	thirteenUnrelated
	allPungs
	// The three flushes follow in the order of their suits.
	flush
	aims = flush + aim(mahjong.Honours)
)

func (o *outlook) distanceTo(a aim, p *position) distance {
	switch a {
	case anySets:
		return p.toSets()
	case sevenPairs:
		return toSevenPairs(&p.hand, o.house.FourAsTwoPairs)
	case thirteenUnrelated:
		return toThirteenUnrelated(&p.hand)
	case allPungs:
		return toAllPungs(&p.hand, int(p.declared))
	default:
		return toFlush(&p.hand, mahjong.Suit(a-flush))
	}
}

// allows reports whether the house and the declared sets leave an aim open.
func (o *outlook) allows(a aim, p *position) bool {
	switch sets := summarise(p.declaredSets(), o.wind); a {
	case anySets:
		return true
	case sevenPairs:
		return p.declared == 0 && o.house.SevenPairs
	case thirteenUnrelated:
		return p.declared == 0 && o.house.ThirteenUnrelated
	case allPungs:
		return !sets.chows
	default:
		return sets.kinds&^(kindsOfSuit(mahjong.Suit(a-flush))|honours) == 0
	}
}

// way is a discard, and the distance that it leaves.
type way struct {
	tile mahjong.Tile
	distance
}

// waysTo lists the discards that leave a hand at most a given distance from an aim.
func (o *outlook) waysTo(a aim, p *position, shanten int, out []way) []way {
	if a == anySets {
		if mahjong.Shanten(&p.hand) > shanten {
			return out
		}
		var buffer [14]mahjong.Discard
		for _, discard := range mahjong.Discards(&p.hand, buffer[:0]) {
			if discard.Shanten > shanten {
				continue
			}
			p.hand[discard.Tile]--
			if d := p.possible(distance{discard.Shanten, discard.Improving}); d.shanten <= shanten {
				out = append(out, way{discard.Tile, d})
			}
			p.hand[discard.Tile]++
		}
		return out
	}
	kinds := byCount(&p.hand)
	candidates := allKinds &^ kinds[0]
	if a >= flush {
		// Any stray is as good as another.
		if strays := candidates &^ kindsOfSuit(mahjong.Suit(a-flush)) &^ honours; strays != 0 {
			candidates = strays & -strays
		}
	} else if a != thirteenUnrelated && kinds[1] != 0 {
		candidates = kinds[1]
	}
	for t := range candidates.All() {
		p.hand[t]--
		if d := o.distanceTo(a, p); d.shanten <= shanten {
			out = append(out, way{t, d})
		}
		p.hand[t]++
	}
	return out
}

// worthTrying leaves out the patterns that are too far off to matter, and those that a ready hand's
// score holds already.
func (a aim) worthTrying(shanten, plainShanten int) bool {
	farthest := 3
	if a >= flush || a == thirteenUnrelated {
		farthest = 4
	}
	return a == anySets || shanten <= max(min(plainShanten+2, farthest), plainShanten) && shanten+plainShanten > 0
}
