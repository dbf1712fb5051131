package pig

import "github.com/parlor/parlor/game"

// Aliasing shows the state's own totals.
type Aliasing struct{ Rules }

func (r Aliasing) View(s *State, viewer game.Viewer, view *View) {
	r.Rules.View(s, viewer, view)
	view.Totals = s.Totals
}

// Panicking panics at a roll.
type Panicking struct{ Rules }

func (Panicking) Advance(*State, *game.Dice, []Event) []Event { panic("a bug in the game") }

// Endless never stops rolling.
type Endless struct{ Rules }

func (Endless) Advance(_ *State, _ *game.Dice, out []Event) []Event {
	return append(out, Event{Action: "roll"})
}
