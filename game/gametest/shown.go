package gametest

import (
	"github.com/parlor/parlor/game"
)

// aliasing checks that a view points into no state, and that what an Incremental game showed never changes.
// A table keeps that to find what is new in the next, so a part that followed the state would never be sent.
func (c checker[S, A, E, V]) aliasing(t reporter) {
	rng, promised := sampler(), c.rules.Incremental != nil
	view := new(V)
	var last any
	lastText := asJSON(last)
	c.walkAll(t, func(at *step[S, A, E]) {
		viewer := everything
		if rng.IntN(2) == 0 {
			viewer = game.Viewer{Seat: rng.IntN(c.table.Seats+1) - 1}
		}
		if !promised {
			view = new(V)
		}
		state := c.copy(&at.before)
		c.rules.View(&state, viewer, view)
		shown := c.rules.Show(view)
		overwritten := asJSON(last) != lastText
		last, lastText = shown, asJSON(shown)
		// A value that Show made is copied, but the view behind it still reaches the bots.
		follows := func() bool { return asJSON(shown) != lastText || !promised && asJSON(c.rules.Show(view)) != lastText }
		if c.apply(&state, at.events); follows() {
			t.Fatalf("a shown value points into the state: %s changed it", asJSON(at.events))
		}
		if state = *new(S); follows() {
			t.Fatal("a shown value points into the state")
		}
		if used := *view; promised {
			if *view = *new(V); follows() {
				t.Fatal("a shown value points into the view, which a table uses again")
			}
			*view = used
		}
		if overwritten {
			t.Fatal("a shown value was changed by showing the next")
		}
	})
}

// incremental checks that ShowAfter gives what Show does, and leaves the last value as it was.
func (c checker[S, A, E, V]) incremental(t reporter) {
	rng := sampler()
	var viewer game.Viewer
	var seed game.Seed
	var last, spare any
	c.walk(t, 0, func(at *step[S, A, E]) {
		var view V
		if at.seed != seed {
			seed, viewer = at.seed, game.Viewer{Seat: rng.IntN(c.table.Seats), Open: rng.IntN(4) == 0}
			c.rules.View(&at.state, viewer, &view)
			last = c.rules.Show(&view)
		} else if rng.IntN(3) == 0 {
			// One update can cover several steps.
			return
		}
		c.rules.View(&at.state, viewer, &view)
		before := asJSON(last)
		shown := c.rules.Incremental.ShowAfter(&view, last, spare)
		if got, want := asJSON(shown), asJSON(c.rules.Show(&view)); got != want || asJSON(last) != before {
			t.Fatalf("after %s, ShowAfter changed the last value, or gave\n%s\nand not\n%s", asJSON(at.events), got, want)
		}
		last, spare = shown, last
	})
}

// shown is the text that a viewer is sent of a state.
func (c checker[S, A, E, V]) shown(state *S, viewer game.Viewer) string {
	view := c.rules.ViewOf(state, viewer)
	text := asJSON(c.rules.Show(view))
	if screen := c.Definition.Screen; screen != nil && screen.Scene != nil {
		text += asJSON(screen.Scene(view))
	}
	return text
}

var everything = game.Viewer{Seat: game.Spectator, Open: true}
