package bot

import (
	"math/bits"

	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// explorer is a Monte Carlo search over the unseen tiles. From a hand it follows the draws and
// claims that bring it nearer to an aim: all of them at first, and a weighted sample further on.
// The chance of taking a step is always exact, and only where the step leads is sampled. Hands that
// two choices both lead to are valued once, so most of the noise cancels when they are compared.
type explorer struct {
	*forecast
	// salt is the sample's randomness.
	salt   uint64
	known  map[uint64]*curve
	curves []curve
	// levels is working space for each depth, which recursion would otherwise put on the heap.
	levels [deepest + 2]workspace
}

const deepest = 8

type workspace struct {
	position
	draws, claims []chance
	picks         []pick
	ways          []way
}

var worthless curve

// left is how many copies of a kind an imagined hand may still meet.
func (e *explorer) left(p *position, t mahjong.Tile) float32 {
	return float32(max(0, int(e.unseen[t])-max(0, int(p.hand[t])-int(e.view.Hand()[t]))))
}

// width is the chance of drawing one of some kinds.
func (e *explorer) width(p *position, kinds mahjong.KindSet) (width float32) {
	for ; kinds != 0; kinds &= kinds - 1 {
		t := mahjong.Tile(bits.TrailingZeros64(uint64(kinds)))
		width += mul(e.left(p, t), e.drawn[t])
	}
	return width
}

// value takes the hand at a depth of the workspace, which is due to draw.
func (e *explorer) value(depth int, a aim, d distance) *curve {
	w := &e.levels[depth]
	if depth+d.shanten > e.turns || depth+d.shanten > deepest {
		return &worthless
	}
	if d.shanten == 0 {
		a = anySets // a ready hand is scored as it is
	}
	key := scramble(w.key(e.wind) + e.salt + uint64(a))
	if known := e.known[key]; known != nil && depth > 0 {
		return known
	}
	if w.draws, w.claims = w.draws[:0], w.claims[:0]; d.shanten == 0 {
		e.addWins(depth)
	} else {
		e.addSteps(depth, a, d, key)
	}
	if len(e.curves) == cap(e.curves) {
		e.curves = make([]curve, 0, 128)
	}
	e.curves = append(e.curves, e.worth(w.draws, w.claims))
	value := &e.curves[len(e.curves)-1]
	if depth > 0 {
		e.known[key] = value
	}
	return value
}

func (e *explorer) addWins(depth int) {
	w := &e.levels[depth]
	waits := e.house.Waits(&w.hand, w.declaredSets())
	for t := range waits.All() {
		if left := e.left(&w.position, t); left > 0 {
			win := e.worthOfWin(&w.position, t)
			w.draws = append(w.draws, chance{rate: mul(left, e.drawn[t]), prize: e.prize(win.selfDrawn, yixing.BySelf, win.lone)})
			w.claims = append(w.claims, chance{rate: mul(3*left, e.discarded[t]), prize: e.prize(win.onDiscard, yixing.ByDiscard, win.lone)})
		}
	}
	if depth > 0 {
		return
	}
	// A ready hand can still change to a better wait, a richer hand or a lone tile.
	for t := range (allKinds &^ waits).All() {
		if left := e.left(&w.position, t); left > 0 {
			w.draws = append(w.draws, chance{rate: mul(left, e.drawn[t]), step: e.afterDraw(depth, anySets, t, 0)})
			e.addClaims(depth, anySets, t, 0, left)
		}
	}
}

// usualGrowth stands for growth where it is not worked out.
const usualGrowth = 1.1

func (e *explorer) addSteps(depth int, a aim, d distance, random uint64) {
	w := &e.levels[depth]
	exposed := summarise(w.declaredSets(), e.wind).exposed
	mayClaim := a != sevenPairs && a != thirteenUnrelated
	// Far ahead, a hand that will be open anyway need not tell a claim from a draw.
	merged := mayClaim && depth > 0 && d.shanten > 1 && (exposed || a != anySets)
	growth := float32(usualGrowth)
	if depth == 0 && a == anySets {
		growth = e.growth(d)
	}
	w.picks = e.sample(&w.position, d, sampleSize(depth, d.shanten), random, w.picks[:0])
	for _, pick := range w.picks {
		t, left := pick.tile, mul(pick.scale, e.left(&w.position, pick.tile))
		draw, before := chance{rate: mul(mul(growth, left), e.drawn[t])}, len(w.claims)
		if merged && !exposed || mayClaim && !merged && (depth == 0 || d.shanten == 1) {
			e.addClaims(depth, a, t, d.shanten-1, left)
		}
		if merged && len(w.claims) > before {
			draw.step = w.claims[before].step
		} else {
			draw.step = e.afterDraw(depth, a, t, d.shanten-1)
		}
		if w.draws = append(w.draws, draw); merged && exposed {
			w.claims = append(w.claims, chance{rate: mul(mul(left, e.discarded[t]), e.givers(&w.position, a, t, d.shanten-1)), step: draw.step})
		}
	}
}

// growth allows for the draws that widen the first hand without bringing it nearer.
func (e *explorer) growth(d distance) float32 {
	p, next := &e.levels[0].position, &e.levels[1]
	now, gain := e.width(p, d.improving), float32(0)
	for t := range (allKinds &^ d.improving).All() {
		left, widest := e.left(p, t), now
		if left == 0 {
			continue
		}
		next.position = *p
		next.hand[t]++
		next.ways = e.waysTo(anySets, &next.position, d.shanten, next.ways[:0])
		for _, way := range next.ways {
			widest = max(widest, e.width(&next.position, way.improving))
		}
		gain += mul(mul(left, e.drawn[t]), widest-now)
	}
	// The longer the wait, the more such draws come first.
	return 1 + gain/2/mul(now+.01, now+.15)
}

func (e *explorer) afterDraw(depth int, a aim, t mahjong.Tile, shanten int) *curve {
	next := &e.levels[depth+1]
	next.position = e.levels[depth].position
	next.hand[t]++
	return e.afterDiscard(depth+1, a, mahjong.KindSet(0).With(t), shanten)
}

// afterDiscard is the best of the widest few discards that leave the given distance.
func (e *explorer) afterDiscard(depth int, a aim, banned mahjong.KindSet, shanten int) *curve {
	w, best, tries := &e.levels[depth], &worthless, 1
	if shanten == 0 || depth == 1 {
		tries = 2
	}
	w.ways = e.waysTo(a, &w.position, shanten, w.ways[:0])
	for range tries {
		var widest *way
		most := float32(-1)
		for i := range w.ways {
			if width := e.width(&w.position, w.ways[i].improving); width > most && !banned.Has(w.ways[i].tile) {
				widest, most = &w.ways[i], width
			}
		}
		if widest == nil {
			break
		}
		w.hand[widest.tile]--
		if value := e.value(depth, a, widest.distance); e.beats(depth, value, best) {
			best = value
		}
		w.hand[widest.tile]++
		banned = banned.With(widest.tile)
	}
	return best
}

// beats compares two hands at about the turn when they would be reached.
func (e *explorer) beats(depth int, one, other *curve) bool {
	turn := min(2*depth, e.turns/2)
	return one[turn] > other[turn]
}

// addClaims adds the best pung and the best chow of a kind.
func (e *explorer) addClaims(depth int, a aim, t mahjong.Tile, shanten int, left float32) {
	w, next := &e.levels[depth], &e.levels[depth+1]
	pung, chow := &worthless, &worthless
	var buffer [4]yixing.Set
	for _, set := range w.claimable(t, e.chows(a), buffer[:0]) {
		next.position = w.with(set)
		value := e.afterDiscard(depth+1, a, e.house.ChowBan(set, int(next.declared)), shanten)
		if set.Kind == yixing.Pung {
			pung = value
		} else if e.beats(depth+1, value, chow) {
			chow = value
		}
	}
	rate, pungGivers := mul(left, e.discarded[t]), float32(3)
	if e.beats(depth+1, chow, pung) {
		w.claims, pungGivers = append(w.claims, chance{rate: rate, step: chow}), 2
	}
	if pung != &worthless {
		w.claims = append(w.claims, chance{rate: mul(pungGivers, rate), step: pung})
	}
}

// givers is how many rivals' discards of a kind would take a hand a step on.
func (e *explorer) givers(p *position, a aim, t mahjong.Tile, shanten int) float32 {
	var buffer [4]yixing.Set
	for _, set := range p.claimable(t, e.chows(a), buffer[:0]) {
		if after := p.with(set); a != allPungs && mahjong.Shanten(&after.hand) > shanten {
			continue
		}
		if set.Kind == yixing.Pung {
			return 3
		}
		return 1
	}
	return 0
}

// chows reports whether a chow is allowed, and can serve an aim.
func (e *explorer) chows(a aim) bool { return e.house.Chow && a != allPungs }
