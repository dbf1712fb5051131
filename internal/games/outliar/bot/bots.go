// Package bot holds the computer players of Outliar.
package bot

import (
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// Bots lists the bots that a table can seat, and then those of the arena alone.
var Bots = append([]game.Bot[outliar.Action, outliar.View]{
	{Name: "random", Strategy: game.Random[outliar.Action, outliar.View]{}, Pause: pause},
	{Name: "greedy", Strategy: greedy{}, Pause: pause},
	{Name: "easy", Strategy: &easy, Pause: pause},
	{Name: "normal", Strategy: &normal, Pause: pause},
	{Name: "hard", Strategy: &hard, Pause: pause},
}, measuring()...)

// pause depends only on what is asked, so its length says nothing of a hand or a choice.
func pause(view *outliar.View, _ outliar.Action, rng *rand.Rand) time.Duration {
	least, most := 400, 900
	if view.Step == outliar.Choosing || view.Step == outliar.Voting {
		least, most = 900, 2600
	}
	return time.Duration(least+rng.IntN(most-least)) * time.Millisecond
}

// Definition is the whole game: its rules, with its bots and its coach.
func Definition() game.Definition[outliar.State, outliar.Action, outliar.Event, outliar.View] {
	whole := outliar.Definition
	whole.Bots, whole.StandIn, whole.Coach = Bots, "normal", Coach
	return whole
}
