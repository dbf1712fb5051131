// Package bot holds the computer players of Yixing mahjong.
package bot

import (
	"math/rand/v2"
	"time"

	"github.com/parlor/parlor/internal/game"
	"github.com/parlor/parlor/internal/games/yixing"
)

// Players lists the bots that a table can seat.
var Players = []game.Player[yixing.Action, yixing.View]{
	{Name: "random", Bot: game.Random[yixing.Action, yixing.View]{}, Pause: pause},
	{Name: "greedy", Bot: Greedy{}, Pause: pause},
}

func pause(_ *yixing.View, _ yixing.Action, rng *rand.Rand) time.Duration {
	return time.Duration(1170+rng.IntN(550)) * time.Millisecond
}
