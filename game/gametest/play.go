package gametest

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// play checks what holds at every step.
func (c checker[S, A, E, V]) play(t reporter) {
	c.walkAll(t, func(at *step[S, A, E]) {
		if c.Conserved != nil {
			if err := c.Conserved(&at.state); err != nil {
				t.Fatalf("after %s: %v", asJSON(at.events), err)
			}
		}
		// If deciding wrote to the state, or a copy shared its memory, this would differ.
		again := c.copy(&at.before)
		if c.apply(&again, at.events); !reflect.DeepEqual(again, at.state) {
			t.Fatalf("the state changed by more than %s; only Apply may change it", asJSON(at.events))
		}
		if scores := c.rules.Scores(&at.state); len(scores) != c.table.Seats {
			t.Fatalf("scores %v for %d seats", scores, c.table.Seats)
		}
		waiting := c.rules.Waiting(&at.state)
		if waiting != 0 && c.rules.Phase(&at.state) != game.InPlay {
			t.Fatalf("seats %v are asked outside a deal", waiting.List())
		}
		for seat := range waiting.All() {
			c.checkPrompt(t, at, seat)
		}
	})
}

func (c checker[S, A, E, V]) checkPrompt(t reporter, at *step[S, A, E], seat int) {
	legal := c.rules.Legal(&at.state, seat, nil)
	if fallback := c.rules.Default(&at.state, seat); !slices.Contains(legal, fallback) {
		t.Fatalf("the default %q is not among %v", fallback, legal)
	}
	for i, action := range legal {
		if slices.Index(legal, action) != i {
			t.Fatalf("%q is offered twice", action)
		}
		if text := action.String(); text == "" || text != strings.TrimSpace(text) {
			t.Fatalf("the action %q is empty, or has space around it", text)
		}
		if len(c.decide(t, &at.state, seat, action)) == 0 {
			t.Fatalf("%q yields no event", action)
		}
	}
	if seat != at.seat && c.rules.Waiting(&at.before).Has(seat) {
		if earlier := c.rules.Legal(&at.before, seat, nil); !slices.Equal(earlier, legal) {
			t.Fatalf("an open prompt changed from %v to %v", earlier, legal)
		}
	}
}

// refusals checks that a Validator refuses whatever is not offered, with a reason and no change.
func (c checker[S, A, E, V]) refusals(t reporter) {
	validator := c.rules.Validator
	if validator == nil {
		// Parlor itself refuses all but the legal actions.
		return
	}
	rng, actions := sampler(), slices.Clone(c.Actions)
	c.walkAll(t, func(at *step[S, A, E]) {
		actions = c.widen(actions, at)
		if rng.IntN(10) != 0 {
			return
		}
		for seat := range c.rules.Waiting(&at.state).All() {
			state, legal := c.copy(&at.state), c.rules.Legal(&at.state, seat, nil)
			for _, action := range actions {
				if err := validator.Validate(&state, seat, action); !slices.Contains(legal, action) && !isRefusal(err) {
					t.Fatalf("%q is not among %v, but Validate gave %v", action, legal, err)
				}
			}
			if !reflect.DeepEqual(state, at.state) {
				t.Fatal("Validate changed the state")
			}
		}
	})
	for _, text := range []string{"", " ", "nonsense", "\x00", actions[0].String() + " extra words"} {
		if _, err := validator.Parse(text); !isRefusal(err) {
			t.Errorf("Parse(%q) = %v, want a refusal", text, err)
		}
	}
}

// widen adds a step's action to the sample, unless the suite has its own.
func (c checker[S, A, E, V]) widen(actions []A, at *step[S, A, E]) []A {
	if c.Actions == nil && at.seat != game.Spectator && !slices.Contains(actions, at.action) {
		return append(actions, at.action)
	}
	return actions
}

func isRefusal(err error) bool {
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && refusal.Code != "" && refusal.Message != ""
}

// order checks that the same answers come to the same, whoever is quickest.
func (c checker[S, A, E, V]) order(t reporter) {
	rng, checked := sampler(), 0
	c.walkAll(t, func(at *step[S, A, E]) {
		seats := c.rules.Waiting(&at.state).List()
		if len(seats) < 2 {
			return
		}
		checked++
		answers := make([]A, c.table.Seats)
		for _, seat := range seats {
			answers[seat] = c.ask(game.Random[A, V]{}, &at.state, seat, rng)
		}
		outcome := func() string {
			driver := game.Drive(c.rules.Rules)
			driver.State = c.copy(&at.state)
			for _, seat := range seats {
				if c.rules.Waiting(&driver.State).Has(seat) {
					c.apply(&driver.State, c.decide(t, &driver.State, seat, answers[seat]))
				}
			}
			driver.Inject()
			return c.shown(&driver.State, everything)
		}
		first := outcome()
		slices.Reverse(seats)
		if second := outcome(); first != second {
			t.Fatalf("the answers %v depend on their order:\n%s\n%s", answers, first, second)
		}
	})
	c.mustHaveChecked(t, checked)
}

// bots checks that each bot answers legally, and with a pause.
func (c checker[S, A, E, V]) bots(t reporter) {
	rng := sampler()
	c.walkAll(t, func(at *step[S, A, E]) {
		for seat := range c.rules.Waiting(&at.state).All() {
			if rng.IntN(10) != 0 {
				continue
			}
			bot := c.Definition.Bots[rng.IntN(len(c.Definition.Bots))]
			action := c.ask(bot.Strategy, &at.state, seat, rng)
			if legal := c.rules.Legal(&at.state, seat, nil); !slices.Contains(legal, action) {
				t.Fatalf("%s chose %q from %v", bot.Name, action, legal)
			}
			if pause := bot.Pause(c.rules.ViewOf(&at.state, game.Viewer{Seat: seat}), action, rng); pause < 0 {
				t.Fatalf("%s pauses for %v", bot.Name, pause)
			}
		}
	})
}
