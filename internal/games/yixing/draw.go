package yixing

import "github.com/parlor/parlor/mahjong"

// open replaces the dealt flowers, East's first, if the house does so before play.
func (r *Rules) open(s *State, out []Event) []Event {
	for i := range Seats {
		seat := after(s.Dealer, i)
		if flowers := s.hands[seat].Flowers; flowers != 0 && !r.House.FlowersOnFirstTurn {
			return append(out, event(laidFlower, seat, flowers.first()))
		}
	}
	return r.draw(s, s.Dealer, fromWall, out)
}

func (r *Rules) replace(s *State, out []Event) []Event {
	switch {
	case s.owed == fromWall:
		return append(out, event(laidFlower, s.Turn, s.hands[s.Turn].Flowers.first()))
	case s.AfterKong && r.House.KongBonusCarries:
		return r.draw(s, s.Turn, forKong, out)
	default:
		return r.draw(s, s.Turn, s.owed, out)
	}
}

// nextTurn follows a discard that nobody claimed.
func (r *Rules) nextTurn(s *State, out []Event) []Event {
	next := after(s.Turn, 1)
	if s.TilesLeft == 1 && r.House.LastTileOptional {
		return append(out, event(offeredLastTile, next, 0))
	}
	return r.draw(s, next, fromWall, out)
}

func (r *Rules) answerLastTile(s *State, action Action, out []Event) []Event {
	if action.Verb == DoDraw {
		return r.draw(s, s.Turn, fromWall, out)
	}
	out = append(out, event(declinedLastTile, s.Turn, 0))
	if s.declined == Seats-1 {
		return r.end(s, &Outcome{}, out)
	}
	return append(out, event(offeredLastTile, after(s.Turn, 1), 0))
}

// draw lays a drawn flower open at once, and ends the hand if there is nothing to draw.
func (r *Rules) draw(s *State, seat int, from source, out []Event) []Event {
	if s.TilesLeft == 0 {
		return r.end(s, &Outcome{}, out)
	}
	tile := s.wall[s.front]
	if from != fromWall {
		tile = s.wall[s.front+s.TilesLeft-1]
	}
	out = append(out, Event{kind: drew, seat: uint8(seat), tile: tile, source: from})
	if tile.IsFlower() {
		return append(out, event(laidFlower, seat, tile))
	}
	if (s.started || from == fromWall) && r.completes(s, seat, tile) {
		win := s.winWith(seat, tile, BySelf)
		if judgement := r.House.Judge(&win); judgement.Verdict != Wins {
			out = append(out, denial(seat, &win, &judgement))
		}
	}
	return out
}

func (r *Rules) completes(s *State, seat int, tile mahjong.Tile) bool {
	return s.hands[seat].Flowers == 0 && r.House.Completes(&s.hands[seat].Tiles, tile)
}

func denial(seat int, win *Win, j *Judgement) Event {
	return Event{kind: denied, seat: uint8(seat), denial: &Denial{j.Verdict, win.Tile, win.By, j.Needs, j.Has}}
}
