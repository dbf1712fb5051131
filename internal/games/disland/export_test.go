package disland

import (
	"fmt"
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/game"
)

// Conserved checks each player's cards, piece and alliances.
func Conserved(s *State) error {
	for seat := range s.Living.All() {
		player, held := s.Players[seat], 0
		for _, count := range player.Hand {
			if held += int(count); count > 2 {
				return fmt.Errorf("seat %d holds %v", seat, player.Hand)
			}
		}
		if s.Now.Parts[seat].Card != NoCard {
			held++
		}
		switch {
		case s.Turn > 0 && held != 6-(s.Turn-1)%3:
			return fmt.Errorf("seat %d has %d action cards in turn %d", seat, held, s.Turn)
		case (s.secrets[seat].Mutation == NoMutation) == (player.Used == NoMutation) || s.secrets[seat].Weapon == NoWeapon:
			return fmt.Errorf("seat %d has lost or gained a secret card", seat)
		case player.Lives < 1 || player.Health < 0 || player.Health > FullHealth || player.Health > 0 && !s.Standing.Has(player.Cell):
			return fmt.Errorf("seat %d is %+v", seat, player)
		case s.leadsDownTo(seat, seat) || int(player.AlliesNow) != s.Allies(seat).Len() || s.Allies(seat)&^s.Living != 0:
			return fmt.Errorf("the alliances are %v", s.Alliances())
		}
	}
	return nil
}

// Twin changes every weapon and mutation card that the viewer has not seen, the damage that others
// have dealt, and the sealed, face-down and handed-over cards that are not its own.
func Twin(rules game.Rules[State, Action, Event, View], history []Event, viewer int, rng *rand.Rand) []Event {
	var seenWeapons, seenMutations game.Seats
	state, dealtTo := State{}, [MaxSeats]int{0, 1, 2, 3, 4, 5, 6, 7}
	for i := range history {
		e := &history[i]
		rules.Apply(&state, *e)
		if e.Kind == SwappedBack || e.Kind == Mutated && e.Mutation == MachineEmpathy {
			dealtTo[e.Seat], dealtTo[e.Other] = dealtTo[e.Other], dealtTo[e.Seat]
		}
		// Worked out from the rules here, and not from what the state says was seen.
		var looked game.Seats
		if int(e.Seat) == viewer && e.Kind == Mutated && e.Mutation == DeepProbe {
			looked, seenMutations = looked.With(int(e.Other)), seenMutations.With(int(e.Other))
		} else if int(e.Seat) == viewer && e.Kind == Mutated && e.Mutation == Hypersenses {
			looked = e.Seats
		}
		if viewer != game.Spectator {
			looked, seenMutations = looked.With(viewer), seenMutations.With(viewer)
		}
		for seat := range looked.All() {
			seenWeapons = seenWeapons.With(dealtTo[seat])
		}

		card, picker := Negotiate+Card(rng.IntN(3)), int(state.Now.Parts[e.Seat].Picker)
		switch mine := viewer != game.Spectator && picker == viewer; {
		case int(e.Seat) == viewer:
		case e.Kind == credited:
			e.Amount += rng.IntN(3)
		case e.Kind == answered:
			e.Action = Action{Verb: DoPlay, Cards: [2]Card{card}}
		case e.Kind == laid && !mine:
			e.Card = card
		case e.Kind == handed && !mine:
			e.Action.Cards = [2]Card{card, card}
		}
	}
	deal := *history[0].Deal
	deal.Weapons, deal.Mutations = slices.Clone(deal.Weapons), slices.Clone(deal.Mutations)
	for seat := range deal.Weapons {
		if !seenWeapons.Has(seat) {
			deal.Weapons[seat] = Handgun + Weapon(rng.IntN(8))
		}
		if !seenMutations.Has(seat) {
			deal.Mutations[seat] = Teleportation + Mutation(rng.IntN(16))
		}
	}
	history[0].Deal = &deal
	return history
}

// SampleActions is every verb, with a spread of seats, cells and cards.
func SampleActions() (actions []Action) {
	for verb := DoPlay; verb <= DoMark; verb++ {
		for n := range 40 {
			wild := Action{Verb: verb, Number: uint8(n), Cards: [2]Card{Card(1 + n%3), Card(1 + n/3%3)}, Seats: game.Seats(n + 1)}
			if verb == DoHand {
				wild.Number %= 4
			}
			if action, err := parse(wild.String()); err == nil && !slices.Contains(actions, action) {
				actions = append(actions, action)
			}
		}
	}
	return actions
}
