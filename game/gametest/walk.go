package gametest

import (
	"encoding/json"
	"math/rand/v2"

	"github.com/parlor/parlor/game"
	"github.com/parlor/parlor/internal/engine"
	"github.com/parlor/parlor/internal/record"
)

// step is a moment of a match, just after its events were applied.
type step[S any, A game.Action, E any] struct {
	before, state S
	// seat is game.Spectator for a deal or an advance.
	seat   int
	action A
	events []E
	// history is the deal's events so far, and seed the deal's.
	history []E
	seed    game.Seed
}

// walk plays one seeded match and visits every step.
func (c checker[S, A, E, V]) walk(t reporter, match int, visit func(*step[S, A, E])) {
	t.Helper()
	seed := game.SeedOf(uint64(match))
	rng := seed.Derive("players", 0).Rand()
	var at step[S, A, E]
	var steps, advances int
	for count := uint64(0); c.rules.Phase(&at.state) != game.Over; count++ {
		if steps++; count == record.MaxSteps || steps > record.MaxDealSteps {
			t.Fatalf("match %d does not end: a record holds %d steps, and a deal %d", match, record.MaxSteps, record.MaxDealSteps)
		}
		at.before, at.seat = c.copy(&at.state), game.Spectator
		switch waiting := c.rules.Waiting(&at.state).List(); {
		case c.rules.Phase(&at.state) == game.Undealt:
			if count > 0 && c.rules.Series == nil {
				t.Fatal(engine.NoSeries)
			}
			at.seed, at.history, steps, advances = seed.Derive("deal", count), nil, 0, 0
			at.events = c.rules.Deal(&at.state, at.seed.Dice(0), nil)
		case len(waiting) == 0:
			advances++
			at.events = c.rules.Advance(&at.state, at.seed.Dice(advances))
		default:
			at.seat = waiting[rng.IntN(len(waiting))]
			at.action = c.choose(t, &at.state, at.seat, match, rng)
			at.events = c.decide(t, &at.state, at.seat, at.action)
		}
		if len(at.events) == 0 {
			t.Fatalf("match %d sticks at step %d, which yields no event", match, count)
		}
		c.apply(&at.state, at.events)
		at.history = append(at.history, at.events...)
		visit(&at)
	}
}

// walkAll visits the steps of every match.
func (c checker[S, A, E, V]) walkAll(t reporter, visit func(*step[S, A, E])) {
	t.Helper()
	for match := range c.Matches {
		c.walk(t, match, visit)
	}
}

// choose plays odd matches at random, and even ones mostly by Field.
func (c checker[S, A, E, V]) choose(t reporter, state *S, seat, match int, rng *rand.Rand) A {
	if seat >= c.table.Seats || len(c.rules.Legal(state, seat, nil)) == 0 {
		t.Fatalf("seat %d of %d is waited for, and has no legal action", seat, c.table.Seats)
	}
	if match%2 == 1 || rng.IntN(8) == 0 {
		return c.ask(game.Random[A, V]{}, state, seat, rng)
	}
	return c.ask(c.Field, state, seat, rng)
}

func (c checker[S, A, E, V]) ask(strategy game.Strategy[A, V], state *S, seat int, rng *rand.Rand) A {
	return strategy.Choose(c.rules.ViewOf(state, game.Viewer{Seat: seat}), c.rules.Legal(state, seat, nil), game.Budget{}, rng)
}

// decide takes a legal action as a table does: by its text.
func (c checker[S, A, E, V]) decide(t reporter, state *S, seat int, action A) []E {
	t.Helper()
	if read, err := c.rules.Read(state, seat, action.String()); err != nil {
		t.Fatalf("seat %d's legal action %q was refused: %v", seat, action, err)
	} else if read != action {
		t.Fatalf("the action %#v is spelled %q, which reads back as %#v", action, action, read)
	}
	return c.rules.Decide(state, seat, action, nil)
}

func (c checker[S, A, E, V]) copy(state *S) S {
	if c.ValueState {
		return *state
	}
	return engine.Copy(*state)
}

// copyEvents keeps a state that adopts an event's slice from writing to the event.
func (c checker[S, A, E, V]) copyEvents(events []E) []E {
	if c.ValueState {
		return events
	}
	return engine.Copy(events)
}

func (c checker[S, A, E, V]) apply(state *S, events []E) {
	for _, event := range c.copyEvents(events) {
		c.rules.Apply(state, event)
	}
}

// mustHaveChecked fails a check of simultaneous answers that met none.
func (c checker[S, A, E, V]) mustHaveChecked(t reporter, moments int) {
	t.Helper()
	switch {
	case moments == 0 && !c.TakesTurns && !c.sample:
		t.Fatal("it checked nothing: play more Matches, or set TakesTurns if no two seats are ever asked at once")
	case moments > 0 && c.TakesTurns:
		t.Fatal("TakesTurns is set, but two seats were asked at once")
	}
}

func asJSON(value any) string {
	text, err := json.Marshal(value)
	if err != nil {
		panic(err)
	}
	return string(text)
}

func sampler() *rand.Rand { return game.SeedOf(0).Derive("sample", 0).Rand() }
