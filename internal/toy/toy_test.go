package toy

import (
	"fmt"
	"math/rand/v2"
	"testing"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/game/gametest"
)

func TestConformance(t *testing.T) {
	conform(t, Definition, true)
	conform(t, Talking, false)
}

func conform(t *testing.T, definition game.Definition[State, Action, Event, View], golden bool) {
	gametest.Suite[State, Action, Event, View]{
		Definition: definition,
		Tables:     []gametest.Table{{Name: "two", Seats: 2, Golden: golden}, {Name: "eight", Seats: 8, Golden: golden}},
		Matches:    40,
		Actions:    Actions,
		Conserved: func(s *State) error {
			sum := 0
			for _, points := range s.Points {
				sum += points
			}
			if sum != 0 {
				return fmt.Errorf("the points add up to %d", sum)
			}
			return nil
		},
		Twin: func(_ game.Rules[State, Action, Event, View], history []Event, viewer int, rng *rand.Rand) []Event {
			cards, a, b := &history[0].Cards, rng.IntN(MaxSeats), rng.IntN(MaxSeats)
			if a != viewer && b != viewer {
				cards[a], cards[b] = cards[b], cards[a]
			}
			return history
		},
	}.Run(t)
}
