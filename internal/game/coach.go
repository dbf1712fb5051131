package game

import (
	"math/rand/v2"
	"slices"
)

// Coach advises people. Like a bot, it gets one seat's view and never the state. Each part may be
// nil, and returns a value to send as JSON.
type Coach[A Action, V any] struct {
	// Hint advises during a deal. legal is empty while the seat has no prompt.
	Hint func(view *V, legal []A, budget Budget, rng *rand.Rand) any
	// Judge weighs a choice afterwards, from what the seat could see then.
	Judge func(view *V, legal []A, chosen A, budget Budget, rng *rand.Rand) any
	// Summary looks back from a deal's last view.
	Summary func(view *V) any
}

// Advice is a coach's work. Like a Thought, it may run on any goroutine. Its random source is
// fixed, so the same position always gets the same advice.
type Advice func(budget Budget) any

func (m *match[S, A, E, V]) Hint(seat int) Advice {
	hint := m.kind.coach.Hint
	if hint == nil {
		return nil
	}
	view, legal := m.position(seat)
	return func(budget Budget) any { return hint(view, legal, budget, Seed{}.Rand()) }
}

func (m *match[S, A, E, V]) Judge(seat int, text string) Advice {
	judge := m.kind.coach.Judge
	chosen, err := m.rules.Parse(text)
	view, legal := m.position(seat)
	// An older revision's record may hold an action that is no longer legal.
	if judge == nil || err != nil || len(legal) < 2 || !slices.Contains(legal, chosen) {
		return nil
	}
	return func(budget Budget) any { return judge(view, legal, chosen, budget, Seed{}.Rand()) }
}

func (m *match[S, A, E, V]) Summary(seat int) Advice {
	summary := m.kind.coach.Summary
	if summary == nil {
		return nil
	}
	view, _ := m.position(seat)
	return func(Budget) any { return summary(view) }
}
