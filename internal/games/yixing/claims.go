package yixing

import (
	"math/bits"

	"github.com/parlor/parlor/mahjong"
)

// makeOffers prompts each seat that can claim a tile of Turn's, and tells one that it completes
// why it cannot win.
func (r *Rules) makeOffers(s *State, tile mahjong.Tile, by By, out []Event) []Event {
	for places := 1; places < Seats; places++ {
		seat := after(s.Turn, places)
		var claims offer
		if r.completes(s, seat, tile) {
			win := s.winWith(seat, tile, by)
			if judgement := r.judgeClaim(s, seat, &win); judgement.Verdict == Wins {
				claims = offerWin
			} else {
				out = append(out, denial(seat, &win, &judgement))
			}
		}
		if by == ByDiscard && s.TilesLeft > 0 {
			claims |= s.pungsOn(seat, tile)
			if places == 1 && r.House.Chow {
				claims |= r.chowsOn(s, seat, tile)
			}
		}
		if claims != 0 {
			out = append(out, Event{kind: offered, seat: uint8(seat), offer: claims})
		}
	}
	return out
}

func (r *Rules) judgeClaim(s *State, seat int, win *Win) Judgement {
	judgement := r.House.Judge(win)
	if judgement.Verdict == Wins && s.private[seat].PassedWins.Has(win.Tile) {
		judgement.Verdict = Passed
	}
	return judgement
}

func (s *State) pungsOn(seat int, tile mahjong.Tile) (claims offer) {
	held := s.hands[seat].Tiles[tile]
	if held >= 2 && !s.private[seat].PassedPungs.Has(tile) {
		claims = offerPung
	}
	if held == 3 {
		claims |= offerKong
	}
	return claims
}

func (r *Rules) chowsOn(s *State, seat int, tile mahjong.Tile) (claims offer) {
	hand := &s.hands[seat]
	for i := range 3 {
		// Below 1m this wraps round to no tile at all.
		low := tile - 2 + mahjong.Tile(i)
		if !CanChow(&hand.Tiles, low, tile) {
			continue
		}
		set, rest := Set{Kind: Chow, Tile: low, Claimed: tile}, hand.Tiles
		set.TakeFrom(&rest)
		ban := r.House.ChowBan(set, len(s.Places[seat].Sets())+1)
		if hand.Flowers != 0 || KindsIn(&rest)&^ban != 0 {
			claims |= offerChowHigh << i
		}
	}
	return claims
}

// CanChow reports whether a run starts at low, and a hand has its other two tiles.
func CanChow(hand *mahjong.Hand, low, claimed mahjong.Tile) bool {
	if !startsRun(low) {
		return false
	}
	for t := low; t < low+3; t++ {
		if t != claimed && hand[t] == 0 {
			return false
		}
	}
	return true
}

// actions lists the claims on a tile, the strongest first, and then a pass.
func (o offer) actions(tile mahjong.Tile, out []Action) []Action {
	all := [...]Action{{Verb: DoWin}, {DoKong, tile}, {DoPung, tile}, {DoChow, tile - 2}, {DoChow, tile - 1}, {DoChow, tile}}
	for ; o != 0; o &= o - 1 {
		out = append(out, all[bits.TrailingZeros8(uint8(o))])
	}
	return append(out, Action{Verb: DoPass})
}

func (o offer) strongest() Verb {
	return [...]Verb{DoWin, DoKong, DoPung, DoChow, DoChow, DoChow}[bits.TrailingZeros8(uint8(o))]
}

// prevailing finds the strongest answer, and of equal ones the nearest after Turn. With hope, a
// seat that has yet to answer counts as making its strongest claim.
func (s *State) prevailing(hope bool) (seat int, verb Verb) {
	for places := 1; places < Seats; places++ {
		other := after(s.Turn, places)
		claim := s.private[other].answer.Verb
		if hope && s.waiting.Has(other) {
			claim = s.private[other].offer.strongest()
		}
		if claim > verb {
			seat, verb = other, claim
		}
	}
	return seat, verb
}

// answersMatter reports whether an open prompt could still prevail. Outranked prompts stay open
// while any other could, since closing one alone would give a sealed answer away.
func (s *State) answersMatter() bool {
	seat, _ := s.prevailing(true)
	return s.waiting.Has(seat)
}

func (r *Rules) resolveClaims(s *State, out []Event) []Event {
	switch seat, verb := s.prevailing(false); {
	case verb == DoWin:
		win := s.claimedWin(seat)
		return r.win(s, seat, &win, out)
	case verb != DoPass:
		return append(out, Event{kind: claimed, seat: uint8(seat), action: s.private[seat].answer})
	case s.Step == Robbing:
		return append(out, event(addedKong, s.Turn, s.Last.Tile))
	default:
		return r.nextTurn(s, out)
	}
}
