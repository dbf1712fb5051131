package yixing

import "github.com/parlor/parlor/game"

// Tell returns a *Told. Offers, answers and passes are told to nobody.
func (*Rules) Tell(s *State, e Event, viewer game.Viewer) any {
	seat := int(e.seat)
	told := Told{Seat: seat}
	switch e.kind {
	case dealt:
		told.Kind = ToldKindDeal
	case drew:
		told.Kind, told.Replacement = ToldKindDraw, e.source != fromWall
		if viewer.Sees(seat) {
			told.Tile = e.tile.String()
		}
	case laidFlower:
		told.Kind, told.Tile = ToldKindFlower, e.tile.String()
	case discarded:
		told.Kind, told.Tile = ToldKindDiscard, e.tile.String()
	case claimed, concealedKong:
		sets := s.Places[seat].Sets()
		told.declare(sets[len(sets)-1])
	case addingKong:
		set := *s.Places[seat].pungOf(e.tile)
		set.Kind = AddedKong
		told.declare(set)
	case declinedLastTile:
		told.Kind = ToldKindDecline
	case denied:
		if viewer.Seat != seat {
			return nil
		}
		told.Kind, told.Tile, told.By = ToldKindNoWin, e.denial.Tile.String(), e.denial.By.String()
	case ended:
		told.end(e.outcome)
	default:
		return nil
	}
	return new(told)
}

func (t *Told) declare(set Set) {
	t.Kind, t.Tile, t.Set = ToldKindKong, set.Tile.String(), new(showSet(set))
	switch set.Kind {
	case Chow:
		t.Kind = ToldKindChow
	case Pung:
		t.Kind = ToldKindPung
	case AddedKong, ConcealedKong:
		return
	}
	t.Tile, t.From = set.Claimed.String(), new(int(set.From))
}

func (t *Told) end(outcome *Outcome) {
	if outcome.Drawn() {
		t.Kind = ToldKindDrawnHand
		return
	}
	win := &outcome.Win
	t.Kind, t.Tile, t.By = ToldKindWin, win.Tile.String(), win.By.String()
	if win.By != BySelf {
		t.From = new(win.From)
	}
}
