// Package outliar is the rules of Outliar (异类), in which the odd one out does not know it.
package outliar

import "github.com/parlor/parlor/game"

// Definition is the game.
var Definition = game.Definition[State, Action, Event, View]{
	Name: "outliar", Revision: 1, MinSeats: MinSeats, MaxSeats: MaxSeats,
	Options: options, Measure: measure,
	New: func(seats int, o game.Options) (game.Rules[State, Action, Event, View], error) {
		return &House{
			Seats: seats, Games: o.Number("games"), MaxRounds: o.Number("max_rounds"),
			Blanks: o.Number("blanks"), Wilds: o.Number("wilds"),
		}, nil
	},
}

const (
	mostRounds = 99
	// mostPlaces is the largest pile: what is left once every colour's worth has been dealt.
	mostPlaces = (MaxSeats + 2) + (MaxSeats - 3)
)

func options(seats int) []game.Option {
	return []game.Option{
		{Name: "games", Default: 3, Min: 1, Max: 50},
		{Name: "blanks", Group: "deck", Default: seats - 1, Min: 1, Max: seats + 2},
		{Name: "wilds", Group: "deck", Default: (seats - 1) / 2, Min: 0, Max: seats - 3, Why: "with more, two players could reach the winning count in one vote"},
		{Name: "max_rounds", Group: "length", Default: 30, Min: 1, Max: mostRounds},
	}
}

// House is the game for one table's size and options.
type House struct {
	Seats, Games, MaxRounds int
	Blanks, Wilds           int
}

// HandSize is also how many cards each colour has.
func (h *House) HandSize() int { return h.Seats - 1 }

// Quorum is how many votes against one seat end the game.
func (h *House) Quorum() int { return h.Seats - 1 }

// Places is the size of the pile (牌库).
func (h *House) Places() int { return h.Blanks + h.Wilds }

// Deck appends every card, in order.
func (h *House) Deck(out []Card) []Card {
	add := func(card Card, copies int) {
		for range copies {
			out = append(out, card)
		}
	}
	for seat := range h.Seats {
		add(Colour(seat), h.HandSize())
	}
	add(Blank, h.Blanks)
	add(Wild, h.Wilds)
	return out
}
