// Package bot holds the computer players of Outliar.
package bot

import (
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/outliar"
)

// Players lists the bots that a table can seat.
var Players = []game.Player[outliar.Action, outliar.View]{
	{Name: "random", Bot: game.Random[outliar.Action, outliar.View]{}, Pause: pause},
	{Name: "greedy", Bot: greedy{}, Pause: pause},
	{Name: "easy", Bot: &easy, Pause: pause},
	{Name: "normal", Bot: &normal, Pause: pause},
	{Name: "hard", Bot: &hard, Pause: pause},
}

// pause depends only on what is asked, so its length says nothing of a hand or a choice.
func pause(view *outliar.View, _ outliar.Action, rng *rand.Rand) time.Duration {
	least, most := 400, 900
	if view.Step == outliar.Choosing || view.Step == outliar.Voting {
		least, most = 900, 2600
	}
	return time.Duration(least+rng.IntN(most-least)) * time.Millisecond
}
