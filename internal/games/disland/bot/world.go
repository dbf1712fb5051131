package bot

import (
	"math/rand/v2"
	"slices"

	"github.com/parlor/parlor/internal/games/disland"
)

// world guesses every secret, in keeping with all that the viewer has seen.
func (b *belief) world(rng *rand.Rand) [disland.MaxSeats]disland.Private {
	view, weapons := b.view, b.weapons(rng)
	guesses, deck := view.Known, b.unseenMutations()
	for seat := range view.House.Seats {
		if seat == view.Seat {
			continue
		}
		guess := &guesses[seat]
		guess.Weapon, guess.Dealt = weapons[b.card[seat]], b.boosts[seat]
		for card, hits := range b.hits[seat] {
			guess.Dealt += hits * view.House.Points[weapons[card]]
		}
		if guess.Mutation == disland.NoMutation && view.Players[seat].Used == disland.NoMutation {
			guess.Mutation = disland.Mutation(max(0, byWeight(deck[:], rng)))
			deck[guess.Mutation] = max(0, deck[guess.Mutation]-1)
		}
	}
	if view.Ask == disland.AskPick {
		for seat := range view.Living.All() {
			guessFaceDown(view, seat, &guesses[seat], rng)
		}
	}
	return guesses
}

func (b *belief) unseenMutations() (deck [disland.Pyrokinesis + 1]int) {
	for _, card := range b.view.House.Mutations {
		deck[card]++
	}
	for seat := range b.view.House.Seats {
		seen := max(b.view.Players[seat].Used, b.view.Known[seat].Mutation)
		deck[seen] = max(0, deck[seen]-1)
	}
	return deck
}

// guessFaceDown fills in the cards that a player has laid or handed over, the plainer the likelier.
func guessFaceDown(view *disland.View, seat int, guess *disland.Private, rng *rand.Rand) {
	p := positionOf(view.House, &view.Public, seat, guess)
	hand := p.me.Hand
	draw := func() disland.Card {
		var weights [len(hand)]int
		for card := disland.Negotiate; card <= disland.Move; card++ {
			if worth := greedyCard(&p, card); hand[card] > 0 {
				weights[card] = 1 + worth*worth
			}
		}
		card := disland.Card(byWeight(weights[:], rng))
		hand[card]--
		return card
	}
	leads := view.Now.Parts[seat].Picker != disland.Nobody
	if leads && guess.Handed[0] == disland.NoCard {
		guess.Handed = [2]disland.Card{draw(), draw()}
		slices.Sort(guess.Handed[:])
	}
	switch {
	case guess.Laid != disland.NoCard || !view.Now.Settled.Has(seat):
	case leads:
		guess.Laid = guess.Handed[rng.IntN(2)]
	default:
		guess.Laid = draw()
	}
}
