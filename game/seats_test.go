package game_test

import (
	"fmt"

	"github.com/parlor/parlor/game"
)

func ExampleSeats() {
	others := game.Everyone(4).Without(1)
	fmt.Println(others.List(), others.Has(1), others.Has(game.Spectator))
	fmt.Println(game.Everyone(game.MaxSeats).Len(), game.SeatsOf(63, 40).First(), game.Everyone(game.MaxSeats).Has(game.Spectator))
	// Output:
	// [0 2 3] false false
	// 64 40 false
}
