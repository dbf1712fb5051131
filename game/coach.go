package game

import "math/rand/v2"

// Coach advises people. Like a bot, it gets one seat's view and never the state. Each part may be
// nil, and returns a value to send as JSON.
type Coach[A Action, V any] struct {
	// Hint advises during a deal. legal is empty while the seat has no question.
	Hint func(view *V, legal []A, budget Budget, rng *rand.Rand) any
	// Judge weighs a choice afterwards, from what the seat could see then.
	Judge func(view *V, legal []A, chosen A, budget Budget, rng *rand.Rand) any
	// Summary looks back from a deal's last view.
	Summary func(view *V) any
	// Exercises are like a [Tool] and share the tools' names, but may search. They take turns with bots and reviews,
	// and should answer within a fraction of a second.
	Exercises map[string]func(question []byte, budget Budget) (any, error)
}
