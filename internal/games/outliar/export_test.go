package outliar

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
)

// Conserved checks that the hands and the pile make up one deck.
func Conserved(s *State) error {
	seats := len(s.hands[0].Cards()) + 1
	all := HandOf(s.pile[:]...)
	for seat, hand := range s.hands[:seats] {
		if all += hand; len(hand.Cards()) != seats-1 {
			return fmt.Errorf("seat %d holds %v", seat, hand.Cards())
		}
	}
	for seat := range seats {
		if all.Count(Colour(seat)) != seats-1 {
			return fmt.Errorf("the cards are %v", all.Cards())
		}
	}
	return nil
}

// Twin tells the viewer's other story: an outliar becomes an insider, and an insider the outliar,
// each shown the same seat. It also changes the hands that the viewer has had nothing to do with,
// the places of the pile where it has not been, and others' sealed choices.
func Twin(rules game.Rules[State, Action, Event, View], history []Event, viewer int, rng *rand.Rand) []Event {
	d := *history[0].Deal
	d.Hands, d.Pile = slices.Clone(d.Hands), slices.Clone(d.Pile)
	seats := len(d.Hands)
	if viewer == d.Outliar || viewer == game.Spectator {
		d.Outliar = d.Decoy
		d.Decoy = (d.Outliar + 1 + rng.IntN(seats-1)) % seats
	} else {
		d.Outliar, d.Decoy = viewer, d.Outliar
	}

	state, known, visited := State{}, game.Seats(0), uint(0)
	for _, event := range history {
		if rules.Apply(&state, event); event.Kind == aimed && int(event.Seat) == viewer {
			if state.move().Verb == Swap {
				visited |= 1 << event.At
			} else {
				known = known.With(int(event.At))
			}
		}
	}
	// Apply checks nothing, so the later events need not fit the changed cards.
	for seat := range seats {
		if seat != viewer && !known.Has(seat) {
			d.Hands[seat] = d.Hands[seat].With(Colour(rng.IntN(seats)))
		}
	}
	for place := range d.Pile {
		if visited>>place&1 == 0 {
			d.Pile[place] = Colour(rng.IntN(seats))
		}
	}
	state = State{}
	for i := range history {
		event := &history[i]
		if i == 0 {
			event.Deal = &d
		}
		if event.Kind == exchanged && int(event.Seat) != viewer {
			if at := int(state.move().At); state.move().Verb == Swap && !known.Has(int(event.Seat)) ||
				state.move().Verb != Swap && at != viewer && !known.Has(at) && !known.Has(int(event.Seat)) {
				event.Card, event.Got = Wild, Wild
			}
		}
		rules.Apply(&state, *event)
	}
	for i := len(history) - 1; history[i].Kind == sealedAnswer; i-- {
		if event := &history[i]; int(event.Seat) != viewer && event.Verb <= Swap {
			event.Verb = Detonate + Verb(rng.IntN(5))
		} else if int(event.Seat) != viewer {
			event.Card = Colour(rng.IntN(seats))
		}
	}
	return history
}
