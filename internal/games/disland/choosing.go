package disland

import "github.com/parlor/parlor/game"

// PicksFor is the leader whose card a seat picks next, or Nobody. A partner sees a leader's cards
// only once its own is settled.
func (p *Public) PicksFor(seat int) int {
	leaders := p.Where(func(leader int) bool { return int(p.Now.Parts[leader].Picker) == seat }) &^ p.Now.Settled
	if leaders == 0 || !p.Now.Settled.Has(seat) {
		return Nobody
	}
	return p.firstOf(leaders)
}

// layCards carries out a wave of sealed choices and picks.
func (s *State) layCards(out []Event) []Event {
	for seat := range s.Living.All() {
		switch answer := s.secrets[seat].sealed; answer.Verb {
		case DoPlay:
			out = append(out, Event{Kind: laid, Seat: uint8(seat), Card: answer.Cards[0]})
		case DoHand:
			out = append(out, Event{Kind: handed, Seat: uint8(seat), Action: answer})
		case DoPick:
			out = append(out, Event{Kind: laid, Seat: uint8(s.PicksFor(seat)), Card: answer.Cards[0]})
		}
	}
	return out
}

// pickOrReveal asks the next partners up each chain, or turns the cards over.
func (s *State) pickOrReveal(out []Event) []Event {
	if s.Now.Settled != s.Living {
		return append(out, question(AskPick, s.askedTogether(AskPick), 0))
	}
	out = append(out, begin(Revealing, 0))
	for seat := range s.InTurnOrder(s.Living) {
		out = append(out, Event{Kind: Shown, Seat: uint8(seat), Card: s.secrets[seat].Laid})
	}
	return out
}

// playing is the players who take an action this turn.
func (p *Public) playing(card Card) game.Seats {
	return p.Where(func(seat int) bool { return p.Now.Parts[seat].Card == card && !p.Now.Parts[seat].Shocked })
}
