package gametest

import (
	"errors"
	"reflect"
	"slices"
	"strings"

	"github.com/parlor/parlor/game"
)

// play checks what holds at every step.
func (e checker[S, A, E, V]) play(t reporter) {
	e.walkAll(t, func(at *step[S, A, E]) {
		if e.Conserved != nil {
			if err := e.Conserved(&at.state); err != nil {
				t.Fatalf("after %s: %v", asJSON(at.events), err)
			}
		}
		// If deciding wrote to the state, or a copy shared its memory, this would differ.
		again := e.copy(&at.before)
		if e.apply(&again, at.events); !reflect.DeepEqual(again, at.state) {
			t.Fatalf("the state changed by more than %s; only Apply may change it", asJSON(at.events))
		}
		if scores := e.rules.Scores(&at.state); len(scores) != e.table.Seats {
			t.Fatalf("scores %v for %d seats", scores, e.table.Seats)
		}
		waiting := e.rules.Waiting(&at.state)
		if waiting != 0 && e.rules.Phase(&at.state) != game.InPlay {
			t.Fatalf("seats %v are asked outside a deal", waiting.List())
		}
		for seat := range waiting.All() {
			e.checkPrompt(t, at, seat)
		}
	})
}

func (e checker[S, A, E, V]) checkPrompt(t reporter, at *step[S, A, E], seat int) {
	legal := e.rules.Legal(&at.state, seat, nil)
	if fallback := e.rules.Default(&at.state, seat); !slices.Contains(legal, fallback) {
		t.Fatalf("the default %q is not among %v", fallback, legal)
	}
	for i, action := range legal {
		if slices.Index(legal, action) != i {
			t.Fatalf("%q is offered twice", action)
		}
		if text := action.String(); text == "" || text != strings.TrimSpace(text) {
			t.Fatalf("the action %q is empty, or has space around it", text)
		}
		if len(e.decide(t, &at.state, seat, action)) == 0 {
			t.Fatalf("%q yields no event", action)
		}
	}
	if seat != at.seat && e.rules.Waiting(&at.before).Has(seat) {
		if earlier := e.rules.Legal(&at.before, seat, nil); !slices.Equal(earlier, legal) {
			t.Fatalf("an open prompt changed from %v to %v", earlier, legal)
		}
	}
}

// refusals checks that a Validator refuses whatever is not offered, with a reason and no change.
func (e checker[S, A, E, V]) refusals(t reporter) {
	validator := e.rules.Validator
	if validator == nil {
		// Parlor itself refuses all but the legal actions.
		return
	}
	rng, actions := sampler(), slices.Clone(e.Actions)
	e.walkAll(t, func(at *step[S, A, E]) {
		if e.Actions == nil && at.seat != game.Spectator && !slices.Contains(actions, at.action) {
			actions = append(actions, at.action)
		}
		if rng.IntN(10) != 0 {
			return
		}
		for seat := range e.rules.Waiting(&at.state).All() {
			state, legal := e.copy(&at.state), e.rules.Legal(&at.state, seat, nil)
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

func isRefusal(err error) bool {
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && refusal.Code != "" && refusal.Message != ""
}

// order checks that the same answers come to the same, whoever is quickest.
func (e checker[S, A, E, V]) order(t reporter) {
	rng, checked := sampler(), 0
	e.walkAll(t, func(at *step[S, A, E]) {
		seats := e.rules.Waiting(&at.state).List()
		if len(seats) < 2 {
			return
		}
		checked++
		answers := make([]A, e.table.Seats)
		for _, seat := range seats {
			answers[seat] = e.ask(game.Random[A, V]{}, &at.state, seat, rng)
		}
		outcome := func() string {
			driver := game.Drive(e.rules.Rules)
			driver.State = e.copy(&at.state)
			for _, seat := range seats {
				if e.rules.Waiting(&driver.State).Has(seat) {
					e.apply(&driver.State, e.decide(t, &driver.State, seat, answers[seat]))
				}
			}
			driver.Inject()
			return e.shown(&driver.State, everything)
		}
		first := outcome()
		slices.Reverse(seats)
		if second := outcome(); first != second {
			t.Fatalf("the answers %v depend on their order:\n%s\n%s", answers, first, second)
		}
	})
	e.mustHaveChecked(t, checked)
}

// bots checks that each bot answers legally, and with a pause.
func (e checker[S, A, E, V]) bots(t reporter) {
	rng := sampler()
	e.walkAll(t, func(at *step[S, A, E]) {
		for seat := range e.rules.Waiting(&at.state).All() {
			if rng.IntN(10) != 0 {
				continue
			}
			bot := e.Definition.Bots[rng.IntN(len(e.Definition.Bots))]
			action := e.ask(bot.Strategy, &at.state, seat, rng)
			if legal := e.rules.Legal(&at.state, seat, nil); !slices.Contains(legal, action) {
				t.Fatalf("%s chose %q from %v", bot.Name, action, legal)
			}
			if pause := bot.Pause(e.rules.ViewOf(&at.state, game.Viewer{Seat: seat}), action, rng); pause < 0 {
				t.Fatalf("%s pauses for %v", bot.Name, pause)
			}
		}
	})
}
