package gametest

import (
	"testing"

	"github.com/parlor/parlor/internal/game"
)

// kept checks that what Show returned never changes. A table keeps it to find what is new in the
// next one, so a part that followed the state or the view would never be sent.
func (e exam[S, A, E, V]) kept(t testing.TB) {
	rng := sampler()
	var view V
	var last any
	lastText := asJSON(last)
	e.walkAll(t, func(at *step[S, A, E]) {
		viewer := everything
		if rng.IntN(2) == 0 {
			viewer = game.Viewer{Seat: rng.IntN(e.table.Seats+1) - 1}
		}
		state := at.state
		e.rules.View(&state, viewer, &view)
		shown := e.rules.Show(&view)
		if asJSON(last) != lastText {
			t.Fatalf("what Show returned was changed by the next step, %s, or by showing it", asJSON(at.events))
		}
		last, lastText = shown, asJSON(shown)
		if state = *new(S); asJSON(shown) != lastText {
			t.Fatal("what Show returns points into the state")
		}
		used := view
		if view = *new(V); asJSON(shown) != lastText {
			t.Fatal("what Show returns points into the view, which a table uses again")
		}
		view = used
	})
}

// incremental checks that ShowAfter gives what Show does, and leaves the last value as it was.
func (e exam[S, A, E, V]) incremental(t testing.TB) {
	rules, ok := e.rules.(game.Incremental[V])
	if !ok {
		t.Skip("the rules have no ShowAfter")
	}
	rng := sampler()
	var viewer game.Viewer
	var seed game.Seed
	var last, spare any
	e.walk(t, 0, func(at *step[S, A, E]) {
		var view V
		if at.seed != seed {
			seed, viewer = at.seed, game.Viewer{Seat: rng.IntN(e.table.Seats), Open: rng.IntN(4) == 0}
			e.rules.View(&at.state, viewer, &view)
			last = e.rules.Show(&view)
		} else if rng.IntN(3) == 0 {
			// One update can cover several steps.
			return
		}
		e.rules.View(&at.state, viewer, &view)
		before := asJSON(last)
		shown := rules.ShowAfter(&view, last, spare)
		if got, want := asJSON(shown), e.shown(&at.state, viewer); got != want || asJSON(last) != before {
			t.Fatalf("after %s, ShowAfter changed the last value, or gave\n%s\nand not\n%s", asJSON(at.events), got, want)
		}
		last, spare = shown, last
	})
}

// shown is the text that a viewer is sent of a state.
func (e exam[S, A, E, V]) shown(state *S, viewer game.Viewer) string {
	var view V
	e.rules.View(state, viewer, &view)
	return asJSON(e.rules.Show(&view))
}

var everything = game.Viewer{Seat: game.Spectator, Open: true}
