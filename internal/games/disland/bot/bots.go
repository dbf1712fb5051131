// Package bot holds the computer players of D-Island.
package bot

import (
	"math/rand/v2"
	"slices"
	"time"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/games/disland"
)

// Bots lists the bots that a table can seat.
var Bots = []game.Bot[disland.Action, disland.View]{
	{Name: "random", Strategy: game.Random[disland.Action, disland.View]{}, Pause: pause},
	{Name: "greedy", Strategy: greedy{}, Pause: pause},
	{Name: "easy", Strategy: &easy, Pause: pause},
	{Name: "normal", Strategy: &normal, Pause: pause},
	{Name: "hard", Strategy: &hard, Pause: pause},
}

// pause is brisk, and the same whatever the bot holds or chooses.
func pause(_ *disland.View, _ disland.Action, rng *rand.Rand) time.Duration {
	return time.Duration(350+rng.IntN(600)) * time.Millisecond
}

// Definition is the whole game: its rules, with its bots.
func Definition() game.Definition[disland.State, disland.Action, disland.Event, disland.View] {
	whole := disland.Definition
	whole.Bots, whole.StandIn = slices.Concat(Bots, measuringBots()), "normal"
	return whole
}
