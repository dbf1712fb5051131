package disland

import (
	"cmp"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

func (h *House) Validate(s *State, seat int, action Action) error {
	var buffer [largeIsland + 1]Action
	if !slices.Contains(h.Legal(s, seat, buffer[:0]), action) {
		return h.refuse(s, seat, action)
	}
	return nil
}

func (h *House) Decide(s *State, seat int, action Action, out []Event) []Event {
	if s.Ask.together() {
		return append(out, Event{Kind: answered, Seat: uint8(seat), Action: action})
	}
	return h.carryOut(s, out, seat, s.Actor, action)
}

// carryOut is the events of one seat's open answer about an actor.
func (h *House) carryOut(s *State, out []Event, seat, actor int, action Action) []Event {
	number, event := int(action.Number), s.effect(actor)
	switch action.Verb {
	case DoCharm, DoSwitch:
		event.Card = action.Cards[0]
	case DoPush:
		event.Cell = Cell(number)
	case DoBoost:
		event.Amount = number
	case DoOfferNobody, DoAttackNobody:
		event = Event{Kind: Idled, Seat: uint8(actor), Card: s.Now.Parts[actor].Card}
	case DoOffer:
		out, number = s.aimAt(out, number)
		event = between(Offered, actor, number)
	case DoAccept:
		event = between(Allied, actor, seat).among(game.SeatsOf(actor))
	case DoRefuse:
		event = lapse(actor, seat, Refused)
	case DoAttack:
		return h.attack(s, out, actor, number)
	case DoVoid:
		event = between(Voided, seat, actor)
	case DoAllow:
		event = between(Allowed, seat, actor)
	case DoMove:
		event = Event{Kind: Moved, Seat: uint8(actor), Cell: Cell(number), Amount: Distance(s.Players[actor].Cell, Cell(number))}
	default:
		event = Event{Kind: Marked, Seat: uint8(actor), Cell: Cell(number)}
	}
	return append(out, event)
}

// rulesOf says what an answer of the right form must meet.
var rulesOf = map[Verb]string{
	DoPlay:     "play a card that you hold",
	DoHand:     "hand two cards that you hold to one of your partners",
	DoPick:     "pick one of the two cards that you were handed",
	DoUseOn:    "name another living player",
	DoTeleport: "name a standing cell",
	DoPush:     "a piece goes up to two steps, and never onto or across a sunk cell",
	DoMove:     "a piece goes up to two steps, and never onto or across a sunk cell",
	DoBoost:    "put 0 to 3 points into attack",
	DoSwitch:   "switch to a card that you hold",
	DoOffer:    "an offer goes to a living player who is no ally yet, has never led, and has not teleported",
	DoLead:     "name one of the two who offered",
	DoAttack:   "the target must be another player on the same cell, who has not teleported",
	DoLeave:    "name only your own allies",
	DoMark:     "mark a standing cell other than the centre",
}

// partyRulesOf is those that the party rules change.
var partyRulesOf = map[Verb]string{
	DoOffer:  "an offer goes to a living player who is no ally yet, and has not teleported",
	DoAttack: "the target must be another player on the same cell or the next, who has not teleported",
}

func (h *House) refuse(s *State, seat int, action Action) error {
	rule := rulesOf[action.Verb]
	if h.Party {
		rule = cmp.Or(partyRulesOf[action.Verb], rule)
	}
	var wanted []string
	for _, legal := range h.Legal(s, seat, nil) {
		if legal.Verb == action.Verb && rule != "" {
			return game.Refuse(game.IllegalAction, "%q is not allowed: %s", action, rule)
		}
		wanted = append(wanted, forms[legal.Verb])
	}
	return game.Refuse(game.IllegalAction, "the answer now is %s, not %q", strings.Join(slices.Compact(wanted), " or "), action)
}
