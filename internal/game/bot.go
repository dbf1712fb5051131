package game

import (
	"math/rand/v2"
	"time"
)

// Bot chooses one of the legal actions from a seat's view, and never sees the state. It keeps
// nothing between calls, so it can stand in at any moment and serve many tables at once.
type Bot[A Action, V any] interface {
	Choose(view *V, legal []A, budget Budget, rng *rand.Rand) A
}

// Budget limits a bot's search. Bots search by count, so that the same seed gives the same game;
// the zero Budget lets them finish that count.
type Budget struct {
	// Stop, if set, says when a live table can wait no longer.
	Stop func() bool
}

// Spent reports whether the bot must answer with the best that it has.
func (b Budget) Spent() bool { return b.Stop != nil && b.Stop() }

// Player is a bot as a game offers it.
type Player[A Action, V any] struct {
	// Name is a level, or a level and a personality: "hard", "hard:cautious".
	Name string
	Bot  Bot[A, V]
	// Pause is how long a person would take over this action. Thinking runs inside it.
	Pause func(view *V, action A, rng *rand.Rand) time.Duration
	// SecretSearch is the time that a searching bot needs at a Secret moment. A table with such a bot
	// waits that long at every one of them, and stops the search in time.
	SecretSearch time.Duration
}

// Random is the bot that takes any legal action with equal chance.
type Random[A Action, V any] struct{}

func (Random[A, V]) Choose(_ *V, legal []A, _ Budget, rng *rand.Rand) A {
	return legal[rng.IntN(len(legal))]
}
