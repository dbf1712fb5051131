package outliar

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// OwnColourFirst is the code of the refusal of any other gift while a seat holds its own colour.
const OwnColourFirst = "own_colour_first"

// Legal asks even where there is one answer: skipping a gift would show that the giver holds its
// own colour.
func (h *House) Legal(s *State, seat int, out []Action) []Action {
	cards := func(verb Verb, from Hand) {
		for card := range from.Kinds() {
			out = append(out, Action{Verb: verb, Card: card})
		}
	}
	switch s.step {
	case Choosing:
		for verb := Detonate; verb <= Swap; verb++ {
			out = append(out, Action{Verb: verb})
		}
	case Targeting:
		for other := range game.Everyone(h.Seats).Without(seat).All() {
			out = append(out, Action{Verb: Target, Number: uint8(other)})
		}
	case Placing:
		for place := range h.Places() {
			out = append(out, Action{Verb: Place, Number: uint8(place)})
		}
	case Voting:
		cards(Cast, s.hands[seat])
	case Taking:
		cards(Take, s.move().Seen)
	case Giving:
		cards(Give, s.hands[seat].Givable(seat))
	}
	return out
}

// Default peeks, and where it must play a card, prefers one that accuses nobody.
func (h *House) Default(s *State, seat int) Action {
	legal := h.Legal(s, seat, nil)
	for _, safe := range []Action{{Verb: Peek}, {Verb: Cast, Card: Blank}, {Verb: Cast, Card: Colour(s.suspectOf(seat))}, {Verb: Give, Card: Blank}} {
		if slices.Contains(legal, safe) {
			return safe
		}
	}
	return legal[0]
}

func (h *House) Validate(s *State, seat int, action Action) error {
	var buffer [mostPlaces]Action
	if !slices.Contains(h.Legal(s, seat, buffer[:0]), action) {
		return h.refuse(s, seat, action)
	}
	return nil
}

func (*House) Decide(_ *State, seat int, action Action, out []Event) []Event {
	event := Event{Kind: sealedAnswer, Seat: uint8(seat), Verb: action.Verb, Card: action.Card}
	switch action.Verb {
	case Target, Place:
		event = Event{Kind: aimed, Seat: uint8(seat), At: action.Number}
	case Take:
		event = Event{Kind: took, Seat: uint8(seat), Card: action.Card}
	}
	return append(out, event)
}

func (h *House) refuse(s *State, seat int, action Action) error {
	asked := h.Legal(s, seat, nil)[0].Verb
	switch {
	case s.step == Choosing:
		return game.Refuse(game.IllegalAction, "choose detonate, vote, peek, trade or swap, not %q", action)
	case action.Verb != asked:
		return game.Refuse(game.IllegalAction, "the answer now begins with %q, not %q", asked, action.Verb)
	case asked == Target:
		return game.Refuse(game.IllegalAction, "a target is another seat, from 0 to %d, not %d", h.Seats-1, action.Number)
	case asked == Place:
		return game.Refuse(game.IllegalAction, "a place in the pile is from 0 to %d, not %d", h.Places()-1, action.Number)
	case asked == Take:
		return game.Refuse(game.IllegalAction, "that hand holds no %s", action.Card)
	case !s.hands[seat].Has(action.Card):
		return game.Refuse(game.IllegalAction, "your hand holds no %s", action.Card)
	default:
		return game.Refuse(OwnColourFirst, "own colour first: you hold %s, so you must give that", Colour(seat))
	}
}
