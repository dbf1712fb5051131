package game_test

import (
	"fmt"

	"github.com/parlor/parlor/game"
)

// In this game each of two players is dealt a card in secret. The first may show or fold, and a
// show goes to the higher card.
type (
	state struct {
		cards  [2]int
		choice action
	}
	action string
	event  struct {
		Cards  [2]int `json:"cards,omitzero"`
		Choice action `json:"choice,omitempty"`
	}
	view struct {
		Cards [2]int `json:"cards"`
	}
	rules struct{}
)

func (a action) String() string { return string(a) }

func (rules) Phase(s *state) game.Phase {
	dealt := s.cards[0] != 0
	return game.PhaseOf(dealt && s.choice == "", dealt)
}

func (rules) Scores(s *state) []float64 {
	switch {
	case s.choice == "":
		return []float64{0, 0}
	case s.choice == "fold":
		return []float64{-1, 1}
	case s.cards[0] > s.cards[1]:
		return []float64{2, -2}
	}
	return []float64{-2, 2}
}

func (rules) Deal(_ *state, dice *game.Dice, out []event) []event {
	deck := []int{1, 2, 3, 4, 5, 6, 7, 8, 9}
	game.Shuffle(dice, deck)
	return append(out, event{Cards: [2]int(deck)})
}

func (r rules) Waiting(s *state) game.Seats {
	if r.Phase(s) != game.InPlay {
		return 0
	}
	return game.SeatsOf(0)
}

func (rules) Legal(_ *state, _ int, out []action) []action { return append(out, "fold", "show") }

func (rules) Decide(_ *state, _ int, choice action, out []event) []event {
	return append(out, event{Choice: choice})
}

func (rules) Apply(s *state, e event) {
	if s.choice = e.Choice; e.Choice == "" {
		s.cards = e.Cards
	}
}

func (rules) View(s *state, viewer game.Viewer, v *view) {
	*v = view{}
	for seat, card := range s.cards {
		if viewer.Sees(seat) || s.choice == "show" {
			v.Cards[seat] = card
		}
	}
}

// A whole game, played by a Driver. To serve it, name its rules in a Definition, and give that to parlor.Define.
func Example() {
	table := game.Drive[state, action, event, view](rules{})
	table.Deal(game.SeedOf(1))
	var seen view
	table.Rules.View(&table.State, game.Viewer{Seat: 0}, &seen)
	fmt.Println("the first player sees", seen.Cards)
	fmt.Println(table.Act(1, "show"))
	fmt.Println(table.Act(0, "show"), table.Rules.Scores(&table.State))
	// Output:
	// the first player sees [5 0]
	// seat 2 has nothing to answer now
	// <nil> [2 -2]
}
