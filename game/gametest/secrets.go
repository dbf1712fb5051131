package gametest

import (
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
)

// sent is all that a viewer would be sent while these events are applied to state.
func (c checker[S, A, E, V]) sent(state *S, events []E, seat int) []string {
	viewer := game.Viewer{Seat: seat}
	var lines []string
	last := c.shown(state, viewer)
	for _, event := range c.copyEvents(events) {
		c.rules.Apply(state, event)
		if told := c.rules.Tell(state, event, viewer); told != nil {
			lines = append(lines, "told "+asJSON(told))
		}
		if view := c.shown(state, viewer); view != last {
			lines, last = append(lines, "view "+view), view
		}
	}
	waiting, tempo := c.rules.Waiting(state), c.rules.Tempo(state)
	lines = append(lines, fmt.Sprint("scores ", c.rules.Scores(state), ", tempo ", tempo))
	if !tempo.Secret {
		lines = append(lines, fmt.Sprint("waiting for ", waiting.List()))
	}
	if waiting.Has(seat) {
		lines = append(lines, fmt.Sprint("legal ", c.rules.Legal(state, seat, nil), ", default ", c.rules.Default(state, seat)))
	}
	if talker := c.rules.Talker; talker != nil && c.rules.Phase(state) == game.InPlay {
		if lines = append(lines, fmt.Sprint("moment ", talker.Moment(state))); seat != game.Spectator {
			lines = append(lines, fmt.Sprint("may say ", talker.Statements(state, seat, nil)))
		}
	}
	for _, channel := range c.rules.Channels(state) {
		if channel.Has(seat) {
			lines = append(lines, fmt.Sprint("channel ", channel.List()))
		}
	}
	return lines
}

// refused is all that a seat would be told for trying these actions.
func (c checker[S, A, E, V]) refused(state *S, seat int, actions []A) (lines []string) {
	if c.rules.Validator == nil {
		return nil
	}
	for _, action := range actions {
		if err := c.rules.Validator.Validate(state, seat, action); err != nil {
			lines = append(lines, fmt.Sprint(action, ": ", err, asJSON(err)))
		}
	}
	return lines
}

func mustMatch(t reporter, seat int, why string, one, other []string) {
	t.Helper()
	for i := range max(len(one), len(other)) {
		if i >= len(one) || i >= len(other) || one[i] != other[i] {
			t.Fatalf("viewer %d can tell %s:\n%v\n%v", seat, why, one[i:min(i+1, len(one))], other[i:min(i+1, len(other))])
		}
	}
}

// seals checks that nobody learns an answer while others have yet to give theirs.
func (c checker[S, A, E, V]) seals(t reporter) {
	rng, checked := sampler(), 0
	c.walkAll(t, func(at *step[S, A, E]) {
		others := c.rules.Waiting(&at.before).Without(max(at.seat, 0))
		if at.seat == game.Spectator || others == 0 || c.rules.Waiting(&at.state) == 0 {
			return
		}
		instead := c.ask(game.Random[A, V]{}, &at.before, at.seat, rng)
		if c.Unsealed != nil && (c.Unsealed(at.action) || c.Unsealed(instead)) {
			return
		}
		events := c.decide(t, &at.before, at.seat, instead)
		viewer := rng.IntN(c.table.Seats)
		if viewer == at.seat {
			viewer = game.Spectator
		}
		one, other, unanswered := c.copy(&at.before), c.copy(&at.before), c.copy(&at.before)
		heard, heardInstead := c.sent(&one, at.events, viewer), c.sent(&other, events, viewer)
		if c.rules.Waiting(&one) == c.rules.Waiting(&other) {
			mustMatch(t, viewer, fmt.Sprintf("%q from %q", at.action, instead), heard, heardInstead)
			if instead != at.action {
				checked++
			}
		}
		if c.rules.Tempo(&at.before).Secret && others.Has(viewer) == c.rules.Waiting(&one).Has(viewer) {
			mustMatch(t, viewer, "that a seat was asked", heard, c.sent(&unanswered, nil, viewer))
			checked++
		}
	})
	c.mustHaveChecked(t, checked)
}

// secrets changes what a viewer cannot know, and checks that nothing sent to it changes, nor
// how its actions would be refused, nor what a bot in its seat would do.
func (c checker[S, A, E, V]) secrets(t reporter) {
	if c.Twin == nil {
		t.Skip("the suite has no Twin, so it cannot know what is secret")
	}
	rng, changed, actions := sampler(), 0, slices.Clone(c.Actions)
	c.walkAll(t, func(at *step[S, A, E]) {
		actions = c.widen(actions, at)
		// Each check replays the deal twice, so later moments are sampled less often.
		if c.rules.Phase(&at.state) != game.InPlay || rng.IntN(len(at.history)/2+4) != 0 {
			return
		}
		viewer := rng.IntN(c.table.Seats+1) - 1
		waiting := c.rules.Waiting(&at.state)
		if waiting != 0 && rng.IntN(2) == 0 {
			viewer = waiting.First()
		}
		twin := c.Twin(c.rules.Rules, slices.Clone(c.copyEvents(at.history)), viewer, rng)
		one, other := c.rules.Prior(c.copyEvents(at.history)[0]), c.rules.Prior(c.copyEvents(twin)[0])
		mustMatch(t, viewer, "a twin", c.sent(&one, at.history, viewer), c.sent(&other, twin, viewer))
		if c.shown(&one, everything) != c.shown(&other, everything) {
			changed++
		}
		if waiting.Has(viewer) {
			mustMatch(t, viewer, "a twin by a refusal", c.refused(&one, viewer, actions), c.refused(&other, viewer, actions))
			bot, seed := c.Definition.Bots[rng.IntN(len(c.Definition.Bots))], game.SeedOf(rng.Uint64())
			if a, b := c.ask(bot.Strategy, &one, viewer, seed.Rand()), c.ask(bot.Strategy, &other, viewer, seed.Rand()); a != b {
				t.Fatalf("%s chose %q, but %q in a twin", bot.Name, a, b)
			}
		}
	})
	if changed == 0 && !c.sample {
		t.Fatal("Twin never changed a secret")
	}
}
