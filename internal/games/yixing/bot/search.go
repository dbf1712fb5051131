package bot

import (
	"github.com/parlor/parlor/internal/games/yixing"
	"github.com/parlor/parlor/mahjong"
)

// search values a hand by following every draw and claim that brings it nearer to sets and a pair.
type search struct {
	*outlook
	known map[position]int
}

// value takes a hand that is due to draw, some steps into the future.
func (s *search) value(p *position, d distance, steps int) int {
	if value, ok := s.known[*p]; ok {
		return value
	}
	next := s.newRace(steps)
	var buf [16]race
	claims := buf[:0]
	for t := range d.improving.All() {
		left := int(s.unseen[t])
		if left == 0 {
			continue
		}
		if d.shanten == 0 {
			s.addWins(&next, left*drawRate, 3*left*discardRate(t), s.worthOfWin(p, t))
			continue
		}
		s.unseen[t]--
		drawn := *p
		drawn.hand[t]++
		// The extra tenth stands for the draws that widen a hand without bringing it nearer.
		next.add(left*drawRate*11/10, s.afterDiscard(&drawn, d.shanten-1, steps+1))
		claims = s.appendClaims(claims, p, t, left, d.shanten-1, steps+1)
		s.unseen[t]++
	}
	if d.shanten == 0 && p.declared == 3 {
		// A fourth set leaves a lone tile, which needs fewer flowers and may pay double.
		for t := range d.improving.All() {
			claims = s.appendClaims(claims, p, t, int(s.unseen[t]), 0, steps+1)
		}
	}
	// A claim can be passed, so only those count that are better than waiting.
	for _, claim := range claims {
		if claim.weighted > next.value()*claim.rate {
			next.add(claim.rate, claim.value())
		}
	}
	s.known[*p] = next.value()
	return next.value()
}

func (s *search) appendClaims(claims []race, p *position, t mahjong.Tile, left, shanten, steps int) []race {
	rate, pung, chow := left*discardRate(t), 0, 0
	if p.hand[t] >= 2 {
		after := p.with(yixing.Set{Kind: yixing.Pung, Tile: t, Claimed: t})
		pung = s.afterDiscard(&after, shanten, steps)
		claims = append(claims, race{3 * rate, 3 * rate * pung})
	}
	for lowest := max(t, 2) - 2; lowest <= t; lowest++ {
		if p.canChow(lowest, t) {
			after := p.with(yixing.Set{Kind: yixing.Chow, Tile: lowest, Claimed: t})
			chow = max(chow, s.afterDiscard(&after, shanten, steps))
		}
	}
	if chow > pung {
		claims = append(claims, race{rate, rate * chow})
	}
	return claims
}

// afterDiscard is the value of the best discard that leaves the given shanten, or 0 if there is none.
func (s *search) afterDiscard(p *position, shanten, steps int) (best int) {
	if mahjong.Shanten(&p.hand) > shanten {
		return 0
	}
	var buf [14]mahjong.Discard
	for _, discard := range mahjong.Discards(&p.hand, buf[:0]) {
		if discard.Shanten == shanten {
			p.hand[discard.Tile]--
			best = max(best, s.value(p, distance{shanten, discard.Improving}, steps))
			p.hand[discard.Tile]++
		}
	}
	return best
}
