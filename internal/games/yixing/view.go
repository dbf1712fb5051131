package yixing

import (
	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/mahjong"
)

// View is what one viewer knows.
type View struct {
	House House
	// Seat is the viewer's, or game.Spectator.
	Seat int
	Public
	// Private is the viewer's own.
	Private
	// Hands is zero but for the Visible seats.
	Hands   [Seats]Holding
	Visible game.Seats
	// Banned is the kinds that the viewer may not discard after its chow.
	Banned mahjong.KindSet
}

// Hand is the viewer's own concealed tiles, with the drawn one.
func (v *View) Hand() *mahjong.Hand { return &v.Hands[v.Seat].Tiles }

func (r *Rules) View(s *State, viewer game.Viewer, v *View) {
	v.House, v.Seat, v.Public = r.House, viewer.Seat, s.Public
	v.Private, v.Hands, v.Visible, v.Banned = Private{}, [Seats]Holding{}, 0, 0
	for seat := range Seats {
		if viewer.Sees(seat) || s.Step == Ended {
			v.Hands[seat], v.Visible = s.hands[seat], v.Visible.With(seat)
		}
	}
	if viewer.Seat != game.Spectator {
		v.Private = s.private[viewer.Seat]
		if v.Denial.Verdict != Wins && r.winsNow(s, viewer.Seat) {
			v.Denial = Denial{}
		}
	}
	if viewer.Seat == s.Turn && s.Step == Playing {
		v.Banned = r.chowBan(&s.Public)
	}
}

// winsNow reports whether a seat is offered a win or has won, which an older denial would contradict.
func (r *Rules) winsNow(s *State, seat int) bool {
	switch s.Step {
	case Playing:
		return seat == s.Turn && r.winsSelfDrawn(s)
	case Ended:
		return !s.Outcome.Drawn() && seat == s.Outcome.Win.Seat
	default:
		return s.private[seat].offer&offerWin != 0
	}
}

// Unseen counts the tiles of each kind that the viewer cannot see: those in the wall and in the
// other hands.
func (v *View) Unseen() (unseen mahjong.Hand) {
	for t := range unseen {
		unseen[t] = copies
	}
	for seat := range Seats {
		for t, count := range &v.Hands[seat].Tiles {
			unseen[t] -= count
		}
		for _, set := range v.Places[seat].Sets() {
			for _, t := range set.Tiles() {
				unseen[t]--
			}
		}
	}
	for _, discard := range v.Discards() {
		if !discard.Claimed {
			unseen[discard.Tile]--
		}
	}
	if v.Step == Robbing {
		unseen[v.Last.Tile]--
	}
	return unseen
}
