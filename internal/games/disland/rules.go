package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

func (*House) Prior(opening Event) (s State) {
	s.Game = opening.Deal.Game - 1
	copy(s.Shares[:], opening.Deal.Shares)
	return s
}

func (h *House) Phase(s *State) game.Phase { return game.PhaseOf(s.Step != Between, s.Game >= h.Games) }

func (h *House) Scores(s *State) []float64 {
	scores := make([]float64, h.Seats)
	for seat := range scores {
		scores[seat] = float64(s.Shares[seat]) / wholeWin
	}
	return scores
}

func (*House) Waiting(s *State) game.Seats { return s.Asked }

// Deal shuffles the weapons and then the mutation cards, and each seat in turn takes the top one.
func (h *House) Deal(s *State, dice *game.Dice, out []Event) []Event {
	weapons, mutations := slices.Clone(h.Weapons), slices.Clone(h.Mutations)
	game.Shuffle(dice, weapons)
	game.Shuffle(dice, mutations)
	deal := &Deal{Game: s.Game + 1, Shares: slices.Clone(s.Shares[:h.Seats]), Weapons: weapons[:h.Seats], Mutations: mutations[:h.Seats]}
	if h.Party {
		deal.scatter(dice)
	}
	return append(out, Event{Kind: dealt, Deal: deal})
}

func (h *House) Advance(s *State, _ *game.Dice, out []Event) []Event {
	switch {
	case s.Ask != NoAsk:
		return s.unseal(out)
	case s.Now.Blow.Total > 0:
		return h.resolveBlow(s, out)
	case s.Pending != 0:
		return h.nextInStep(s, out)
	default:
		return h.nextStep(s, out)
	}
}

// unseal carries out answers that were given together.
func (s *State) unseal(out []Event) []Event {
	switch s.Ask {
	case AskMutate:
		return s.declarations(out)
	case AskLeader:
		return append(out, s.settleMutual())
	case AskPart:
		return s.leavings(append(out, begin(Damaging, 0)))
	default:
		return s.layCards(out)
	}
}

// nextInStep gives the next pending player its part.
func (h *House) nextInStep(s *State, out []Event) []Event {
	actor := s.firstOf(s.Pending)
	top := int(s.Now.Parts[actor].Top)
	switch s.Step {
	case Mutating:
		return h.resolveMutation(s, out)
	case Offering:
		return h.prompt(s, out, AskOffer, top, actor)
	case Answering:
		return h.answerOffer(s, out)
	case Attacking:
		return h.prompt(s, out, AskAttack, top, actor)
	default:
		return h.prompt(s, out, AskMove, top, actor)
	}
}

// nextStep is the turn's order. The new step comes before what people see of the old one's end,
// because the last event sets the pause.
func (h *House) nextStep(s *State, out []Event) []Event {
	switch s.Step {
	case Placing:
		return append(s.nextTurn(out), begin(Choosing, 0), question(AskCard, s.Living, 0))
	case Choosing:
		return s.pickOrReveal(out)
	case Revealing:
		return s.mismatches(append(out, begin(Declaring, 0)))
	case Declaring:
		if h.Party && s.Turn < h.Turns && s.isCalm() {
			return append(out, begin(Commanding, 0))
		}
		return s.askOrSkip(out, AskMutate, Commanding)
	case Mutating:
		return s.mismatches(append(out, begin(Commanding, 0)))
	case Commanding:
		return s.commands(append(out, begin(Offering, s.playing(Negotiate))))
	case Offering:
		return append(out, begin(Answering, s.Where(func(seat int) bool { return s.Now.Parts[seat].Offer != Nobody })))
	case Answering:
		tops := s.Where(func(seat int) bool { return int(s.Now.Parts[seat].Top) == seat })
		return append(out, begin(Attacking, s.playing(Attack)&tops))
	case Attacking:
		return append(out, begin(Moving, s.playing(Move)))
	case Moving:
		if h.Party {
			return append(out, begin(Damaging, 0))
		}
		return append(out, begin(Parting, 0))
	case Parting:
		return s.askOrSkip(out, AskPart, Damaging)
	case Damaging:
		return s.landDamage(append(out, begin(Sinking, 0)))
	case Sinking:
		if out = s.sink(append(out, begin(Marking, 0))); h.SwapBack {
			out = s.swapBack(out)
		}
		return out
	}
	if s.Turn >= h.Turns || s.Living.Len() <= 1 {
		return append(out, h.end(s))
	}
	marker := s.firstOf(s.Living)
	return h.prompt(s, out, AskMark, marker, marker)
}

func (p *Public) askOrSkip(out []Event, ask Ask, next Step) []Event {
	seats := p.askedTogether(ask)
	if seats == 0 {
		return append(out, begin(next, 0))
	}
	return append(out, question(ask, seats, 0))
}

func (p *Public) nextTurn(out []Event) []Event {
	if p.Turn == 0 {
		return append(out, about(TurnBegun, p.First).of(1))
	}
	out = append(out, about(TurnBegun, nextFrom(p.First+1, p.Living)).of(p.Turn+1))
	if p.Refills() {
		out = append(out, Event{Kind: Refilled})
	}
	for seat := range (p.Living &^ p.On(p.Standing)).All() {
		out = append(out, about(Returned, seat))
	}
	return out
}
