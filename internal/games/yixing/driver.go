package yixing

import "github.com/parlor/parlor/game"

// Driver plays the game with no table around it.
type Driver = game.Driver[State, Action, Event, View]

// ViewOf is a new copy of what a seat sees now.
func ViewOf(d *Driver, seat int) *View {
	view := new(View)
	d.Rules.View(&d.State, game.Viewer{Seat: seat}, view)
	return view
}
