package yixing

import "github.com/parlor/parlor/mahjong"

func (*Rules) Apply(s *State, e Event) {
	seat := int(e.seat)
	switch e.kind {
	case dealt:
		s.deal(e.deal)
	case drew:
		s.draw(seat, e.tile, e.source)
	case laidFlower:
		s.layFlower(seat, e.tile)
	case discarded:
		s.discard(seat, e.tile)
	case passedWin:
		s.private[seat].PassedWins |= 1 << e.tile
	case offered:
		s.private[seat].offer = e.offer
		s.waiting = s.waiting.With(seat)
	case answered:
		s.seal(seat, e.action)
	case claimed:
		s.takeLast()
		s.declare(seat, e.action.Claim(s.Last))
	case concealedKong:
		s.declare(seat, Set{Kind: ConcealedKong, Tile: e.tile})
	case addingKong:
		s.putOnOffer(seat, e.tile, Robbing)
	case addedKong:
		s.addKong(seat, e.tile)
	case offeredLastTile:
		s.moveOn(LastTileOffered, seat)
	case declinedLastTile:
		s.declined++
	case denied:
		s.private[seat].Denial = *e.denial
	case ended:
		s.end(e.outcome)
	}
}

func (s *State) deal(d *deal) {
	*s = State{wall: d.Wall, front: Seats * handSize}
	s.Standing, s.Step, s.Turn, s.TilesLeft = d.Standing, Opening, d.Dealer, wallSize-s.front
	for i, t := range s.wall[:s.front] {
		seat := after(d.Dealer, i/handSize)
		s.hands[seat].add(t)
		s.Places[seat].Concealed++
	}
}

// moveOn also closes the claims, if any were open.
func (s *State) moveOn(step Step, turn int) {
	s.Step, s.Turn, s.waiting = step, turn, 0
	for seat := range s.private {
		p := &s.private[seat]
		p.offer, p.answer, p.answered = 0, Action{}, false
	}
}

func (s *State) draw(seat int, t mahjong.Tile, from source) {
	if from == fromWall {
		s.front++
		s.started, s.JustClaimed = true, false
	}
	s.TilesLeft--
	s.owed, s.AfterKong = fromWall, from == forKong
	s.hands[seat].add(t)
	s.Places[seat].Concealed++
	if !s.started {
		s.moveOn(Opening, s.Dealer)
		return
	}
	s.hands[seat].Drawn, s.Places[seat].HasDrawn = t, true
	s.private[seat].PassedWins, s.private[seat].PassedPungs = 0, 0
	s.beginTurn(seat)
}

func (s *State) beginTurn(seat int) {
	if s.hands[seat].Flowers != 0 || s.owed != fromWall {
		s.moveOn(Replacing, seat)
	} else {
		s.moveOn(Playing, seat)
	}
}

func (s *State) layFlower(seat int, t mahjong.Tile) {
	s.AfterKong = s.AfterKong && t == s.hands[seat].Drawn
	s.hands[seat].Flowers &^= flowerOf(t)
	s.Places[seat].Flowers |= flowerOf(t)
	s.release(seat, 1)
	s.owed = forFlower
	s.moveOn(Replacing, seat)
}

// release notes that tiles have left a hand, and that the drawn one no longer stands apart.
func (s *State) release(seat int, tiles uint8) {
	s.Places[seat].Concealed -= tiles
	s.Places[seat].HasDrawn, s.hands[seat].Drawn = false, 0
}

func (s *State) putOnOffer(seat int, t mahjong.Tile, step Step) {
	s.hands[seat].Tiles[t]--
	s.release(seat, 1)
	s.Last, s.HasLast = Played{Tile: t, Seat: uint8(seat)}, true
	s.Step, s.JustClaimed, s.AfterKong = step, false, false
}

func (s *State) discard(seat int, t mahjong.Tile) {
	s.putOnOffer(seat, t, Claiming)
	s.discards[s.discardCount] = s.Last
	s.discardCount++
	s.Discarded[t]++
	s.Places[seat].HasDiscarded = true
	s.private[seat].Denial = Denial{}
}

func (s *State) seal(seat int, answer Action) {
	p := &s.private[seat]
	p.answer, p.answered = answer, true
	s.waiting = s.waiting.Without(seat)
	if p.offer&offerWin != 0 && answer.Verb < DoWin {
		p.PassedWins |= 1 << s.Last.Tile
	}
	if p.offer&offerPung != 0 && answer.Verb < DoPung {
		p.PassedPungs |= 1 << s.Last.Tile
	}
}

func (s *State) takeLast() {
	s.HasLast = false
	if s.Step == Claiming {
		s.discards[s.discardCount-1].Claimed = true
	}
}

func (s *State) declare(seat int, set Set) {
	place := &s.Places[seat]
	place.sets[place.setCount] = set
	place.setCount++
	set.TakeFrom(&s.hands[seat].Tiles)
	s.release(seat, [...]uint8{Chow: 2, Pung: 2, Kong: 3, ConcealedKong: 4}[set.Kind])
	s.JustClaimed = !set.Kind.IsKong()
	if set.Kind.IsKong() {
		s.owed = forKong
	}
	s.beginTurn(seat)
}

func (s *State) addKong(seat int, t mahjong.Tile) {
	s.takeLast()
	s.Places[seat].pungOf(t).Kind = AddedKong
	s.owed = forKong
	s.beginTurn(seat)
}

// pungOf is nil if the seat has declared no pung of the kind.
func (p *Place) pungOf(t mahjong.Tile) *Set {
	for i := range p.setCount {
		if set := &p.sets[i]; set.Kind == Pung && set.Tile == t {
			return set
		}
	}
	return nil
}

func (s *State) end(outcome *Outcome) {
	turn := s.Turn
	if win := &outcome.Win; !outcome.Drawn() && win.By != BySelf {
		s.takeLast()
		s.hands[win.Seat].add(win.Tile)
		s.hands[win.Seat].Drawn, s.Places[win.Seat].HasDrawn = win.Tile, true
		s.Places[win.Seat].Concealed++
		turn = win.Seat
	}
	s.Outcome = *outcome
	for seat, payment := range outcome.Payments {
		s.Scores[seat] += payment
	}
	s.moveOn(Ended, turn)
}
