package game

import (
	"math/rand/v2"
	"time"
)

// Bot is a computer player. Only its name and its strategy are required.
type Bot[A Action, V any] struct {
	// Name is a level, or a level and a personality: "hard", "hard:cautious".
	Name string
	// Strategy chooses its answers.
	Strategy Strategy[A, V]
	// Pause is how long a person would take over this answer, and must not give the hand away. Thinking
	// runs inside it. The default is about a second.
	Pause func(view *V, action A, rng *rand.Rand) time.Duration
	// SecretSearch is the time that a searching bot needs at a moment whose [Tempo] is Secret. A table with
	// such a bot waits that long at every one of them, and stops the search in time.
	SecretSearch time.Duration
	// ArenaOnly keeps a bot that exists only to be measured away from tables.
	ArenaOnly bool
}

// Strategy is how a bot plays. It never sees the state, and keeps nothing between calls, so it can
// stand in at any moment and serve many tables at once.
type Strategy[A Action, V any] interface {
	// Choose returns one of the legal actions, from a seat's view.
	Choose(view *V, legal []A, budget Budget, rng *rand.Rand) A
}

// Random is the strategy that takes any legal action with equal chance.
type Random[A Action, V any] struct{}

// Choose picks at random.
func (Random[A, V]) Choose(_ *V, legal []A, _ Budget, rng *rand.Rand) A {
	return legal[rng.IntN(len(legal))]
}

// Budget limits a search. Search by count, so that the same seed gives the same game, and ask
// Spent often: that is also when other tables' bots get their turn. The zero Budget is never spent.
type Budget struct {
	// Stop, if set, says when a live table can wait no longer.
	Stop func() bool
}

// Spent reports whether the search must end with the best that it has.
func (b Budget) Spent() bool { return b.Stop != nil && b.Stop() }
