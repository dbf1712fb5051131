package engine

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// CoachTask is a coach's work. Like a BotTask, it may run on any goroutine. Its random source is
// fixed, so the same position always gets the same advice.
type CoachTask func(budget game.Budget) any

func (m *match[S, A, E, V]) Hint(seat int) CoachTask {
	hint := m.game.definition.Coach.Hint
	if hint == nil {
		return nil
	}
	view, legal := m.position(seat)
	return func(budget game.Budget) any { return hint(view, legal, budget, game.Seed{}.Rand()) }
}

func (m *match[S, A, E, V]) Judge(seat int, text string) CoachTask {
	judge := m.game.definition.Coach.Judge
	chosen, err := m.rules.Read(m.state, seat, text)
	view, legal := m.position(seat)
	// An older revision's record may hold an action that is no longer legal.
	if judge == nil || err != nil || len(legal) < 2 || !slices.Contains(legal, chosen) {
		return nil
	}
	return func(budget game.Budget) any { return judge(view, legal, chosen, budget, game.Seed{}.Rand()) }
}

func (m *match[S, A, E, V]) Summary(seat int) CoachTask {
	summary := m.game.definition.Coach.Summary
	if summary == nil {
		return nil
	}
	view, _ := m.position(seat)
	return func(game.Budget) any { return summary(view) }
}
