package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// aim is a kind of winning hand that the search works toward.
type aim uint8

const (
	anySets aim = iota
	sevenPairs
	thirteenUnrelated
	allPungs
	// The three flushes follow in the order of their suits, and then the three without honours.
	flush
	fullFlush  = flush + aim(mahjong.Honours)
	allHonours = fullFlush + aim(mahjong.Honours)
	aims       = allHonours + 1
)

// kinds is all that a hand may hold, for an aim from flush on.
func (a aim) kinds() mahjong.KindSet {
	switch {
	case a == allHonours:
		return honours
	case a >= fullFlush:
		return kindsOfSuit(mahjong.Suit(a - fullFlush))
	default:
		return kindsOfSuit(mahjong.Suit(a-flush)) | honours
	}
}

// pattern names the pattern of an aim, and picks its flowers from a list of values.
func (a aim) pattern(values *yixing.Patterns) (yixing.Item, int) {
	switch {
	case a == anySets:
		return "", 0
	case a == sevenPairs:
		return yixing.ItemSevenPairs, int(values.SevenPairs)
	case a == thirteenUnrelated:
		return yixing.ItemThirteenUnrelated, int(values.ThirteenUnrelated)
	case a == allPungs:
		return yixing.ItemAllPungs, int(values.AllPungs)
	case a < fullFlush:
		return yixing.ItemHalfFlush, int(values.HalfFlush)
	case a < allHonours:
		return yixing.ItemFullFlush, int(values.FullFlush)
	default:
		return yixing.ItemAllHonours, int(values.AllHonours)
	}
}

// openAims is the aims that a house allows, a bit each. At their usual values, a full flush and all honours are only
// the lucky ends of a flush; they are aims of their own where they gain more over a half flush.
func openAims(house *yixing.House) (open uint16) {
	values, usual := &house.Values, &yixing.UsualValues
	for a := range aims {
		switch {
		case a == sevenPairs && !house.SevenPairs, a == thirteenUnrelated && !house.ThirteenUnrelated:
		case a == allHonours && values.AllHonours-values.HalfFlush <= usual.AllHonours-usual.HalfFlush:
		case a >= fullFlush && a < allHonours && values.FullFlush-values.HalfFlush <= usual.FullFlush-usual.HalfFlush:
		default:
			open |= 1 << a
		}
	}
	return open
}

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
	case allHonours:
		return toAllHonours(&p.hand, int(p.declared))
	default:
		return toFlush(&p.hand, a.kinds())
	}
}

// allows reports whether the house and the declared sets leave an aim open.
func (o *outlook) allows(a aim, p *position) bool {
	return o.allowsBeside(a, p, summarise(p.declaredSets(), o.wind))
}

func (o *outlook) allowsBeside(a aim, p *position, sets summary) bool {
	switch {
	case o.aims&(1<<a) == 0:
		return false
	case a == anySets:
		return true
	case a < allPungs:
		return p.declared == 0
	case a == allPungs:
		return !sets.chows
	default:
		return sets.kinds&^a.kinds() == 0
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
		if strays := candidates &^ a.kinds(); strays != 0 {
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
// score holds already. A pattern is followed a step farther for each time that the house adds its usual worth.
func (o *outlook) worthTrying(a aim, shanten, plainShanten int) bool {
	farthest, farther := 3, 0
	if a >= flush || a == thirteenUnrelated {
		farthest = 4
	}
	if a != anySets && a != thirteenUnrelated {
		_, flowers := a.pattern(&o.house.Values)
		_, usual := a.pattern(&yixing.UsualValues)
		farther = min(max(0, flowers/usual-1), 2)
	}
	return a == anySets || shanten <= max(min(plainShanten+2, farthest)+farther, plainShanten) && shanten+plainShanten > 0
}
