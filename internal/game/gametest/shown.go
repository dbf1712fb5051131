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

// shown is the text that a viewer is sent of a state.
func (e exam[S, A, E, V]) shown(state *S, viewer game.Viewer) string {
	var view V
	e.rules.View(state, viewer, &view)
	return asJSON(e.rules.Show(&view))
}

var everything = game.Viewer{Seat: game.Spectator, Open: true}
