package yixing

import "github.com/parlor/parlor/mahjong"

// winOf describes the win that a seat would claim now. The hand includes the winning tile, and
// one that is not self-drawn comes from Turn.
func (p *Public) winOf(seat int, hand *mahjong.Hand, tile mahjong.Tile, by By) Win {
	place := &p.Places[seat]
	return Win{
		Hand: *hand, Sets: place.Sets(), Tile: tile, By: by,
		Wind: p.Wind(seat), From: p.Wind(p.Turn), FlowerTiles: place.Flowers.Len(), Streak: p.Streak,
		AfterKong: p.AfterKong, LastTile: p.TilesLeft == 0, FirstDraw: !place.HasDiscarded && !p.anySet(),
	}
}

func (p *Public) anySet() bool {
	for seat := range p.Places {
		if p.Places[seat].setCount > 0 {
			return true
		}
	}
	return false
}

// winWith is the win on a tile that is not in the seat's hand yet.
func (s *State) winWith(seat int, tile mahjong.Tile, by By) Win {
	win := s.winOf(seat, &s.hands[seat].Tiles, tile, by)
	win.Hand[tile]++
	return win
}

func (s *State) selfDrawnWin() Win {
	return s.winOf(s.Turn, &s.hands[s.Turn].Tiles, s.hands[s.Turn].Drawn, BySelf)
}

func (s *State) claimedWin(seat int) Win { return s.winWith(seat, s.Last.Tile, s.claimedBy()) }

func (p *Public) claimedBy() By {
	if p.Step == Robbing {
		return ByRob
	}
	return ByDiscard
}

func (r *Rules) win(s *State, seat int, win *Win, out []Event) []Event {
	score := r.House.Judge(win).Score
	outcome := &Outcome{Win: Victory{Seat: seat, By: win.By, From: s.Turn, Tile: win.Tile, Score: score}}
	for wind, payment := range win.Payments(&score) {
		outcome.Payments[after(s.Dealer, wind)] = payment
	}
	return r.end(s, outcome, out)
}

// end adds to an outcome what it means for the match.
func (r *Rules) end(s *State, outcome *Outcome, out []Event) []Event {
	seat := s.Dealer
	if !outcome.Drawn() {
		seat = outcome.Win.Seat
	}
	outcome.DealerStays = seat == s.Dealer
	if r.House.Hands > 0 {
		outcome.MatchOver = s.Played+1 >= r.House.Hands
	} else {
		outcome.MatchOver = !outcome.DealerStays && s.Passes+1 >= Seats*r.House.Rounds
	}
	return append(out, Event{kind: ended, seat: uint8(seat), outcome: outcome})
}

// offeredWin scores the win that the viewer is offered.
func (v *View) offeredWin() (Win, Score) {
	win := v.winOf(v.Seat, v.Hand(), v.Hands[v.Seat].Drawn, BySelf)
	if v.Step != Playing {
		win.Tile, win.By = v.Last.Tile, v.claimedBy()
		win.Hand[win.Tile]++
	}
	return win, v.House.Judge(&win).Score
}

// WinPays is what the viewer gains by the win that it is offered.
func (v *View) WinPays() int {
	win, score := v.offeredWin()
	return win.Payments(&score)[win.Wind]
}

// WinBill itemises that win.
func (v *View) WinBill() Bill {
	win, score := v.offeredWin()
	return score.bill(win.Wind, v.Places[v.Seat].Flowers)
}
