package bot

import "github.com/parlor/parlor/internal/games/yixing"

// plan is one kind of winning hand to aim for, judged by rules of thumb.
type plan struct {
	distance
	flowers int
	// widths is how many tiles usually improve such a hand at each shanten, out of 100 unseen.
	widths [5]int
	// claims is the rate of a step with claims, as a percentage of the rate by drawing alone.
	claims int
	lone   bool
}

var (
	runWidths       = [5]int{6, 14, 25, 37, 45}
	flushWidths     = [5]int{5, 10, 15, 19, 22}
	pungWidths      = [5]int{4, 6, 9, 11, 13}
	pairWidths      = [5]int{3, 7, 11, 15, 19}
	unrelatedWidths = [5]int{8, 12, 16, 21, 26}
)

// estimate is the value of following a plan.
func (o *outlook) estimate(p plan) int {
	if p.shanten > 6 {
		return 0
	}
	usual := func(shanten int) int { return p.widths[min(shanten, 4)] * o.unseenCount * drawRate / 100 }
	rate := o.copiesUnseen(p.improving) * drawRate
	// A hand that is wide now stays a little wider.
	breadth := 94 + 6*rate/(usual(p.shanten)+1)
	rateAt := func(shanten int) int {
		if shanten == p.shanten {
			return rate
		}
		return usual(shanten) * breadth / 100
	}
	win := o.newRace(p.shanten)
	o.addWins(&win, rateAt(0), rateAt(0)*3*usualDiscardRate/drawRate, worth{p.flowers, p.flowers, p.lone})
	value := win.value()
	for shanten := 1; shanten <= p.shanten; shanten++ {
		step := o.newRace(p.shanten - shanten)
		step.add(rateAt(shanten)*p.claims/100, value)
		value = step.value()
	}
	return value
}

// plainValue estimates any four sets and a pair, kept concealed or finished with claims.
func (o *outlook) plainValue(p *position, d distance) int {
	flowers, sets := o.likelyFlowers(p)
	open := o.estimate(plan{d, flowers + o.patternFlowers(0, false), runWidths, o.claimRate(165, 130), p.declared == 4})
	if sets.exposed {
		return open
	}
	return either(open, o.estimate(plan{d, flowers + o.patternFlowers(0, true), runWidths, 100, false}))
}

// patternValue estimates the best patterns that the hand could turn to. It leaves out those made of
// sets that are no farther than covered, because a search has counted them.
func (o *outlook) patternValue(p *position, covered int) (value int) {
	flowers, sets := o.likelyFlowers(p)
	for a := allPungs; a < aims; a++ {
		if !o.allowsBeside(a, p, sets) {
			continue
		}
		widths, claims := pungWidths, 200
		if a >= flush && a < allHonours {
			widths, claims = flushWidths, o.claimRate(210, 165)
		}
		if d := o.distanceTo(a, p); d.shanten > covered {
			_, pattern := a.pattern(&o.house.Values)
			value = either(value, o.estimate(plan{d, flowers + o.patternFlowers(pattern, false), widths, claims, p.declared == 4}))
		}
	}
	concealed := func(a aim, widths [5]int, claims int) {
		if _, pattern := a.pattern(&o.house.Values); o.allowsBeside(a, p, sets) {
			value = either(value, o.estimate(plan{o.distanceTo(a, p), o.flowerTiles + o.patternFlowers(pattern, true), widths, claims, false}))
		}
	}
	concealed(sevenPairs, pairWidths, 92)
	concealed(thirteenUnrelated, unrelatedWidths, 100)
	return value
}

// claimRate picks a plan's claims by whether the house allows chows.
func (o *outlook) claimRate(withChows, without int) int {
	if o.house.Chow {
		return withChows
	}
	return without
}

// likelyFlowers counts the flower tiles and the sets, and half of what pairs of honours would make as pungs.
func (o *outlook) likelyFlowers(p *position) (int, summary) {
	sets, halves := summarise(p.declaredSets(), o.wind), 0
	for t := range honours.All() {
		if p.hand[t] >= 3 {
			halves += 2 * yixing.SetFlowers(yixing.ConcealedPung, t, o.wind)
		} else if p.hand[t] == 2 && o.unseen[t] > 0 {
			halves += yixing.SetFlowers(yixing.Pung, t, o.wind)
		}
	}
	return o.flowerTiles + sets.flowers + halves/2, sets
}

// either is the value of keeping two plans open: the better one, and a little for the other.
func either(a, b int) int {
	high, low := max(a, b), min(a, b)
	return high + low*low/(3*high+1)
}
