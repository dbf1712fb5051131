package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// prompt asks one seat about an actor, or answers for it if there is one answer. These questions'
// answers follow from what everyone knows, so that gives nothing away. A pick is different: it is
// asked even between two equal cards.
func (h *House) prompt(s *State, out []Event, ask Ask, seat, actor int) []Event {
	if h.Party {
		if action, ok := h.obvious(&s.Public, ask, actor); ok {
			return h.carryOut(s, out, seat, actor, action)
		}
	}
	var buffer [largeIsland]Action
	if legal := s.answers(buffer[:0], ask, seat, actor); len(legal) == 1 {
		return h.carryOut(s, out, seat, actor, legal[0])
	}
	return append(out, question(ask, game.SeatsOf(seat), actor))
}

func (*House) Legal(s *State, seat int, out []Action) []Action {
	return s.answers(out, s.Ask, seat, s.Actor)
}

// answers lists the safest first, where one is plain.
func (s *State) answers(out []Action, ask Ask, seat, actor int) []Action {
	switch ask {
	case AskCard:
		if partners := s.Partners(seat); partners != 0 && !s.Party {
			return withPairs(out, partners, s.Players[seat].Hand)
		}
		return withCards(out, DoPlay, s.Players[seat].Hand)
	case AskPick:
		var two Hand
		for _, card := range s.secrets[s.PicksFor(seat)].Handed {
			two[card]++
		}
		return withCards(out, DoPick, two)
	case AskMutate:
		out = append(out, Action{Verb: DoPass})
		switch card := s.secrets[seat].Mutation; {
		case card == Teleportation:
			return withCells(out, DoTeleport, s.Standing)
		case card.Targets():
			return withSeats(out, DoUseOn, s.Living.Without(seat))
		}
		return append(out, Action{Verb: DoUse})
	case AskCharm:
		return withCards(out, DoCharm, FullHand)
	case AskPush:
		return withCells(out, DoPush, s.Reach(int(s.Now.Parts[seat].Aim)))
	case AskBoost:
		return withSeats(out, DoBoost, game.Everyone(AdrenalinePoints+1))
	case AskSwitch:
		return withCards(out, DoSwitch, s.Players[seat].Hand)
	case AskOffer:
		return withSeats(append(out, Action{Verb: DoOfferNobody}), DoOffer, s.Courtable(actor))
	case AskAccept:
		return append(out, Action{Verb: DoRefuse}, Action{Verb: DoAccept})
	case AskLeader:
		return withSeats(out, DoLead, game.SeatsOf(actor, int(s.Now.Parts[actor].Offer)))
	case AskAttack:
		return withSeats(append(out, Action{Verb: DoAttackNobody}), DoAttack, s.InReach(actor))
	case AskVoid:
		return append(out, Action{Verb: DoVoid}, Action{Verb: DoAllow})
	case AskMove:
		return withCells(out, DoMove, s.Reach(actor))
	case AskPart:
		out = append(out, Action{Verb: DoKeep})
		allies := s.Allies(seat)
		for some := -allies & allies; some != 0; some = (some - allies) & allies {
			out = append(out, Action{Verb: DoLeave, Seats: some})
		}
		return out
	default:
		return withCells(out, DoMark, s.Standing.Without(Centre))
	}
}

func withSeats(out []Action, verb Verb, seats game.Seats) []Action {
	return withCells(out, verb, Cells(seats))
}

func withCells(out []Action, verb Verb, cells Cells) []Action {
	for cell := range cells.All() {
		out = append(out, Action{Verb: verb, Number: uint8(cell)})
	}
	return out
}

func withCards(out []Action, verb Verb, hand Hand) []Action {
	for card := Negotiate; card <= Move; card++ {
		if hand[card] > 0 {
			out = append(out, Action{Verb: verb, Cards: [2]Card{card}})
		}
	}
	return out
}

func withPairs(out []Action, partners game.Seats, hand Hand) []Action {
	for partner := range partners.All() {
		for low := Negotiate; low <= Move; low++ {
			for high := low; high <= Move; high++ {
				if hand[low] > 0 && hand[high] > 0 && (low != high || hand[low] > 1) {
					out = append(out, Action{Verb: DoHand, Number: uint8(partner), Cards: [2]Card{low, high}})
				}
			}
		}
	}
	return out
}

// Default harms nobody where it can help it, and steps off a sinking cell.
func (h *House) Default(s *State, seat int) Action {
	legal := h.Legal(s, seat, nil)
	switch s.Ask {
	case AskCard, AskPick, AskCharm, AskSwitch:
		// The last holds a Move, if any does.
		return legal[len(legal)-1]
	case AskLeader:
		return Action{Verb: DoLead, Number: uint8(seat)}
	case AskPush:
		return Action{Verb: DoPush, Number: uint8(s.Players[s.Now.Parts[seat].Aim].Cell)}
	case AskMove:
		here := s.Players[s.Actor].Cell
		if elsewhere := slices.IndexFunc(legal, func(a Action) bool { return Cell(a.Number) != here }); s.Sinks(here) {
			return legal[elsewhere]
		}
		return Action{Verb: DoMove, Number: uint8(here)}
	case AskMark:
		for _, action := range slices.Backward(legal) {
			if s.On(1<<action.Number) == 0 {
				return action
			}
		}
	}
	return legal[0]
}
