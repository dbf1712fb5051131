// Package bot holds the computer players of D-Island.
package bot

import (
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// Players lists the bots that a table can seat.
var Players = []game.Player[disland.Action, disland.View]{
	{Name: "random", Bot: game.Random[disland.Action, disland.View]{}, Pause: pause},
	{Name: "greedy", Bot: greedy{}, Pause: pause},
	{Name: "easy", Bot: &easy, Pause: pause},
	{Name: "normal", Bot: &normal, Pause: pause},
	{Name: "hard", Bot: &hard, Pause: pause},
}

// pause is brisk, and the same whatever the bot holds or chooses.
func pause(_ *disland.View, _ disland.Action, rng *rand.Rand) time.Duration {
	return time.Duration(350+rng.IntN(600)) * time.Millisecond
}
