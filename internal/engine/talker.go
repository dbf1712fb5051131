package engine

import "github.com/parlor/parlor/game"

// talker is the part of a Match that a Conversation needs. In a game with no talk, nobody has anything to say.
type talker interface {
	// Talks reports whether the game has statements.
	Talks() bool
	// Speaks reports whether one of its bots talks and listens.
	Speaks(bot string) bool
	// Moment is the zero one outside a deal.
	Moment() game.Moment
	statements(seat int) []string
	honesty(said []game.Statement) []game.Honesty
	// speech and explain are for a bot that Speaks.
	speech(seat int, bot string, talk *game.Talk) func(game.Budget, game.Seed) (string, game.Seats)
	explain(seat int, bot string, talk *game.Talk) string
}

func (m *match[S, A, E, V]) Talks() bool { return m.rules.Talker != nil }

func (m *match[S, A, E, V]) speaker(name string) game.Speaker[A, V] {
	bot, _ := m.game.bot(name)
	speaker, _ := bot.Strategy.(game.Speaker[A, V])
	return speaker
}

func (m *match[S, A, E, V]) Speaks(bot string) bool {
	return m.Talks() && bot != "" && m.speaker(bot) != nil
}

func (m *match[S, A, E, V]) Moment() game.Moment {
	if !m.Talks() || m.Phase() != game.InPlay {
		return game.Moment{}
	}
	return m.rules.Talker.Moment(m.state)
}

func (m *match[S, A, E, V]) statements(seat int) []string {
	if !m.Talks() || seat == game.Spectator || m.Phase() != game.InPlay {
		return nil
	}
	return m.rules.Talker.Statements(m.state, seat, nil)
}

func (m *match[S, A, E, V]) honesty(said []game.Statement) []game.Honesty {
	if len(said) == 0 {
		return nil
	}
	return m.rules.Talker.Honesty(m.state, said)
}

func (m *match[S, A, E, V]) speech(seat int, bot string, talk *game.Talk) func(game.Budget, game.Seed) (string, game.Seats) {
	view, legal := m.position(seat)
	speaker := m.speaker(bot)
	return func(budget game.Budget, seed game.Seed) (string, game.Seats) {
		return speaker.Speak(view, legal, talk, budget, seed.Rand())
	}
}

func (m *match[S, A, E, V]) explain(seat int, bot string, talk *game.Talk) string {
	view, _ := m.position(seat)
	return m.speaker(bot).Explain(view, talk)
}
