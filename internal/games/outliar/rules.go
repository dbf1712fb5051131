package outliar

import (
	"slices"

	"github.com/parlor/parlor/game"
)

func (*House) Prior(opening Event) State {
	s := State{game: opening.Deal.Game - 1}
	copy(s.scores[:], opening.Deal.Scores)
	return s
}

func (h *House) Phase(s *State) game.Phase { return game.PhaseOf(s.step != Between, s.game >= h.Games) }

func (h *House) Scores(s *State) []float64 {
	scores := make([]float64, h.Seats)
	for seat := range scores {
		scores[seat] = float64(s.scores[seat])
	}
	return scores
}

func (*House) Waiting(s *State) game.Seats { return s.asked }

// Deal draws the outliar, then the insider that it is shown, and then shuffles. Each seat in turn
// takes its cards from the top, and the rest are the pile.
func (h *House) Deal(s *State, dice *game.Dice, out []Event) []Event {
	d := &deal{
		Game: s.game + 1, Scores: slices.Clone(s.scores[:h.Seats]),
		Outliar: dice.Below(h.Seats), Hands: make([]Hand, h.Seats),
	}
	d.Decoy = (d.Outliar + 1 + dice.Below(h.Seats-1)) % h.Seats
	deck := h.Deck(make([]Card, 0, h.Seats*h.HandSize()+h.Places()))
	game.Shuffle(dice, deck)
	for seat := range d.Hands {
		d.Hands[seat], deck = HandOf(deck[:h.HandSize()]...), deck[h.HandSize():]
	}
	d.Pile = deck
	return append(out, Event{Kind: dealt, Deal: d})
}

func (h *House) Advance(s *State, _ *game.Dice, out []Event) []Event { return append(out, h.next(s)) }

func (h *House) next(s *State) Event {
	round := s.round()
	switch s.step {
	case Choosing:
		return Event{Kind: revealed}
	case Voting:
		return Event{Kind: tallied}
	case Giving:
		return Event{Kind: exchanged, Seat: uint8(s.actor), Card: s.sealed[s.actor].Card, Got: s.received()}
	case Revealed:
		if detonators := round.Chose(Detonate); detonators != 0 {
			return h.end(s, Detonated, detonators)
		}
		if round.Chose(Vote).Len() >= 2 {
			return Event{Kind: voteCalled}
		}
	case Tallied:
		if round.Against(s.outliar) >= h.Quorum() {
			return h.end(s, Caught, 0)
		}
		for seat := range h.Seats {
			if round.Against(seat) >= h.Quorum() {
				return h.end(s, Framed, game.SeatsOf(seat))
			}
		}
	}
	for seat := range round.Order {
		if !round.Moves[seat].Done {
			return Event{Kind: called, Seat: uint8(seat)}
		}
	}
	if s.played >= h.MaxRounds {
		return h.end(s, Drawn, 0)
	}
	return Event{Kind: roundBegun}
}

// received is the card that the mover gets for its gift.
func (s *State) received() Card {
	switch move := s.move(); move.Verb {
	case Trade:
		return s.sealed[move.At].Card
	case Swap:
		return s.pile[move.At]
	default:
		return move.Got
	}
}

func (h *House) end(s *State, ending Ending, by game.Seats) Event {
	points := make([]int, h.Seats)
	insiders := game.Everyone(h.Seats).Without(s.outliar)
	payers, each := insiders, 1
	switch culprits := by & insiders; {
	case ending == Drawn:
		each = 0
	case ending == Caught:
		each = -1
	case ending == Detonated && culprits != 0:
		payers, each = culprits, (insiders.Len()+culprits.Len()-1)/culprits.Len()
	}
	for seat := range payers.All() {
		points[seat] -= each
		points[s.outliar] += each
	}
	return Event{Kind: ended, Outcome: &Outcome{Ending: ending, Seats: by.List(), Points: points}}
}
