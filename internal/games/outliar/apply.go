package outliar

import "github.com/parlor/parlor/game"

func (h *House) Apply(s *State, e Event) {
	seat := int(e.Seat)
	switch e.Kind {
	case dealt:
		*s = State{game: e.Deal.Game, outliar: e.Deal.Outliar, decoy: e.Deal.Decoy}
		copy(s.scores[:], e.Deal.Scores)
		copy(s.hands[:], e.Deal.Hands)
		copy(s.pile[:], e.Deal.Pile)
		fallthrough
	case roundBegun:
		s.played++
		s.ask(Choosing, game.Everyone(h.Seats))
	case sealedAnswer:
		s.sealed[seat], s.asked = Action{Verb: e.Verb, Card: e.Card}, s.asked.Without(seat)
	case revealed:
		for seat, answer := range s.sealed {
			s.round().Moves[seat].Verb = answer.Verb
		}
		s.ask(Revealed, 0)
	case voteCalled:
		s.ask(Voting, game.Everyone(h.Seats))
	case tallied:
		round := s.round()
		for seat, answer := range s.sealed {
			round.Votes[seat], round.Moves[seat].Done = answer.Card, round.Moves[seat].Verb == Vote
		}
		s.ask(Tallied, 0)
	case called:
		if s.actor = seat; s.move().Verb == Swap {
			s.ask(Placing, game.SeatsOf(seat))
		} else {
			s.ask(Targeting, game.SeatsOf(seat))
		}
	case aimed:
		s.aim(e.At)
	case took:
		s.move().Got = e.Card
		s.ask(Giving, game.SeatsOf(seat))
	case exchanged:
		s.exchange(e.Card, e.Got)
	case ended:
		s.outcome = e.Outcome
		for seat, points := range e.Outcome.Points {
			s.scores[seat] += points
		}
		s.ask(Between, 0)
	}
}

func (s *State) ask(step Step, seats game.Seats) {
	s.step, s.asked, s.sealed = step, seats, [MaxSeats]Action{}
}

func (s *State) aim(at uint8) {
	move := s.move()
	move.Aimed, move.At = true, at
	switch move.Verb {
	case Vote:
		move.Seen = s.hands[at]
		s.ask(Taking, game.SeatsOf(s.actor))
	case Peek:
		move.Seen, move.Done = s.hands[at], true
		s.ask(Resolved, 0)
	case Trade:
		s.ask(Giving, game.SeatsOf(s.actor, int(at)))
	default:
		s.ask(Giving, game.SeatsOf(s.actor))
	}
}

func (s *State) exchange(gave, got Card) {
	move := s.move()
	move.Gave, move.Got, move.Done = gave, got, true
	s.hands[s.actor] = s.hands[s.actor].With(got).Without(gave)
	if move.Verb == Swap {
		s.pile[move.At] = gave
	} else {
		s.hands[move.At] = s.hands[move.At].With(gave).Without(got)
	}
	s.ask(Resolved, 0)
}
