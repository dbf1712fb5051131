package yixing

import (
	"slices"

	"github.com/parlor/parlor/mahjong"
)

// Prospect describes a hand that is due to draw. passed is the kinds that it may not win on from a
// discard just now.
func (h *House) Prospect(hand mahjong.Hand, sets []Set, wind Wind, flowerTiles int, unseen *mahjong.Hand, passed mahjong.KindSet) Prospect {
	p := Prospect{
		Shanten: h.Shanten(&hand), Improving: []Wanted{}, Waits: []Wait{},
		Concealed: !slices.ContainsFunc(sets, func(set Set) bool { return set.Kind != ConcealedKong }),
	}
	if hand.Size()%3 != 1 {
		return p
	}
	owned := ownedTiles(&hand, sets)
	for t := range mahjong.Tile(mahjong.Kinds) {
		win := Win{Hand: hand, Sets: sets, Tile: t, Wind: wind, FlowerTiles: flowerTiles}
		if win.Hand[t]++; owned[t] >= copies || h.Shanten(&win.Hand) >= p.Shanten {
			continue
		}
		wanted := Wanted{Tile: t.String(), Unseen: int(unseen[t])}
		if p.Improving, p.Unseen = append(p.Improving, wanted), p.Unseen+wanted.Unseen; p.Shanten == 0 {
			p.Waits = append(p.Waits, h.wait(win, wanted, passed.Has(t)))
		}
	}
	return p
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
