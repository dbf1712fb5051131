package yixing

import "github.com/parlor/parlor/game"

// measure notes a seat's figures for a finished hand. Self-draws and flowers are of its wins.
func measure(s *State, seat int, note func(string, float64)) {
	win, won := &s.Outcome.Win, !s.Outcome.Drawn()
	note("draw_rate", game.Rate(!won))
	note("deal_in_rate", game.Rate(won && win.From == seat && win.Seat != seat))
	claims := 0
	for _, set := range s.Places[seat].Sets() {
		if set.Kind != ConcealedKong {
			claims++
		}
	}
	note("mean_claims", float64(claims))
	if won && win.Seat == seat {
		note("self_draw_rate", game.Rate(win.From == seat))
		note("mean_flowers", float64(win.Flowers))
	}
}
