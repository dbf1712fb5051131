package yixing

import (
	"slices"

	"github.com/parlor/parlor/mahjong"
)

// Prospect describes a hand that is due to draw. passed is the kinds that it may not win on from a
// discard just now.
func (h *House) Prospect(hand mahjong.Hand, sets []Set, wind Wind, flowerTiles int, unseen *mahjong.Hand, passed mahjong.KindSet) Prospect {
	p := Prospect{
		Shanten: h.ShantenBeside(&hand, sets), Improving: []Wanted{}, Waits: []Wait{},
		Concealed: !slices.ContainsFunc(sets, func(set Set) bool { return set.Kind != ConcealedKong }),
	}
	if hand.Size()%3 != 1 {
		return p
	}
	for t := range h.improving(hand, sets, p.Shanten).All() {
		win := Win{Hand: hand, Sets: sets, Tile: t, Wind: wind, FlowerTiles: flowerTiles}
		win.Hand[t]++
		wanted := Wanted{Tile: t.String(), Unseen: int(unseen[t])}
		if p.Improving, p.Unseen = append(p.Improving, wanted), p.Unseen+wanted.Unseen; p.Shanten == 0 {
			p.Waits = append(p.Waits, h.wait(win, wanted, passed.Has(t)))
		}
	}
	return p
}

// improving is the kinds that lower a hand's ShantenBeside.
func (h *House) improving(hand mahjong.Hand, sets []Set, shanten int) (kinds mahjong.KindSet) {
	if len(sets) > 0 {
		return new(Declared(sets)).Improving(&hand)
	}
	for t := range mahjong.Tile(mahjong.Kinds) {
		drawn := hand
		if drawn[t]++; hand[t] < copies && h.Shanten(&drawn) < shanten {
			kinds = kinds.With(t)
		}
	}
	return kinds
}

func (h *House) wait(win Win, wanted Wanted, passed bool) Wait {
	selfDrawn := h.Judge(&win)
	win.By = ByDiscard
	onDiscard := h.Judge(&win)
	w := Wait{Wanted: wanted, Wins: "discard", Flowers: onDiscard.Flowers, SelfDrawnFlowers: selfDrawn.Flowers, Passed: passed}
	switch {
	case onDiscard.Verdict == Wins && !passed:
	case selfDrawn.Verdict == Wins:
		w.Wins, w.Lacks = "self_drawn", max(0, onDiscard.Needs-onDiscard.Has)
	default:
		w.Wins, w.Lacks = "not_yet", selfDrawn.Needs-selfDrawn.Has
	}
	return w
}
