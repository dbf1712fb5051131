package yixing

import "github.com/parlor/parlor/mahjong"

func (r *Rules) turnActions(s *State, out []Action) []Action {
	hand, place := &s.hands[s.Turn].Tiles, &s.Places[s.Turn]
	if r.winsSelfDrawn(s) {
		out = append(out, Action{Verb: DoWin})
	}
	held := KindsIn(hand)
	if s.TilesLeft > 0 && !s.JustClaimed {
		var punged mahjong.KindSet
		for _, set := range place.Sets() {
			if set.Kind == Pung {
				punged = punged.With(set.Tile)
			}
		}
		for t := range held.All() {
			if hand[t] == copies || punged.Has(t) {
				out = append(out, Action{DoKong, t})
			}
		}
	}
	for t := range (held &^ r.barred(s)).All() {
		out = append(out, Action{DoDiscard, t})
	}
	return out
}

// barred is the kinds that Turn may not discard.
func (r *Rules) barred(s *State) mahjong.KindSet {
	if s.TilesLeft == 0 && r.House.LastTileOptional {
		return ^mahjong.KindSet(0).With(s.hands[s.Turn].Drawn)
	}
	return r.chowBan(&s.Public)
}

func (r *Rules) chowBan(p *Public) mahjong.KindSet {
	if !p.JustClaimed {
		return 0
	}
	sets := p.Places[p.Turn].Sets()
	return r.House.ChowBan(sets[len(sets)-1], len(sets))
}

func (r *Rules) winsSelfDrawn(s *State) bool {
	if !s.Places[s.Turn].HasDrawn || !r.House.isComplete(&s.hands[s.Turn].Tiles) {
		return false
	}
	win := s.selfDrawnWin()
	return r.House.Judge(&win).Verdict == Wins
}

func (r *Rules) playTurn(s *State, action Action, out []Event) []Event {
	seat, tile := s.Turn, action.Tile
	switch {
	case action.Verb == DoWin:
		win := s.selfDrawnWin()
		return r.win(s, seat, &win, out)
	case action.Verb == DoDiscard:
		if r.winsSelfDrawn(s) {
			out = append(out, event(passedWin, seat, s.hands[seat].Drawn))
		}
		return r.makeOffers(s, tile, ByDiscard, append(out, event(discarded, seat, tile)))
	case s.hands[seat].Tiles[tile] == copies:
		return append(out, event(concealedKong, seat, tile))
	default:
		return r.makeOffers(s, tile, ByRob, append(out, event(addingKong, seat, tile)))
	}
}
