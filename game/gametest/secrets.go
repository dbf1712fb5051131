package gametest

import (
	"fmt"
	"slices"

	"github.com/parlor/parlor/game"
)

// sent is all that a viewer would be sent while these events are applied to state.
func (e checker[S, A, E, V]) sent(state *S, events []E, seat int) []string {
	viewer := game.Viewer{Seat: seat}
	var lines []string
	last := e.shown(state, viewer)
	for _, event := range e.copyEvents(events) {
		e.rules.Apply(state, event)
		if told := e.rules.Tell(state, event, viewer); told != nil {
			lines = append(lines, "told "+asJSON(told))
		}
		if view := e.shown(state, viewer); view != last {
			lines, last = append(lines, "view "+view), view
		}
	}
	waiting, tempo := e.rules.Waiting(state), e.rules.Tempo(state)
	lines = append(lines, fmt.Sprint("scores ", e.rules.Scores(state), ", tempo ", tempo))
	if !tempo.Secret {
		lines = append(lines, fmt.Sprint("waiting for ", waiting.List()))
	}
	if waiting.Has(seat) {
		lines = append(lines, fmt.Sprint("legal ", e.rules.Legal(state, seat, nil), ", default ", e.rules.Default(state, seat)))
	}
	for _, channel := range e.rules.Channels(state) {
		if channel.Has(seat) {
			lines = append(lines, fmt.Sprint("channel ", channel.List()))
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
func (e checker[S, A, E, V]) seals(t reporter) {
	rng, checked := sampler(), 0
	e.walkAll(t, func(at *step[S, A, E]) {
		others := e.rules.Waiting(&at.before).Without(max(at.seat, 0))
		if at.seat == game.Spectator || others == 0 || e.rules.Waiting(&at.state) == 0 {
			return
		}
		instead := e.ask(game.Random[A, V]{}, &at.before, at.seat, rng)
		if e.Unsealed != nil && (e.Unsealed(at.action) || e.Unsealed(instead)) {
			return
		}
		events := e.decide(t, &at.before, at.seat, instead)
		viewer := rng.IntN(e.table.Seats)
		if viewer == at.seat {
			viewer = game.Spectator
		}
		one, other, unanswered := e.copy(&at.before), e.copy(&at.before), e.copy(&at.before)
		heard, heardInstead := e.sent(&one, at.events, viewer), e.sent(&other, events, viewer)
		if e.rules.Waiting(&one) == e.rules.Waiting(&other) {
			mustMatch(t, viewer, fmt.Sprintf("%q from %q", at.action, instead), heard, heardInstead)
			if instead != at.action {
				checked++
			}
		}
		if e.rules.Tempo(&at.before).Secret && others.Has(viewer) == e.rules.Waiting(&one).Has(viewer) {
			mustMatch(t, viewer, "that a seat was asked", heard, e.sent(&unanswered, nil, viewer))
			checked++
		}
	})
	e.mustHaveChecked(t, checked)
}

// secrets changes what a viewer cannot know, and checks that nothing sent to it changes, nor
// what a bot in its seat would do.
func (e checker[S, A, E, V]) secrets(t reporter) {
	if e.Twin == nil {
		t.Skip("the suite has no Twin, so it cannot know what is secret")
	}
	rng, changed := sampler(), 0
	e.walkAll(t, func(at *step[S, A, E]) {
		// Each check replays the deal twice, so later moments are sampled less often.
		if e.rules.Phase(&at.state) != game.InPlay || rng.IntN(len(at.history)/2+4) != 0 {
			return
		}
		viewer := rng.IntN(e.table.Seats+1) - 1
		waiting := e.rules.Waiting(&at.state)
		if waiting != 0 && rng.IntN(2) == 0 {
			viewer = waiting.First()
		}
		twin := e.Twin(e.rules.Rules, slices.Clone(e.copyEvents(at.history)), viewer, rng)
		one, other := e.rules.Prior(e.copyEvents(at.history)[0]), e.rules.Prior(e.copyEvents(twin)[0])
		mustMatch(t, viewer, "a twin", e.sent(&one, at.history, viewer), e.sent(&other, twin, viewer))
		if e.shown(&one, everything) != e.shown(&other, everything) {
			changed++
		}
		if waiting.Has(viewer) {
			bot, seed := e.Definition.Bots[rng.IntN(len(e.Definition.Bots))], game.SeedOf(rng.Uint64())
			if a, b := e.ask(bot.Strategy, &one, viewer, seed.Rand()), e.ask(bot.Strategy, &other, viewer, seed.Rand()); a != b {
				t.Fatalf("%s chose %q, but %q in a twin", bot.Name, a, b)
			}
		}
	})
	if changed == 0 && !e.sample {
		t.Fatal("Twin never changed a secret")
	}
}
