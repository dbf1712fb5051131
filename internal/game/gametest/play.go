package gametest

import (
	"errors"
	"reflect"
	"slices"
	"testing"

	"github.com/parlor/parlor/internal/game"
)

// play checks what holds at every step.
func (e exam[S, A, E, V]) play(t testing.TB) {
	e.walkAll(t, func(at *step[S, A, E]) {
		if err := e.Conserved(&at.state); err != nil {
			t.Fatalf("after %s: %v", asJSON(at.events), err)
		}
		// If deciding wrote to the state, or a copy shared its memory, this would differ.
		again := at.before
		if e.apply(&again, at.events); !reflect.DeepEqual(again, at.state) {
			t.Fatalf("%s is not the only change of state", asJSON(at.events))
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

func (e exam[S, A, E, V]) checkPrompt(t testing.TB, at *step[S, A, E], seat int) {
	legal := e.rules.Legal(&at.state, seat, nil)
	if fallback := e.rules.Default(&at.state, seat); !slices.Contains(legal, fallback) {
		t.Fatalf("the default %q is not among %v", fallback, legal)
	}
	for i, action := range legal {
		if slices.Index(legal, action) != i {
			t.Fatalf("%q is offered twice", action)
		}
		if parsed, err := e.rules.Parse(action.String()); err != nil || parsed != action {
			t.Fatalf("%q reads back as %q, %v", action, parsed, err)
		}
		e.decide(t, &at.state, seat, action)
	}
	if seat != at.seat && e.rules.Waiting(&at.before).Has(seat) {
		if earlier := e.rules.Legal(&at.before, seat, nil); !slices.Equal(earlier, legal) {
			t.Fatalf("an open prompt changed from %v to %v", earlier, legal)
		}
	}
}

// refusals checks that whatever is not offered is refused, with a reason and no change.
func (e exam[S, A, E, V]) refusals(t testing.TB) {
	for _, text := range []string{"", " ", "nonsense", "continue", "\x00", e.Actions[0].String() + " extra words"} {
		if _, err := e.rules.Parse(text); !isRefusal(err) {
			t.Errorf("Parse(%q) = %v, want a refusal", text, err)
		}
	}
	rng := sampler()
	e.walkAll(t, func(at *step[S, A, E]) {
		if rng.IntN(10) != 0 {
			return
		}
		for seat := range e.rules.Waiting(&at.state).All() {
			state, legal := at.state, e.rules.Legal(&at.state, seat, nil)
			for _, action := range e.Actions {
				if slices.Contains(legal, action) {
					continue
				}
				if events, err := e.rules.Decide(&state, seat, action, nil); !isRefusal(err) || len(events) > 0 {
					t.Fatalf("%q is not among %v, but gave %s, %v", action, legal, asJSON(events), err)
				}
			}
			if !reflect.DeepEqual(state, at.state) {
				t.Fatal("a refused action changed the state")
			}
		}
	})
}

func isRefusal(err error) bool {
	refusal, ok := errors.AsType[*game.Refusal](err)
	return ok && refusal.Code != "" && refusal.Message != ""
}

// order checks that the same answers come to the same, whoever is quickest.
func (e exam[S, A, E, V]) order(t testing.TB) {
	rng, checked := sampler(), 0
	e.walkAll(t, func(at *step[S, A, E]) {
		seats := e.rules.Waiting(&at.state).List()
		if len(seats) < 2 {
			return
		}
		checked++
		var answers [game.MaxSeats]A
		for _, seat := range seats {
			answers[seat] = e.ask(game.Random[A, V]{}, &at.state, seat, rng)
		}
		outcome := func() string {
			driver := game.Drive(e.rules)
			driver.State = at.state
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
			t.Fatalf("the answers %v depend on their order:\n%s\n%s", answers[:e.table.Seats], first, second)
		}
	})
	e.mustHaveChecked(t, checked)
}

// bots checks that each bot answers legally, and with a pause.
func (e exam[S, A, E, V]) bots(t testing.TB) {
	rng := sampler()
	e.walkAll(t, func(at *step[S, A, E]) {
		for seat := range e.rules.Waiting(&at.state).All() {
			if rng.IntN(10) != 0 {
				continue
			}
			player := e.Players[rng.IntN(len(e.Players))]
			action := e.ask(player.Bot, &at.state, seat, rng)
			if legal := e.rules.Legal(&at.state, seat, nil); !slices.Contains(legal, action) {
				t.Fatalf("%s chose %q from %v", player.Name, action, legal)
			}
			var view V
			e.rules.View(&at.state, game.Viewer{Seat: seat}, &view)
			if pause := player.Pause(&view, action, rng); pause < 0 {
				t.Fatalf("%s pauses for %v", player.Name, pause)
			}
		}
	})
}
