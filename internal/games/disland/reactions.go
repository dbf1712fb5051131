package disland

import (
	"slices"

	"github.com/parlor/parlor/game"
)

// React answers a death.
func (*House) React(_ *View, told any, seat int) game.Reaction {
	switch t := told.(Told); {
	case t.Kind != Died:
		return ""
	case seat == t.Seat:
		return game.Tears
	case slices.Contains(t.Seats, seat):
		return game.Joy
	}
	return ""
}
