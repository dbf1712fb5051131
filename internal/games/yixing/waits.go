package yixing

import "github.com/parlor/parlor/mahjong"

// showWaits is the waits of the viewer's hand now, or if it must discard, after each discard that leaves it ready.
func (v *View) showWaits() (now []Wait, after map[string][]Wait) {
	held, place := &v.Hands[v.Seat], &v.Places[v.Seat]
	if v.Step == Undealt || held.Flowers != 0 {
		return nil, nil
	}
	unseen, passed := v.Unseen(), v.PassedWins
	waitsOf := func(hand mahjong.Hand) []Wait {
		if hand.Size()%3 != 1 || v.House.Shanten(&hand) != 0 {
			return nil
		}
		return v.House.Prospect(hand, place.Sets(), v.Wind(v.Seat), place.Flowers.Len(), &unseen, passed).Waits
	}
	if v.Step != Playing || v.Turn != v.Seat {
		return waitsOf(held.Tiles), nil
	}
	if v.TilesLeft == 0 {
		return nil, nil
	}
	if win := v.winOf(v.Seat, &held.Tiles, held.Drawn, BySelf); place.HasDrawn && v.House.Judge(&win).Verdict == Wins {
		passed = passed.With(held.Drawn) // any discard passes this win
	}
	after = map[string][]Wait{}
	for t := range (KindsIn(&held.Tiles) &^ v.Banned).All() {
		left := held.Tiles
		left[t]--
		if waits := waitsOf(left); len(waits) > 0 {
			after[t.String()] = waits
		}
	}
	return nil, after
}
